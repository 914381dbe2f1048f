import { batch } from "@preact/signals";
import type { MazeData } from "mazewright/manual";
import { Drawing } from "../engine/index.ts";
import { suitLargeMaze } from "./settings.ts";
import { TEXTBOOK } from "./sketch.ts";
import { camera } from "./view.ts";

const LARGE_MAZE_CELLS = 40 * 40;

export { TEXTBOOK };

export const drawing = new Drawing(TEXTBOOK);

/** The maze's size, markers and undo state: a new object after every change. */
export const maze = drawing.info;

/** Replaces the maze, as one undo step, and fits it to the board. */
export function loadMaze(data: MazeData): void {
  batch(() => {
    drawing.replace(data);
    camera.value = undefined;
    if (data.width * data.height > LARGE_MAZE_CELLS) suitLargeMaze();
  });
}
