// Moves cells into and out of the wasm. A huge maze takes many tasks, so that the page stays live.

import { MazeCells, type MazeData } from "#starter";

/** Touching fresh memory costs more than the copying, and this much takes a few milliseconds. */
const CELLS_A_TASK = 2 ** 20;

/** Unlike a timer, a message is not held back in a hidden tab. */
export function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}

export function cellsAtOnce({ width, height, weights }: MazeData): MazeCells {
  const cells = new MazeCells(width, height);
  cells.setRows(0, weights);
  return cells;
}

export async function cellsOf({ width, height, weights }: MazeData): Promise<MazeCells> {
  const cells = new MazeCells(width, height);
  const rows = Math.ceil(CELLS_A_TASK / width);
  for (let top = 0; top < height; top += rows) {
    if (top > 0) await nextTask();
    cells.setRows(top, weights.subarray(top * width, (top + rows) * width));
  }
  return cells;
}

/** Uses up `cells`. */
export async function weightsOf(cells: MazeCells, count: number): Promise<Uint8Array> {
  try {
    const weights = new Uint8Array(count);
    for (let from = 0; from < count; from += CELLS_A_TASK) {
      if (from > 0) await nextTask();
      weights.set(cells.copy(from, from + CELLS_A_TASK), from);
    }
    return weights;
  } finally {
    cells.free();
  }
}
