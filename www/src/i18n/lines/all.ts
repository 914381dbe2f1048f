// Loading this makes every line's words known. Code that cannot wait for them imports from here.

import type { Line } from "mazewright/manual";
import { BEST_FIRST } from "./best-first.ts";
import { BIDIRECTIONAL } from "./bidirectional.ts";
import { BY_HAND } from "./by-hand.ts";
import { CLIMBING } from "./climbing.ts";
import { COMMON } from "./common.ts";
import { DEPTH_FIRST } from "./depth-first.ts";
import { knowLines } from "./index.ts";
import { OPENING_LINES } from "./opening.ts";
import { PASSES } from "./passes.ts";
import type { LineWords } from "./words.ts";

knowLines({
  ...OPENING_LINES,
  ...COMMON,
  ...DEPTH_FIRST,
  ...BEST_FIRST,
  ...BIDIRECTIONAL,
  ...PASSES,
  ...BY_HAND,
  ...CLIMBING,
} satisfies Record<Line, LineWords>);

export { lineSentence } from "./index.ts";
