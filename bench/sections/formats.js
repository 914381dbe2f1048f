import assert from "node:assert/strict";
import { generate, parse } from "mazewright";

export const title = "Reading files";

const [SMALL, LARGE] = [1024, 4096];
const FORMATS = ["ascii", "map", "csv", "c", "thin walls", "png", "saved file"];

/** `+-+-+`, one character for each cell of the maze. */
function thinWalls(grid) {
  const [weights, side] = [grid.weights(), grid.width];
  const text = new Uint8Array((side + 1) * side).fill(10);
  for (let y = 0; y < side; y++) {
    for (let x = 0; x < side; x++) {
      const mark = weights[y * grid.width + x] ? 3 : (x % 2) + 2 * (y % 2);
      text[y * (side + 1) + x] = "+-| ".charCodeAt(mark);
    }
  }
  return text;
}

function written(format, { grid, start, goals }) {
  if (format === "thin walls") return thinWalls(grid);
  if (format === "saved file") return grid.toFile({ start, goals });
  return grid.export({ format, start, goals }).bytes;
}

const sampleRow = (grid) => Array.from({ length: 1000 }, (_, x) => grid.get([x, 101]));

function fastestRead(format, maze, runs) {
  const input = written(format, maze);
  let fastest = Number.POSITIVE_INFINITY;
  for (let run = 0; run < runs; run++) {
    const began = performance.now();
    const { grid } = parse(input);
    fastest = Math.min(fastest, performance.now() - began);
    assert.equal(grid.width, maze.grid.width, format);
    assert.deepEqual(sampleRow(grid), sampleRow(maze.grid), format);
    grid.free();
  }
  return fastest;
}

export async function run(report) {
  const [small, large] = [SMALL, LARGE].map((side) =>
    generate({ width: side + 1, height: side + 1, seed: 1 }),
  );
  const rows = FORMATS.map((format) => {
    const times = [fastestRead(format, small, 3), fastestRead(format, large, 2)];
    return [format, ...times, times[1] / times[0] / (LARGE / SMALL) ** 2];
  });
  report.table(["Format", `${SMALL}², ms`, `${LARGE}², ms`, "Time a cell, large over small"], rows);
  report.note("Each maze has one more row and column than its heading, for the border.");
  const slowest = Math.max(...rows.map((row) => row[2]));
  report.target(`Reading a ${LARGE}² maze in wasm, slowest format`, slowest, {
    atMost: 500,
    unit: "ms",
  });
  const growth = Math.max(...rows.map((row) => row[3]));
  report.target("Growth of the time a cell, worst format", growth, { atMost: 2, unit: "×" });
}
