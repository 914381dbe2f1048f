import { BEST_FIRST_LESSONS } from "./best-first-lessons.ts";
import { BREADTH_FIRST_LESSON } from "./breadth-first-lesson.ts";
import { DEPTH_FIRST_LESSONS } from "./depth-first-lessons.ts";
import { STATE_LESSONS } from "./state-lessons.ts";

const [backtracking, order, ...againstBreadthFirst] = DEPTH_FIRST_LESSONS;

/** In the order to take them. */
export const LESSONS = [
  backtracking,
  order,
  BREADTH_FIRST_LESSON,
  ...againstBreadthFirst,
  ...BEST_FIRST_LESSONS,
  ...STATE_LESSONS,
];
