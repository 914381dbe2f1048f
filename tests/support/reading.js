import { readFileSync } from "node:fs";

const bytesOf = (file) => readFileSync(new URL(`../../testdata/reading/${file}`, import.meta.url));

/** The samples of `testdata/reading` that are mazes, or that must be refused as one. */
export const MAZE_SAMPLES = Object.entries(JSON.parse(bytesOf("expected.json")))
  .filter(([, listed]) => !listed.maze)
  .map(([file, { rows, weights, start, goals, ...listed }]) => {
    const plain = rows && [...rows.join("")].map((symbol) => Number(symbol !== "#"));
    const maze = rows && { width: rows[0].length, weights: weights?.flat() ?? plain, start, goals };
    return { ...listed, file, bytes: bytesOf(file), maze };
  });
