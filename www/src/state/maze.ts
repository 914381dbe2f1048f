import { batch } from "@preact/signals";
import type { MazeData } from "mazewright/manual";
import { Drawing } from "../engine/index.ts";
import { suitLargeMaze } from "./settings.ts";
import { camera } from "./view.ts";

const TEXTBOOK_ROWS = [
  "##########",
  "#..#...#.#",
  "#..#...#.#",
  "#....##..#",
  "#.###....#",
  "#...#....#",
  "#.#...#..#",
  "#.###.##.#",
  "##.......#",
  "##########",
];

/** The maze that the page opens on. */
export const TEXTBOOK: MazeData = {
  width: 10,
  height: 10,
  weights: Uint8Array.from(TEXTBOOK_ROWS.join(""), (symbol) => (symbol === "#" ? 0 : 1)),
  start: [1, 1],
  goals: [[8, 8]],
};

const LARGE_MAZE_CELLS = 40 * 40;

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
