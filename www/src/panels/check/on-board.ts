import type { Marking, Notation } from "mazewright/manual";
import { useLayoutEffect } from "preact/hooks";
import { addOverlay } from "../../board/overlays.ts";
import { crossCell, lineWidth, ringCell, strokeCells } from "../../board/paint/lines.ts";
import { clickTaker } from "../../state/click-taker.ts";
import { borrowSettings } from "../../state/maze.ts";
import { isAtRest, seek } from "../../state/playback.ts";
import { hideSearch } from "../../state/view.ts";
import { hasOnlyLegalMoves } from "./faults.ts";
import { withJumps } from "./jumps.ts";

/** Cells that are no path are ringed one by one. Returns what erases them. */
function ring(cells: Marking["cells"]): () => void {
  return addOverlay((context, view) => {
    for (const cell of cells) ringCell(context, view, cell, view.palette.path);
  });
}

/** Solid as far as the answer is legal, then crossed out and dotted. Returns what erases it. */
function draw({ cells, jumps, missedGoals, outcome }: Marking): () => void {
  if (outcome.grade === "unsure" && ["visits", "marks"].includes(outcome.doubt)) return ring(cells);
  const slip = outcome.grade === "wrong" ? outcome : undefined;
  const firstBad = slip && !hasOnlyLegalMoves(slip.fault) ? slip.step : cells.length;
  const lastSound = Math.max(firstBad - 1, 0);
  const sound = withJumps(cells.slice(0, firstBad).flat(), jumps);
  const laterJumps = jumps.map((jump) => jump - lastSound).filter((jump) => jump > 0);
  const rest = withJumps(cells.slice(lastSound).flat(), laterJumps);
  // A cross would hide a door or a goal, so those are ringed.
  const ringed = slip?.fault === "locked-door" ? [cells[slip.step]] : missedGoals;
  const erase = addOverlay((context, view) => {
    const width = lineWidth(view.scale);
    strokeCells(context, view, sound, view.palette.path);
    context.setLineDash([width / 8, width * 1.2]);
    strokeCells(context, view, rest, view.palette.goal, width * 0.5);
  });
  const uncross = addOverlay((context, view) => {
    for (const cell of ringed) ringCell(context, view, cell, view.palette.goal);
    if (slip && ringed.length === 0) crossCell(context, view, cells[slip.step]);
  }, "top");
  return () => {
    erase();
    uncross();
  };
}

/** Numbers the board as an answer does. Returns what puts the reader's own numbering back. */
function numberLike({ axes, base }: Notation): () => void {
  return borrowSettings({ coordinates: { axes, base: base === 1 ? 1 : 0 } });
}

/** An answer takes the search's place on the board, except while the search is being replayed. */
export function useAnswerOnBoard(hasAnswer: boolean, marking: Marking | undefined): void {
  const isShown = hasAnswer && isAtRest.value;
  useLayoutEffect(() => (isShown ? hideSearch() : undefined), [isShown]);
  useLayoutEffect(() => (isShown && marking ? draw(marking) : undefined), [isShown, marking]);
  useLayoutEffect(() => {
    if (!marking) return;
    // A quiz asks about the step on show, which a look at this tab must not change.
    if (!clickTaker.peek()) seek({ to: "end" });
    return marking.reading.notation ? numberLike(marking.reading.notation) : undefined;
  }, [marking]);
}
