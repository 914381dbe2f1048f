// The page's settings as the setup of a link or a saved file, and back.

import { batch, type Signal } from "@preact/signals";
import type { SaveOptions, Setup } from "mazewright/manual";
import { coordinates } from "../../state/coordinates.ts";
import { engine } from "../../state/engine.ts";
import { cursor, seek } from "../../state/playback.ts";
import * as settings from "../../state/settings.ts";
import * as view from "../../state/view.ts";

/** Each is written only where it differs from the page's opening state. */
const SWITCHES: [key: string, Signal<boolean>, opening: boolean][] = [
  ["l", view.showLabels, true],
  ["r", view.showArrows, false],
  ["d", view.showDifferences, false],
];

/** What should last from one visit to the next. */
export function lastingSetup(): SaveOptions & { view: [string, string][] } {
  const { axes, base } = coordinates.value;
  const entries: [string, string | false][] = [
    ["m", view.mode.value === "compare" && "race"],
    ["x", axes === "x-y" && "1"],
    ["b", base === 1 && "1"],
    ...SWITCHES.map(([key, { value }, opening]): [string, string | false] => [
      key,
      value !== opening && String(Number(value)),
    ]),
  ];
  const panes = settings.panes.value.map(({ heuristic, ...pane }) =>
    heuristic ? { ...pane, heuristic } : pane,
  );
  return { ...settings.rules.value, panes, view: written(entries) };
}

/** Exactly what is on screen. */
export function presentSetup(embed = false): SaveOptions {
  const lasting = lastingSetup();
  const { step, atEnd } = cursor.value;
  const line = engine.frame.value?.line;
  const camera = view.camera.value;
  const rounded = (value: number) => Number(value.toPrecision(value < 100 ? 3 : 5));
  const entries = written([
    ["c", !!camera && [camera.x, camera.y, camera.scale].map(rounded).join("_")],
    ["i", !atEnd && (step === 0 || line !== undefined) && String(line ?? "")],
    ["f", settings.activePane.value > 0 && String(settings.activePane.value)],
    ["t", view.mode.value !== "lessons" && (view.sideTab.value ?? false)],
    ["e", embed && "1"],
  ]);
  return {
    ...lasting,
    panes: lasting.panes?.slice(0, settings.shownPanes.value.length) ?? [],
    view: [...lasting.view, ...entries],
    step: atEnd ? 0 : step,
  };
}

function written(entries: [string, string | false][]): [string, string][] {
  return entries.filter((entry): entry is [string, string] => entry[1] !== false);
}

export function applySetup(setup: Setup): void {
  const keys = new Map(setup.view);
  const given = setup.panes
    .slice(0, settings.MOST_PANES)
    .map(({ algorithm = "astar", maxSteps: _, ...pane }) => ({ algorithm, ...pane }));
  const panes = [...given, ...settings.panes.value.slice(given.length, settings.FEWEST_PANES)];
  const [x, y, scale] = keys.get("c")?.split("_").map(Number) ?? [];
  batch(() => {
    settings.rules.value = { moves: setup.moves, corners: setup.corners };
    // Left alone, the opening panes still give way to A* on a large maze.
    if (JSON.stringify(panes) !== JSON.stringify(settings.panes.value))
      settings.panes.value = panes;
    settings.activatePane(count(keys.get("f")) ?? 0);
    view.mode.value = keys.get("m") === "race" ? "compare" : "explore";
    view.sideTab.value = keys.get("t");
    view.camera.value = Number.isFinite(x + y + scale) && scale > 0 ? { x, y, scale } : undefined;
    coordinates.value = { axes: keys.has("x") ? "x-y" : "row-col", base: keys.has("b") ? 1 : 0 };
    for (const [key, state, opening] of SWITCHES) state.value = keys.has(key) !== opening;
  });
  const line = count(keys.get("i"));
  if (setup.step === 0 && !keys.has("i")) seek({ to: "end" });
  else seek({ to: "step", step: setup.step, ...(line !== undefined && { line }) });
}

const count = (text = "") => (/^\d{1,4}$/.test(text) ? Number(text) : undefined);

export const isEmbedded = (setup: Setup) => setup.view.some(([key]) => key === "e");
