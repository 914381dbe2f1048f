import assert from "node:assert/strict";
import { test } from "node:test";
import { algorithms, Grid } from "mazewright";
import { gridOf, pairs } from "../support/grids.js";

const ORIGIN = [0, 0];

test("steps tell which cells are pushed and what they cost", () => {
  const search = gridOf([".3."]).search(ORIGIN, [2, 0], { algorithm: "dijkstra" });
  const events = [];
  while (!search.finished) events.push(...search.step());
  const of = (type) => events.filter((event) => event.type === type);
  assert.deepEqual(
    of("push").map(({ cell }) => cell),
    pairs([0, 0, 1, 0, 2, 0]),
  );
  assert.deepEqual(
    of("label").map(({ value }) => value),
    [0, 3, 4],
  );
  assert.deepEqual(of("label").at(-1).parent, [1, 0]);
  assert.deepEqual(search.step(), []);
});

test("a search that gave up goes on where it stopped", () => {
  const search = new Grid(4, 4).search(ORIGIN, [3, 3], { algorithm: "all-paths", maxSteps: 100 });
  assert.equal(search.advance().status, "gave-up");
  assert.equal(search.advance().stats.steps, 200);
  const route = search.advance(1e6);
  assert.deepEqual([route.status, route.count, route.moves], ["found", 184, 6]);
});

test("a search refuses to go on after an edit or a resize", () => {
  for (const change of [(grid) => grid.set([1, 1], 0), (grid) => grid.resize(2, 2)]) {
    const grid = new Grid(5, 5);
    const search = grid.search(ORIGIN, [4, 4]);
    search.step();
    change(grid);
    assert.throws(() => search.step(), { code: "grid-changed" });
    assert.throws(() => search.advance(), { code: "grid-changed" });
  }
});

/** One winding corridor of just over a million cells, from the top left to the bottom right. */
function corridor() {
  const [width, height] = [2000, 1001];
  const weights = new Uint8Array(width * height).fill(1);
  for (let y = 1; y < height; y += 2) {
    weights.fill(0, y * width, (y + 1) * width);
    weights[y * width + (y % 4 === 1 ? width - 1 : 0)] = 1;
  }
  const grid = new Grid(width, height, weights);
  return { grid, end: [width - 1, height - 1], cells: weights.reduce((sum, open) => sum + open) };
}

const { grid, end, cells } = corridor();
for (const { id, promise } of algorithms()) {
  test(`${id} follows a million-cell corridor`, () => {
    const route = grid.solve(ORIGIN, end, { algorithm: id });
    if (["ida", "iddfs"].includes(id) && route.status === "gave-up") {
      // It starts again for each of half a million bounds.
      assert.ok(route.stats.steps > cells);
      return;
    }
    assert.equal(route.status, "found");
    assert.deepEqual([...route.path.subarray(-2)], end);
    if (promise !== "any-angle") assert.equal(route.path.length, 2 * cells);
  });
}

test("a search says whose pseudocode its lines follow", () => {
  const stepsAs = (row, algorithm) => gridOf([row]).search(ORIGIN, [2, 0], { algorithm }).stepsAs;
  assert.equal(stepsAs("...", "index"), "index");
  assert.match(stepsAs(".3.", "index"), /^(jps|astar)$/);
});
