import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { parse } from "mazewright";
import { dataPath, listedQueries, PUBLIC_MAPS, withoutData } from "../support/data.js";
import { pairs } from "../support/grids.js";

const textbook = (name) => readFileSync(`testdata/textbook/${name}`);

for (const { file, algorithm, order, ...expected } of JSON.parse(textbook("expected.json"))) {
  test(`${algorithm} with ${order} on ${file} matches the textbook`, () => {
    const { grid, start, goals } = parse(textbook(file));
    const route = grid.solve(start, goals, { algorithm, order });
    assert.deepEqual(pairs(route.path), expected.path);
    assert.deepEqual(
      [route.moves, route.stats.pushed, route.count],
      [expected.moves, expected.pushed, expected.count],
    );
  });
}

for (const map of PUBLIC_MAPS) {
  test(`every query on ${map} gets its listed cost`, { skip: withoutData }, () => {
    const { grid } = parse(readFileSync(dataPath(`maps/${map}.map`)));
    const queries = listedQueries(map);
    assert.equal(queries.length, 100);
    const batch = queries.flatMap(({ start, goal }) => [...start, ...goal]);
    for (const [algorithm, moves] of [
      ["bfs", 4],
      ["jps", 4],
      ["astar", 8],
      ["jps", 8],
      ["index", 8],
    ]) {
      const { costs } = grid.solveMany(batch, { algorithm, moves });
      queries.forEach((query, at) => {
        const listed = query.costs[moves];
        assert.ok(
          Math.abs(costs[at] - listed) < 1e-5,
          `${algorithm}, query ${at}: ${costs[at]}, not ${listed}`,
        );
      });
    }
  });
}
