import { signal } from "@preact/signals";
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

/** What the board shows over the maze. Without `showSearch` it shows no search and no path. */
export const showSearch = signal(true);
export const showLabels = signal(true);
export const showArrows = signal(false);
/** In a race, picks out the cells that only one pane visited. */
export const showDifferences = signal(false);

/** The cell under the pointer or the keyboard's cursor. Panels set it too, and the board outlines it. */
export const pointedCell = signal<Cell>();
