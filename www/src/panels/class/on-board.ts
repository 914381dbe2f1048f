// A sheet's maze on the board, and cells of an answer over it.

import { useSignalEffect } from "@preact/signals";
import type { MazeData, Point } from "mazewright/manual";
import { useLayoutEffect } from "preact/hooks";
import { addOverlay, type Paint } from "../../board/overlays.ts";
import { crossCell, ringCell, strokeCells } from "../../board/paint/lines.ts";
import { setFont } from "../../board/paint/text.ts";
import { Drawing, runJob } from "../../engine/index.ts";
import { cancelTakeOver, clickTaker, takeOverClicks } from "../../state/click-taker.ts";
import type { Cell } from "../../state/coordinates.ts";
import { visit } from "../../state/maze.ts";
import { OpenMaze } from "../../state/open-maze.ts";
import { isAtRest } from "../../state/playback.ts";
import { fromSetup, type Settings } from "../../state/setup.ts";
import { hideSearch } from "../../state/view.ts";

export async function readSheetLink(link: string, stop?: { signal: AbortSignal }) {
  const { maze, setup } = await runJob("readMaze", { content: link }, stop);
  if (!setup) throw { code: "damaged-sheet" };
  return { maze, settings: fromSetup(setup) };
}

/** The user's own maze waits meanwhile. */
export function showMaze(maze: MazeData, settings: Settings): OpenMaze {
  const shown = new OpenMaze({ name: "", document: Drawing.atOnce(maze), settings });
  visit(shown);
  return shown;
}

/** A maze that is homework is never drawn on, so its clicks are taken again whenever they are released. */
export function useClicks(onCell: (cell: Cell) => void): void {
  useSignalEffect(() => {
    if (!clickTaker.value) takeOverClicks({ hint: () => "", onCell });
  });
  useLayoutEffect(() => () => queueMicrotask(cancelTakeOver), []);
}

export interface ShownCells {
  cells: readonly Point[];
  /** Otherwise they are a list, such as a stack, and are numbered. */
  isPath: boolean;
  fault?: Point | undefined;
}

const numbered =
  (cells: readonly Point[]): Paint =>
  (context, view) => {
    const { scale, palette } = view;
    setFont(context, scale * 0.28, 600);
    cells.forEach((cell, at) => {
      ringCell(context, view, cell, palette.path);
      const [x, y] = view.center(cell);
      context.fillStyle = palette.ink;
      context.fillText(String(at + 1), x - scale * 0.26, y - scale * 0.28);
    });
  };

function draw({ cells, isPath, fault }: ShownCells): () => void {
  const line: Paint = (context, view) =>
    strokeCells(context, view, cells.flat(), view.palette.path);
  const erasers = [
    hideSearch(),
    addOverlay(isPath ? line : numbered(cells)),
    addOverlay((context, view) => fault && crossCell(context, view, fault), "top"),
  ];
  return () => {
    for (const erase of erasers) erase();
  };
}

/** The cells take the search's place, except while that is being replayed. */
export function useCellsOnBoard(shown: ShownCells | undefined): void {
  const drawn = isAtRest.value ? shown : undefined;
  useLayoutEffect(() => drawn && draw(drawn), [JSON.stringify(drawn)]);
}
