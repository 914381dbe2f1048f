import assert from "node:assert/strict";
import { test } from "node:test";
import { gridOf } from "../support/grids.js";

const grid = gridOf(["#..#", "#...", "####"]);
const [start, goal] = [
  [1, 0],
  [3, 1],
];

test("check marks an answer and says how it read it", () => {
  const marking = grid.check(start, goal, "[2][4] <- [2][3] <- [1][3] <- [1][2]");
  assert.deepEqual(marking.outcome, { grade: "shortest", moves: 3, cost: 3 });
  assert.deepEqual(marking.reading, { notation: { axes: "row-col", base: 1 }, backwards: true });
  assert.ok(marking.sources.some(({ algorithm }) => algorithm === "bfs"));
  const wrong = { grade: "wrong", step: 2, fault: "wall" };
  assert.deepEqual(grid.check(start, goal, "RRD").outcome, wrong);
  assert.equal(grid.check(start, goal, "→↘", { moves: 8, corners: "cut" }).outcome.moves, 2);
});

test("check names what it cannot read", () => {
  assert.throws(() => grid.check(start, goal, "RRXD"), { code: "unknown-move" });
  assert.throws(() => grid.check(start, goal, 7), /answer must be a string/);
  assert.throws(() => grid.check(start, goal, "R", { axis: "x-y" }), /"axis"/);
  assert.throws(() => grid.check([0, 0], goal, "R"), { code: "blocked" });
});

test("predict judges a guess at the next cell", () => {
  const guess = (step, cell) => grid.predict(start, goal, step, cell, { algorithm: "backtrack" });
  assert.equal(guess(1, [2, 0]).miss, undefined);
  const miss = { why: "later-direction", direction: "down", taken: "right" };
  assert.deepEqual(guess(1, [1, 1]).miss, miss);
  assert.deepEqual(guess(1, [99, 99]).miss, { why: "wall" });
  assert.equal(guess(1000, [2, 0]), undefined);
  const afterOneLine = grid.predict(start, goal, 2, [2, 0], { algorithm: "backtrack" }, 1);
  assert.equal(afterOneLine.miss, undefined);
});
