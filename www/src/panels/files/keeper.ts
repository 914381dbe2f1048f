// The ways to put another maze on the board, none of which overwrites the user's drawing.

import { batch, signal } from "@preact/signals";
import type { VNode } from "preact";
import type { MazeData } from "../../engine/index.ts";
import { coordinates } from "../../state/coordinates.ts";
import { drawing, loadMaze, TEXTBOOK } from "../../state/maze.ts";
import { seek } from "../../state/playback.ts";
import { panes, rules } from "../../state/settings.ts";
import { camera, chooseMode, mode } from "../../state/view.ts";
import { noteChange, save, visiting, withEnds } from "./autosave.ts";
import { current, type Entry, newEntry, rememberAs, switchTo } from "./entry.ts";

import { rememberForTab } from "./shelf.ts";

export { visiting };

/** What is said above the board about where its maze came from. */
export const origin = signal<{ entry: Entry; banner: VNode }>();

/** Shows one of the user's mazes, as a step that can be undone. */
export function show(entry: Entry, data: MazeData, inPlaceOfLast = false): void {
  leave();
  if (mode.peek() === "lessons") chooseMode("explore");
  save();
  if (!inPlaceOfLast) rememberAs(current.peek(), drawing.snapshot());
  rememberAs(entry, data);
  batch(() => {
    switchTo(entry);
    if (inPlaceOfLast) drawing.undo();
    loadMaze(data);
  });
  const isStored = entry.savedAt !== undefined && !entry.untouched;
  if (isStored) rememberForTab(entry.id);
  noteChange(isStored ? "nothing" : "maze");
  seek({ to: "end" });
}

/** Shows a maze that was opened or generated. The one that it replaces stays among the user's. */
export function showNew(
  name: string,
  data: MazeData,
  { isLinked = false, inPlaceOfLast = false } = {},
): Entry {
  const entry = { ...newEntry(name), untouched: withEnds(data), isLinked };
  show(entry, data, inPlaceOfLast);
  return entry;
}

/** Returns what puts the settings back as they are now. */
export function keepSettings(): () => void {
  const kept = [rules.peek(), panes.peek(), camera.peek(), coordinates.peek()] as const;
  return () => {
    [rules.value, panes.value, camera.value, coordinates.value] = kept;
  };
}

let comeBack: (() => void) | undefined;

/** Sets aside the user's maze, history and settings, and lets `load` put up others. */
export function visit(load: () => void): void {
  save();
  visiting.value = true;
  const restoreSettings = keepSettings();
  batch(() => {
    const restore = drawing.setAside(TEXTBOOK);
    comeBack ??= () => {
      restore();
      restoreSettings();
    };
    load();
    // So that Undo does not lead out of the visited maze.
    drawing.setAside(drawing.snapshot());
  });
}

/** Ends a visit, if there is one. */
export function leave(): void {
  if (!comeBack) return;
  batch(comeBack);
  comeBack = undefined;
  visiting.value = false;
  seek({ to: "end" });
}
