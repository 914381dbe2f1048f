import assert from "node:assert/strict";
import { Grid } from "mazewright";
import { timed } from "../support/contenders.js";

export const title = "The cost of a call, and short queries on large grids";

const CALLS = 2000;
const ROUNDS = 40;

/** The microseconds that each job takes a call: they take turns, and the best round counts. */
function bestTimes(jobs) {
  const best = jobs.map(() => Infinity);
  for (let round = 0; round < ROUNDS; round++) {
    jobs.forEach((job, at) => {
      best[at] = Math.min(best[at], (timed(job).ms * 1000) / CALLS);
    });
  }
  return best;
}

function repeat(cost, solve) {
  return () => {
    let sum = 0;
    for (let call = 0; call < CALLS; call++) sum += solve().cost;
    assert.equal(sum, cost * CALLS);
  };
}

export function run(report) {
  const [small, large] = [new Grid(64, 64), new Grid(4096, 4096)];
  const batch = new Uint32Array(4 * CALLS).fill(5);
  const calls = {
    "`solve` without options": repeat(0, () => small.solve([5, 5], [5, 5])),
    "`solve` with a new options object": repeat(0, () =>
      small.solve([5, 5], [5, 5], { algorithm: "astar", moves: 8 }),
    ),
    "One query of `solveMany`": () => assert.equal(small.solveMany(batch).costs.at(-1), 0),
  };
  const fixed = bestTimes(Object.values(calls));
  report.note("In Node, a query whose start is its goal:");
  report.table(
    ["Call", "µs"],
    Object.keys(calls).map((name, at) => [name, fixed[at]]),
  );
  report.target("Fixed cost of one JS `solve`", Math.max(fixed[0], fixed[1]), {
    atMost: 2,
    unit: "µs",
  });

  const rows = [undefined, "bfs", "dijkstra", "astar", "jps"].map((algorithm) => {
    const across = (grid) => {
      const middle = grid.width / 2;
      // The wall takes away the straight way, which would be found at once.
      grid.set([middle + 2, middle], 0);
      return repeat(6, () => grid.solve([middle, middle], [middle + 4, middle], { algorithm }));
    };
    const [onSmall, onLarge] = bestTimes([across(small), across(large)]);
    return [algorithm ?? "automatic", onSmall, onLarge, onLarge / onSmall];
  });
  report.note("In Node, six moves around one wall in the middle of an open grid, in µs:");
  report.table(["Algorithm", "64²", "4096²", "Ratio"], rows);
  for (const [name, , , ratio] of rows) {
    report.target(`Short query (${name}), 4096² over 64²`, ratio, { atMost: 1.5, unit: "×" });
  }
}
