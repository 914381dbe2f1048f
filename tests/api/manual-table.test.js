import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { algorithms } from "mazewright";

const FINDS = {
  cheapest: "the cheapest path",
  "fewest-moves": "the fewest moves",
  "some-path": "a path",
  "any-angle": "an any-angle path",
};

test("the manual's table of promises is the catalogue", () => {
  const manual = readFileSync(new URL("../../docs/algorithms.md", import.meta.url), "utf8");
  const [, , ...rows] = manual
    .match(/^\| Id \| Finds(.+\n)+/m)[0]
    .trim()
    .split("\n");
  assert.deepEqual(
    rows.map((row) =>
      row
        .split("|")
        .slice(1, -1)
        .map((cell) => cell.trim()),
    ),
    algorithms().map(({ id, promise, diagonals, weights, heuristic, budget }) => [
      `\`${id}\``,
      FINDS[promise],
      diagonals ? "4, 8" : "4",
      weights,
      heuristic ? "chosen" : "",
      Number.isFinite(budget) ? `${budget.toLocaleString("en")} steps` : "",
    ]),
  );
});
