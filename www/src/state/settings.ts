import { batch, computed, signal } from "@preact/signals";
import type { Algorithm, Corners, Hand, Heuristic } from "mazewright/manual";
import { mode } from "./view.ts";

export interface Rules {
  moves: 4 | 8;
  corners: Corners;
}

/** What a pane of a race may choose for itself. */
export interface PaneSettings {
  algorithm: Algorithm;
  order: string;
  /** Left out, the best one that never overestimates under the rules. */
  heuristic?: Heuristic | undefined;
  heuristicWeight: number;
  hand: Hand;
}

export const MOST_PANES = 4;
export const FEWEST_PANES = 2;

export function defaultPane(algorithm: Algorithm): PaneSettings {
  return { algorithm, order: "URDL", heuristicWeight: 1, hand: "right" };
}

const OPENING_PANES = [defaultPane("backtrack"), defaultPane("bfs")];

export const rules = signal<Rules>({ moves: 4, corners: "avoid" });

/** The panes of a race. The other modes show only the first. */
export const panes = signal<readonly PaneSettings[]>(OPENING_PANES);

export const shownPanes = computed(() =>
  mode.value === "compare" ? panes.value : panes.value.slice(0, 1),
);

/** What each shown pane is solved with. */
export const paneOptions = computed(() =>
  shownPanes.value.map((pane) => ({ ...pane, ...rules.value })),
);

const chosenPane = signal(0);

/** The pane that the verdict, the jumps and the side panel are about. */
export const activePane = computed(() => Math.min(chosenPane.value, shownPanes.value.length - 1));

export const activeSettings = computed(() => shownPanes.value[activePane.value]);

export function activatePane(index: number): void {
  chosenPane.value = index;
}

export function updatePane(index: number, change: Partial<PaneSettings>): void {
  panes.value = panes.value.with(index, { ...panes.value[index], ...change });
}

/** A pane with an algorithm that is not racing yet. */
function rivalPane(): PaneSettings {
  const racing = panes.value.map((pane) => pane.algorithm);
  const rivals = ["astar", "bfs", "greedy", "dijkstra"] as const;
  return defaultPane(rivals.find((algorithm) => !racing.includes(algorithm)) ?? "astar");
}

export function addPane(): void {
  panes.value = [...panes.value, rivalPane()];
}

/** Keeps a race from opening on two panes that would do exactly the same. */
export function ensureRival(): void {
  const [first, second] = panes.value.map((pane) => JSON.stringify(pane));
  if (first === second) updatePane(1, rivalPane());
}

export function removePane(index: number): void {
  batch(() => {
    if (chosenPane.value > index) chosenPane.value -= 1;
    panes.value = panes.value.toSpliced(index, 1);
  });
}

/** The opening algorithm would only give up on a real map, so A* takes over unless it was chosen. */
export function suitLargeMaze(): void {
  if (panes.value === OPENING_PANES) updatePane(0, { algorithm: "astar" });
}
