import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { generate } from "mazewright";
import { pairs } from "../../tests/support/grids.js";

export const title = "Marking a class";

const PROGRAM = "target/release/mazewright";
const [ANSWERS, ROUNDS] = [300, 10];
const SIDES = [21, 101, 301];
const METHODS = ["bfs", "dfs", "astar"].flatMap((algorithm) =>
  ["URDL", "RDLU", "DRUL", "LURD"].map((order) => ({ algorithm, order })),
);

function classOf({ grid, start, goals }) {
  const paths = METHODS.map((method) => pairs(grid.solve(start, goals, method).path));
  const printed = paths.map((path) => path.map(([x, y]) => `(${y},${x})`).join(" "));
  return Array.from({ length: ANSWERS }, (_, student) => printed[student % printed.length]);
}

/** The first and the least time of `mark`, and the grades that it gives. */
function fastest(mark) {
  const rounds = Array.from({ length: ROUNDS }, () => {
    const began = performance.now();
    const grades = mark();
    return { grades, time: performance.now() - began };
  });
  const [{ grades, time: first }] = rounds;
  return { grades, first, time: Math.min(...rounds.map(({ time }) => time)) };
}

function race(side, folder) {
  const maze = generate({ width: side, height: side, seed: 1, loops: 0.3 });
  const { grid, start, goals } = maze;
  const [mazeFile, classFile] = ["maze.txt", "class.txt"].map((name) => join(folder, name));
  const answers = classOf(maze);
  writeFileSync(mazeFile, grid.export({ format: "ascii", start, goals }).bytes);
  writeFileSync(classFile, answers.join("\n"));
  const native = fastest(() => {
    const report = execFileSync(PROGRAM, ["check", mazeFile, classFile, "--each-line"], {
      encoding: "utf8",
      maxBuffer: 1 << 26,
    });
    return Array.from(report.matchAll(/: legal( and shortest)?/g), ([, best]) =>
      best ? "shortest" : "legal",
    );
  });
  const js = fastest(() => {
    // An edit, so that no round profits from the last one's searches.
    grid.set(start, 0);
    grid.set(start, 1);
    return answers.map((answer) => grid.check(start, goals, answer).outcome.grade);
  });
  assert.deepEqual(js.grades, native.grades);
  return [`${side}²`, native.time, js.time, js.time / native.time, js.first];
}

export async function run(report) {
  const folder = mkdtempSync(join(tmpdir(), "mazewright-"));
  try {
    const rows = SIDES.map((side) => race(side, folder));
    report.table(
      [
        "Maze",
        "`mazewright check`, ms",
        "`grid.check` in a loop, ms",
        "Ratio",
        "Its first round, ms",
      ],
      rows,
    );
    report.note(`${ANSWERS} answers. The very first round in JS also pays for compiling the wasm.`);
    const worst = Math.max(...rows.map((row) => row[3]));
    report.target(`Marking ${ANSWERS} answers, JS over the command line`, worst, {
      atMost: 2,
      unit: "×",
    });
  } finally {
    rmSync(folder, { recursive: true });
  }
}
