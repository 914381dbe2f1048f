import { batch, computed } from "@preact/signals";
import type { Cell } from "./coordinates.ts";
import { narrow } from "./environment.ts";
import { changeSettings, endVisit, openMaze, own, settings } from "./maze.ts";
import { owned } from "./owned.ts";

export const MODES = ["explore", "compare", "lessons", "program", "class"] as const;
export type Mode = (typeof MODES)[number];

/** A view that has mazes of its own, and sets the user's aside. */
const [aside, setAside] = owned<"lessons" | "class">();
own.subscribe(() => setAside(undefined));

export const mode = computed(
  (): Mode => (own.value.maze.isSheet ? "class" : (aside.value ?? settings.value.mode)),
);

/** Only the board, the verdict and the transport show, for slides and course pages. */
export const embedded = computed(() => own.value.keeping === "never");
/** Large type and no header, for a projector. */
export const [presenting, setPresenting] = owned(false);

/** The id of the side panel's chosen tab; the first one where it names none on offer. */
export const [sideTab, chooseSideTab] = owned<string>();
const [sideOpen, setSideOpen] = owned(!narrow.value);

export { sideOpen };

export function openSideTab(id: string): void {
  chooseSideTab(id);
  setSideOpen(true);
}

export function toggleSidePanel(): void {
  setSideOpen(!sideOpen.value);
}

/** Switches mode as the user does, which shows that mode's leading tab. */
export function chooseMode(chosen: Mode): void {
  batch(() => {
    if (chosen !== aside.peek()) endVisit();
    chooseSideTab(undefined);
    if (chosen === "lessons" || chosen === "class") {
      setAside(chosen);
      return setSideOpen(true);
    }
    setAside(undefined);
    if (chosen !== mode.value) changeSettings({ mode: chosen });
    if (narrow.value || chosen === "program") setSideOpen(chosen === "program");
  });
}

const [searchHiders, setSearchHiders] = owned(0);

/** Takes the search, its path and its verdict off the board. Returns what puts them back. */
export function hideSearch(): () => void {
  setSearchHiders(searchHiders.peek() + 1);
  return () => setSearchHiders(searchHiders.peek() - 1);
}

export const showSearch = computed(() => searchHiders.value === 0);
export const showLabels = computed(() => settings.value.labels);
export const showVisitOrder = computed(() => settings.value.visitOrder);
export const showArrows = computed(() => settings.value.arrows);
export const showRegions = computed(() => settings.value.regions);
export const showHeatMap = computed(() => settings.value.heatMap && !showRegions.value);
/** Whether a view has the cells' colours and numbers, in place of the search. */
export const isColouredOver = computed(() => showRegions.value || showHeatMap.value);
export const showDifferences = computed(() => settings.value.differences);

/** A path, as flat `x, y`, that a panel shows in one pane in place of the search's lines. */
export const [pickedPath, pickPath] = owned<{ pane: number; path: Float32Array }>();

/** The cell under the pointer or the keyboard's cursor. Panels set it too, and the board outlines it. */
export const [pointedCell, pointAtCell] = owned<Cell>();
const [cellCursor, setCellCursor] = owned<Cell>();

/** The keyboard's cell cursor, while it is in use. */
export { cellCursor };

export function moveCellCursor(cell: Cell | undefined): void {
  batch(() => {
    setCellCursor(cell);
    pointAtCell(cell);
  });
}

// A cell of one maze means nothing in another.
openMaze.subscribe(() => moveCellCursor(undefined));

/** Undefined while the whole maze is fitted to the board. */
export const camera = computed(() => openMaze.value.camera);
