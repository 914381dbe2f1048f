import assert from "node:assert/strict";
import { test } from "node:test";
import { isDeepStrictEqual } from "node:util";
import { parse } from "mazewright";
import { MAZE_SAMPLES } from "../support/reading.js";

function read(bytes, options) {
  const { grid, start, goals } = parse(bytes, options);
  return { width: grid.width, weights: [...grid.weights()], start, goals };
}

for (const { file, bytes, maze, mayAsk, error } of MAZE_SAMPLES) {
  test(`${file} is read rightly, or its doubt is named`, () => {
    if (error) return assert.throws(() => parse(bytes), /line 2, cell 2: "\[x\]"/);
    try {
      parse(bytes);
    } catch ({ code, message, detail }) {
      assert.ok(mayAsk, message);
      if (code !== "ambiguous") return assert.match(message, /statements/);
      const isRight = (choice) => isDeepStrictEqual(read(bytes, choice), maze);
      return assert.ok(detail.choices.some(isRight), message);
    }
    assert.deepEqual(read(bytes), maze);
  });
}
