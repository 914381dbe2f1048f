import assert from "node:assert/strict";
import { test } from "node:test";
import { Grid } from "mazewright";
import { gridOf, pairs, RULES, seeded } from "../support/grids.js";

const ROOMS = ["..#..", "..#..", ".....", "####.", ".#..."];

test("an index gives the same kind of result as a search", () => {
  const route = gridOf(ROOMS).buildIndex().solve([0, 0], [2, 4]);
  assert.deepEqual(
    [route.status, route.algorithm, route.optimal, route.cost, route.moves],
    ["found", "index", true, 10, 10],
  );
  const path = pairs(route.path);
  assert.deepEqual([path.length, path[0], path.at(-1)], [11, [0, 0], [2, 4]]);
});

test("it finds the nearest goal, and says when there is no path", () => {
  const index = gridOf(ROOMS).buildIndex({ moves: 4 });
  const goals = pairs([0, 4, 2, 4, 3, 0]);
  assert.deepEqual(pairs(index.solve([0, 0], goals).waypoints).at(-1), [3, 0]);
  assert.equal(index.solve([0, 0], [0, 4]).status, "no-path");
});

test("single and batched queries equal Dijkstra under every rule", () => {
  const below = seeded(5);
  const weights = Array.from({ length: 70 * 45 }, () => Number(below(4) > 0));
  const grid = new Grid(70, 45, weights);
  const open = weights.flatMap((weight, at) => (weight ? [[at % 70, Math.floor(at / 70)]] : []));
  const ends = Array.from({ length: 200 }, () => open[below(open.length)]);
  for (const rules of RULES) {
    const index = grid.buildIndex(rules);
    const { costs, offsets, waypoints } = index.solveMany(ends.flat());
    assert.deepEqual(costs, grid.solveMany(ends.flat(), { ...rules, algorithm: "dijkstra" }).costs);
    assert.deepEqual(
      index.solve(ends[2], ends[3]).waypoints,
      waypoints.slice(offsets[1], offsets[2]),
    );
    assert.ok(index.memory > 0);
  }
});

test("an index is never used after its grid changes", () => {
  const grid = gridOf(ROOMS);
  const index = grid.buildIndex();
  grid.set([2, 2], 0);
  assert.throws(() => index.solve([0, 0], [4, 0]), { code: "stale-index" });
  assert.throws(() => index.solveMany([0, 0, 4, 0]), /changed since this index was built/);
  assert.equal(grid.buildIndex().solve([0, 0], [4, 0]).status, "no-path");
  assert.equal(grid.solve([0, 0], [4, 0], { algorithm: "index" }).status, "no-path");
});

test("it outlives its grid's handle", () => {
  const grid = gridOf(ROOMS);
  const index = grid.buildIndex();
  grid.free();
  assert.equal(index.solve([0, 0], [4, 0]).moves, 8);
});

test("with gates it outlasts doors and mud, and throws once a cell is cheaper than it knew", () => {
  const grid = gridOf(ROOMS);
  const [door, start, goal] = [
    [2, 0],
    [0, 0],
    [4, 0],
  ];
  for (const gates of [[door], door]) {
    const index = grid.buildIndex({ gates });
    const costAfter = (cell, weight) => {
      grid.set(cell, weight);
      return index.solve(start, goal).cost;
    };
    assert.deepEqual([costAfter(door, 1), costAfter(door, 3), costAfter(door, 0)], [4, 6, 8]);
    assert.deepEqual([costAfter([2, 2], 5), costAfter([2, 2], 0)], [12, Infinity]);
    assert.throws(() => costAfter([2, 1], 1), { code: "stale-index" });
    grid.set([2, 2], 1);
    assert.equal(costAfter([2, 1], 0), 8);
  }
});

test("on weights it finds the cheapest path, and without gates any edit ends it", () => {
  const grid = gridOf([".9.", "..."]);
  const [index, lasting] = [grid.buildIndex(), grid.buildIndex({ gates: [] })];
  assert.equal(index.solve([0, 0], [2, 0]).cost, 4);
  grid.set([1, 1], 0);
  assert.throws(() => index.solve([0, 0], [2, 0]), { code: "stale-index" });
  assert.equal(lasting.solve([0, 0], [2, 0]).cost, 10);
});

test("bad arguments are named, and leave it usable", () => {
  const grid = gridOf(ROOMS);
  assert.throws(() => grid.buildIndex({ moves: 6 }), { code: "cannot-honour" });
  assert.throws(() => grid.buildIndex({ move: 8 }), /move/);
  assert.throws(() => grid.buildIndex({ gates: [[9, 0]] }), /gate \[9,0\] is outside/);
  assert.throws(() => grid.buildIndex({ gates: "door" }), /gates/);
  const index = grid.buildIndex();
  assert.throws(() => index.solve([2, 0], [0, 0]), /start \[2,0\] is a wall/);
  assert.throws(() => index.solve([0, 0], [Number.NaN, 0]), /goal/);
  assert.equal(index.solve([0, 0], [1, 1]).moves, 2);
});
