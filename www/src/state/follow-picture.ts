import type { Drawing, JobWorker } from "../engine/index.ts";
import { followMaze, mazeAndRules } from "./follow-maze.ts";

/** After an edit the old picture stays this long at most, so that a quick answer does not flicker. */
const LONGEST_HOLD_MS = 60;

interface Painter<Request, Picture> {
  request(): Request;
  paint(worker: JobWorker, request: Request, changed: Drawing | undefined): Promise<Picture>;
  /** Gets each picture of the maze as it is, and undefined while there is none. */
  show(picture: Picture | undefined): void;
  onError(error: unknown): void;
}

/** As `followMaze`, for a picture of the maze that must never look current when it is not. */
export function followPicture<Request, Picture>({
  request,
  paint,
  show,
  onError,
}: Painter<Request, Picture>): () => void {
  let hold: number | undefined;
  const replace = (picture?: Picture) => {
    clearTimeout(hold);
    hold = undefined;
    show(picture);
  };
  const stopHolding = mazeAndRules.subscribe(() => {
    hold ??= window.setTimeout(() => replace(), LONGEST_HOLD_MS);
  });
  const stopFollowing = followMaze({
    request,
    async run(worker, request, changed) {
      const asked = mazeAndRules.peek();
      const picture = await paint(worker, request, changed);
      if (asked === mazeAndRules.peek()) replace(picture);
    },
    onError,
  });
  return () => {
    stopHolding();
    stopFollowing();
    replace();
  };
}
