import type { Direction, Line } from "mazewright/manual";
import { type Cell, formatCell } from "../../state/coordinates.ts";
import { DIRECTION_STEPS, directionNames } from "../directions.ts";
import { say } from "../messages.ts";
import { BEST_FIRST } from "./best-first.ts";
import { BIDIRECTIONAL } from "./bidirectional.ts";
import { BY_HAND } from "./by-hand.ts";
import { CLIMBING } from "./climbing.ts";
import { COMMON } from "./common.ts";
import { DEPTH_FIRST } from "./depth-first.ts";
import { PASSES } from "./passes.ts";
import type { LineWords } from "./words.ts";

const LINES: Record<Line, LineWords> = {
  ...COMMON,
  ...DEPTH_FIRST,
  ...BEST_FIRST,
  ...BIDIRECTIONAL,
  ...PASSES,
  ...BY_HAND,
  ...CLIMBING,
};

/** A few words to stand beside a line of pseudocode. */
export function lineComment(line: Line): string {
  return say(LINES[line].comment);
}

export function trustsEstimate(line: Line): boolean {
  return LINES[line].trustsEstimate ?? false;
}

/** What a line just did with `cell` in hand, looking `toward` a neighbour, and why. */
export function lineSentence(line: Line, cell: Cell, toward?: Direction): string {
  const [dx, dy] = toward ? DIRECTION_STEPS[toward] : [0, 0];
  const sentence = say(
    LINES[line].sentence({
      cell: formatCell(cell),
      toward: toward ? directionNames[toward] : "",
      next: formatCell([cell[0] + dx, cell[1] + dy]),
    }),
  );
  return sentence.charAt(0).toUpperCase() + sentence.slice(1);
}
