import { batch, computed, signal } from "@preact/signals";
import type { Cell } from "./coordinates.ts";
import { narrow } from "./environment.ts";

export const MODES = ["explore", "compare", "lessons"] as const;
export type Mode = (typeof MODES)[number];

export const mode = signal<Mode>("explore");

/** Only the board, the verdict and the transport show, for slides and course pages. */
export const embedded = signal(false);
/** Large type and no header, for a projector. */
export const presenting = signal(false);

/** The id of the side panel's chosen tab; the first one where it names none on offer. */
export const sideTab = signal<string>();
export const sideOpen = signal(!narrow.value);

export function openSideTab(id: string): void {
  sideTab.value = id;
  sideOpen.value = true;
}

export function toggleSidePanel(): void {
  sideOpen.value = !sideOpen.value;
}

/** Switches mode as the user does, which shows that mode's leading tab. */
export function chooseMode(chosen: Mode): void {
  batch(() => {
    mode.value = chosen;
    sideTab.value = undefined;
    if (chosen === "lessons") sideOpen.value = true;
    else if (narrow.value) sideOpen.value = false;
  });
}

const searchHiders = signal(0);

/** Takes the search, its path and its verdict off the board. Returns what puts them back. */
export function hideSearch(): () => void {
  searchHiders.value = searchHiders.peek() + 1;
  return () => {
    searchHiders.value = searchHiders.peek() - 1;
  };
}

export const showSearch = computed(() => searchHiders.value === 0);
export const showLabels = signal(true);
export const showArrows = signal(false);
/** Colours and numbers the cells by their cost from the start, over the search. */
export const showHeatMap = signal(false);
/** In a race, picks out the cells that only one pane visited. */
export const showDifferences = signal(false);

/** The cell under the pointer or the keyboard's cursor. Panels set it too, and the board outlines it. */
export const pointedCell = signal<Cell>();
/** The keyboard's cell cursor, while it is in use. */
export const cellCursor = signal<Cell>();

export interface Camera {
  /** The point at the middle of the board, in cells. */
  x: number;
  y: number;
  /** CSS pixels a cell. */
  scale: number;
}

/** Undefined while the whole maze is fitted to the board. */
export const camera = signal<Camera>();
