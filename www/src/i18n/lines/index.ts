import type { Direction, Line } from "mazewright/manual";
import { type Cell, formatCell } from "../../state/coordinates.ts";
import { owned } from "../../state/owned.ts";
import { DIRECTION_STEPS, directionNames } from "../directions.ts";
import { say } from "../messages.ts";
import { OPENING_LINES } from "./opening.ts";
import type { LineWords, Place } from "./words.ts";

/** The other lines are fetched when first asked for. */
const [known, knowLines] = owned<Partial<Record<Line, LineWords>>>(OPENING_LINES);

export { knowLines };

const BLANK = ["", "", ""] as const;

function wordsOf(line: Line): LineWords {
  const words = known.value[line];
  if (!words) import("./all.ts").catch(console.warn);
  return words ?? { comment: BLANK, sentence: () => BLANK };
}

/** A few words to stand beside a line of pseudocode. */
export function lineComment(line: Line): string {
  return say(wordsOf(line).comment);
}

export function trustsEstimate(line: Line): boolean {
  return wordsOf(line).trustsEstimate ?? false;
}

/**
 * What a line just did with `cell` in hand, looking `toward` a neighbour, and why. `written` replaces
 * the plain grid's way of writing them.
 */
export function lineSentence(line: Line, cell: Cell, toward?: Direction, written?: Place): string {
  const [dx, dy] = toward ? DIRECTION_STEPS[toward] : [0, 0];
  const sentence = say(
    wordsOf(line).sentence({
      cell: formatCell(cell),
      toward: toward ? directionNames[toward] : "",
      next: formatCell([cell[0] + dx, cell[1] + dy]),
      ...written,
    }),
  );
  return sentence.charAt(0).toUpperCase() + sentence.slice(1);
}
