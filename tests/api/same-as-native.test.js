import assert from "node:assert/strict";
import { test } from "node:test";
import { algorithms, Grid } from "mazewright";
import { mazewright } from "../support/command-line.js";
import { pairs, RULES, seeded } from "../support/grids.js";

const MAX_STEPS = 3000;

/** Open at two opposite corners, which may or may not be connected. */
function randomMaze(below, weighted, spread) {
  const [width, height] = [3 + below(spread), 3 + below(spread)];
  const cell = () => (below(5) === 0 ? 0 : 1 + below(weighted ? 9 : 1));
  const weights = Array.from({ length: width * height }, cell)
    .with(0, 1)
    .with(-1, 1);
  const rows = Array.from({ length: height }, (_, y) => weights.slice(y * width, (y + 1) * width));
  return {
    grid: new Grid(width, height, weights),
    text: rows.map((row) => row.map((weight) => weight || "#").join("")).join("\n"),
    ends: [
      [0, 0],
      [width - 1, height - 1],
    ],
  };
}

const essentials = ({ status, optimal, cost, stats, count }, path) => ({
  status,
  optimal,
  cost: status === "found" ? cost : null,
  path,
  stats,
  count,
});
const ofWasm = (route) => essentials(route, pairs(route.path));

for (const { id, diagonals, weights } of algorithms()) {
  test(`${id} gives the native path and counts, traced or not, at any slice size`, () => {
    const below = seeded(7);
    let found = 0;
    for (const [at, rules] of (diagonals ? RULES : Array(4).fill(RULES[0])).entries()) {
      for (const weighted of [false, weights !== "refused"]) {
        // The first are small enough for the exponential searches to finish.
        const { grid, text, ends } = randomMaze(below, weighted, 2 + 7 * at);
        const order = ["URDL", "LDRU", "DURL"][below(3)];
        const options = { algorithm: id, ...rules, order, maxSteps: MAX_STEPS };
        const flags = { ...options, from: ends[0], to: ends[1], wall: "#" };
        const answer = JSON.parse(mazewright(["solve", "-", "--json", "--weights"], flags, text));
        const native = essentials(answer, answer.path);
        found += native.status === "found";
        assert.deepEqual(ofWasm(grid.solve(...ends, options)), native);

        for (const slice of [1, 2 + below(50)]) {
          const search = grid.search(...ends, options);
          for (let left = MAX_STEPS; left > 0 && !search.finished; left -= slice) {
            search.step();
            search.advance(Math.min(slice, left) - 1);
          }
          assert.deepEqual(ofWasm(search.advance(0)), native);
        }
      }
    }
    assert.ok(found > 0);
  });
}
