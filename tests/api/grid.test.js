import assert from "node:assert/strict";
import { test } from "node:test";
import { algorithms, Grid } from "mazewright";
import { gridOf, pairs } from "../support/grids.js";

const ORIGIN = [0, 0];

test("cells are read and edited as [x, y]", () => {
  const grid = new Grid(3, 2, [1, 0, 2, 3, 4, 255]);
  assert.deepEqual([grid.width, grid.height, grid.weighted], [3, 2, true]);
  assert.deepEqual([grid.get([2, 0]), grid.get([0, 1])], [2, 3]);
  grid.set([2, 1], 0);
  assert.deepEqual(grid.weights(), Uint8Array.of(1, 0, 2, 3, 4, 0));
});

test("weights may come in any typed array", () => {
  for (const Kind of [Uint8Array, Int32Array, Float64Array]) {
    assert.deepEqual([...new Grid(2, 1, Kind.of(0, 200)).weights()], [0, 200]);
  }
});

test("resizing keeps the top left, and leaves a clone alone", () => {
  const grid = gridOf(["#2", "3#"]);
  const clone = grid.clone();
  grid.resize(3, 1);
  assert.deepEqual([...grid.weights()], [0, 2, 1]);
  assert.deepEqual([...clone.weights()], [0, 2, 3, 0]);
});

test("a route has its turns and its cells", () => {
  const route = gridOf(["...", "##2"]).solve(ORIGIN, [2, 1]);
  assert.deepEqual([route.status, route.optimal, route.cost, route.moves], ["found", true, 4, 3]);
  assert.deepEqual([...route.waypoints], [0, 0, 2, 0, 2, 1]);
  assert.deepEqual([...route.path], [0, 0, 1, 0, 2, 0, 2, 1]);
});

test("a route outlives edits, its grid and the growth of wasm memory", () => {
  const grid = new Grid(3, 1);
  const route = grid.solve(ORIGIN, [2, 0]);
  grid.set([1, 0], 0);
  grid.free();
  new Grid(4096, 4096).free();
  assert.deepEqual([...route.path], [0, 0, 1, 0, 2, 0]);
});

test("no path and giving up differ, and neither costs 0", () => {
  const sealed = gridOf([".#."]).solve(ORIGIN, [2, 0]);
  assert.deepEqual([sealed.status, sealed.cost, sealed.path.length], ["no-path", Infinity, 0]);
  const cut = new Grid(9, 1).solve(ORIGIN, [8, 0], { algorithm: "bfs", maxSteps: 2 });
  assert.deepEqual([cut.status, cut.cost, cut.optimal], ["gave-up", NaN, false]);
});

test("of several goals, the nearest wins", () => {
  const far = [0, 0];
  const near = [6, 0];
  const route = new Grid(7, 1).solve([4, 0], [far, near]);
  assert.deepEqual(pairs(route.path).at(-1), near);
});

test("an overestimating heuristic is not called optimal", () => {
  const options = { algorithm: "astar", moves: 8, heuristic: "manhattan" };
  const route = new Grid(5, 5).solve(ORIGIN, [4, 4], options);
  assert.deepEqual([route.optimal, route.caveat], [false, "overestimates"]);
});

test("an options object is read afresh after each change to it", () => {
  const grid = new Grid(2, 2);
  const options = { moves: 4 };
  const moves = () => grid.solve(ORIGIN, [1, 1], options).moves;
  assert.equal(moves(), 2);
  options.moves = 8;
  assert.equal(moves(), 1);
  options.mooves = 8;
  assert.throws(moves, /mooves/);
  delete options.mooves;
  delete options.moves;
  assert.equal(moves(), 2);
});

test("queries may go back and forth between grids of many sizes", () => {
  const grids = Array.from({ length: 12 }, (_, at) => new Grid(at + 1, 70));
  for (const grid of [...grids, ...grids.toReversed(), ...grids]) {
    assert.equal(grid.solve(ORIGIN, [grid.width - 1, 69]).cost, grid.width + 68);
  }
});

test("a batch gives what single calls do", () => {
  const grid = gridOf(["..#.", ".3#."]);
  const queries = [0, 0, 1, 1, 0, 0, 3, 0, 3, 1, 3, 1];
  const { costs, offsets, waypoints } = grid.solveMany(queries, { moves: 8 });
  assert.deepEqual([...costs], [4, Infinity, 0]);
  for (let at = 0; at < 3; at++) {
    const [start, goal] = pairs(queries.slice(4 * at, 4 * at + 4));
    const single = grid.solve(start, goal, { moves: 8 });
    assert.deepEqual(waypoints.subarray(offsets[at], offsets[at + 1]), single.waypoints);
  }
});

for (const { id } of algorithms()) {
  test(`${id} answers a start that is the goal, and thin grids either way up`, () => {
    const here = new Grid(1, 1).solve(ORIGIN, ORIGIN, { algorithm: id });
    assert.deepEqual([here.cost, [...here.path]], [0, ORIGIN]);
    assert.equal(new Grid(6, 1).solve(ORIGIN, [5, 0], { algorithm: id }).cost, 5);
    assert.equal(new Grid(1, 6).solve(ORIGIN, [0, 5], { algorithm: id }).cost, 5);
  });
}
