import type { Cell } from "./coordinates.ts";
import { openMaze } from "./maze.ts";
import { owned } from "./owned.ts";

export interface ClickTaker {
  /** Tells the user what a click does now. */
  hint(): string;
  /** A cell was clicked, tapped or chosen with the keyboard's cursor. */
  onCell(cell: Cell): void;
  /** The user pressed Escape, chose a tool or opened another maze. Clicks are released already. */
  onCancel?(): void;
}

const [clickTaker, setClickTaker] = owned<ClickTaker>();

export { clickTaker };

/** Sends clicks on the board to a feature instead of the drawing tool. Returns what releases them. */
export function takeOverClicks(taker: ClickTaker): () => void {
  cancelTakeOver();
  setClickTaker(taker);
  return () => {
    if (clickTaker.peek() === taker) setClickTaker(undefined);
  };
}

export function cancelTakeOver(): void {
  const taker = clickTaker.peek();
  setClickTaker(undefined);
  taker?.onCancel?.();
}

openMaze.subscribe(cancelTakeOver);
