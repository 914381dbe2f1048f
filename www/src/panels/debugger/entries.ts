// How a frontier's entries are written, in the list and in the trace table.

import type { Algorithm, Direction, Label } from "mazewright/manual";
import { axesLabel } from "../../i18n/axes.ts";
import { displayedCell } from "../../state/coordinates.ts";

const LETTERS: Partial<Record<Direction, string>> = { up: "U", right: "R", down: "D", left: "L" };

/** Whether the textbook's stack entry is a cell and `di`. */
export function keepsDi(algorithm: Algorithm): boolean {
  return algorithm === "backtrack" || algorithm === "all-paths";
}

export function entryHeading(algorithm: Algorithm): string {
  return `(${axesLabel()}${keepsDi(algorithm) ? ", di" : ""})`;
}

export function formatEntry(
  algorithm: Algorithm,
  order: string,
  { cell, direction }: Label,
): string {
  const di = direction ? order.indexOf(LETTERS[direction] ?? "?") : -1;
  return `(${[...displayedCell(cell), ...(keepsDi(algorithm) ? [di] : [])].join(",")})`;
}
