import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Grid, parse } from "mazewright";
import { dataPath, withoutData } from "../support/data.js";

const sample = (name) => readFileSync(new URL(`../../testdata/formats/${name}`, import.meta.url));

function walls(grid) {
  const symbols = Array.from(grid.weights(), (weight) => (weight ? "." : "#")).join("");
  return symbols.match(new RegExp(`.{${grid.width}}`, "g"));
}

function thrownBy(action) {
  try {
    action();
  } catch (error) {
    return error;
  }
  assert.fail("nothing was thrown");
}

for (const listed of JSON.parse(sample("expected.json"))) {
  test(`${listed.file} reads as listed`, () => {
    const bytes = sample(listed.file);
    if (listed.error) {
      const { message } = thrownBy(() => parse(bytes));
      assert.ok(message.includes(listed.error), message);
    } else if (listed.ambiguous) {
      const { message, detail } = thrownBy(() => parse(bytes));
      assert.match(message, /option wall/);
      const readings = detail.choices.map((choice) => walls(parse(bytes, choice).grid).join());
      assert.ok(readings.includes(listed.rows.join()));
    } else {
      const { grid, start, goals, reading } = parse(bytes);
      assert.deepEqual(walls(grid), listed.rows);
      if (listed.weights) assert.deepEqual([...grid.weights()], listed.weights.flat());
      if (reading.ends === "border") return;
      assert.deepEqual([start, goals[0] ?? null], [listed.start, listed.goal]);
    }
  });
}

test("the public pictures have their listed solutions", { skip: withoutData }, () => {
  for (const listed of JSON.parse(readFileSync(dataPath("pictures/expected.json")))) {
    const { grid, start, goals } = parse(readFileSync(dataPath(`pictures/${listed.file}`)));
    const { moves } = grid.solve(start, goals);
    const { width, height } = grid;
    assert.deepEqual({ file: listed.file, width, height, start, goal: goals[0], moves }, listed);
  }
});

test("text, an ArrayBuffer and pixels are all inputs", () => {
  const data = Uint8ClampedArray.from([0, 255, 0].flatMap((tone) => [tone, tone, tone, 255]));
  const inputs = ["#.#", new TextEncoder().encode("#.#").buffer, { width: 3, height: 1, data }];
  for (const input of inputs) assert.deepEqual(walls(parse(input).grid), ["#.#"]);
});

test("a symbol may be a number, a string or a list", () => {
  for (const wall of [0, "0", [0], ["0"]]) {
    assert.deepEqual(walls(parse("0,0,1\n1,1,1", { wall }).grid), ["##.", "..."]);
  }
});

test("a bad argument is named", () => {
  assert.throws(() => parse(7), /input must be text, bytes or pixels, not 7/);
  assert.throws(() => parse(), /input must be/);
  assert.throws(() => parse("#.", { walls: "#" }), /unknown option "walls"/);
  assert.throws(() => parse("#.", { wall: {} }), /wall must be a symbol/);
  assert.throws(() => parse("#.", { countFrom: 2 }), /countFrom must be/);
  assert.throws(() => parse({ width: 2, height: 2, data: new Uint8Array(3) }), /2×2 pixels/);
  const grid = new Grid(2, 2);
  assert.throws(() => grid.export({ format: "doc" }), /option "format"/);
  assert.throws(() => grid.export({ start: [2, 0] }), /start \[2,0\] is outside/);
  assert.throws(() => grid.toLink({ panes: [{ algorithm: "a*" }] }), /option "algorithm"/);
});

test("a picture that claims too much is refused from its header", () => {
  const header = Buffer.from(sample("one-pixel.png"));
  header.writeUInt32BE(1_000_000, 16);
  assert.equal(thrownBy(() => parse(header)).code, "too-large");
});

test("exports read back, and say what they lose", () => {
  const { grid, start, goals } = parse(sample("weighted-digits.txt"));
  for (const format of ["c", "java", "python", "ascii", "csv"]) {
    const { bytes, lost } = grid.export({ format, start, goals });
    const back = parse(bytes);
    assert.deepEqual([back.grid.weights(), back.start, back.goals], [grid.weights(), start, goals]);
    assert.deepEqual(lost, []);
  }
  assert.deepEqual(grid.export({ format: "map", start }).lost, ["weights", "ends"]);
  const { path } = grid.solve(start, goals);
  const picture = parse(grid.export({ format: "png", start, goals, path }).bytes);
  assert.deepEqual([walls(picture.grid), picture.start], [walls(grid), start]);
});

test("a link and a saved file hold the setup", () => {
  const { grid, start, goals } = parse(sample("weighted-digits.txt"));
  const pane = { algorithm: "astar", order: "LDRU", heuristicWeight: 1.5, hand: "left" };
  const view = [["c", "1 & 2"]];
  const setup = { name: "迷宫 #1", moves: 8, corners: "cut", panes: [pane], view, step: 31 };
  const options = { start, goals, ...setup };
  for (const saved of [grid.toLink(options), grid.toFile(options)]) {
    const back = parse(saved);
    assert.deepEqual([back.grid.weights(), back.goals, back.setup], [grid.weights(), goals, setup]);
  }
});
