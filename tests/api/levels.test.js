import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { generate, parse } from "mazewright";

const sample = (name) => readFileSync(new URL(`../../testdata/${name}`, import.meta.url));

test("a map takes its tileset as text or bytes, and names it otherwise", () => {
  const [map, tileset] = [sample("levels/keep.tmx"), sample("levels/keep.tsx")];
  for (const given of [tileset, String(tileset)]) {
    const { grid, start, reading } = parse(String(map), { files: { "art/Keep.tsx": given } });
    assert.deepEqual([grid.get([2, 2]), start, reading.layer], [5, [1, 1], "*"]);
  }
  assert.throws(() => parse(map), { code: "missing-file", message: /keep\.tsx/ });
  for (const files of [[tileset], { "keep.tsx": 5 }, null])
    assert.throws(() => parse(map, { files }), /files/);
});

test("one tileset does not stand in for another of the same name", () => {
  const tileset = String(sample("levels/keep.tsx"));
  const map = String(sample("levels/keep.tmx")).replace(
    '<tileset firstgid="1" source="keep.tsx"/>',
    '<tileset firstgid="1" source="new/keep.tsx"/><tileset firstgid="99" source="old/keep.tsx"/>',
  );
  assert.throws(() => parse(map, { files: { "keep.tsx": tileset } }), { code: "missing-file" });
  const files = { "art/new/keep.tsx": tileset, "old/keep.tsx": tileset.replace('"5"', '"9"') };
  assert.notEqual(files["old/keep.tsx"], tileset);
  assert.equal(parse(map, { files }).grid.get([2, 2]), 5);
  const nested = Object.entries({ "keep.tsx": tileset, "old/keep.tsx": files["old/keep.tsx"] });
  for (const given of [nested, nested.toReversed()]) {
    const { grid } = parse(sample("levels/keep.tmx"), { files: Object.fromEntries(given) });
    assert.equal(grid.get([2, 2]), 5);
  }
});

test("a layer is refused for an input that has none", () => {
  for (const input of ["#.#", sample("formats/one-pixel.png")])
    assert.throws(() => parse(input, { layer: "Walls" }), { code: "inapplicable" });
});

test("bytes may be UTF-16 or GBK", () => {
  assert.equal(parse(Buffer.from("\ufeff█.█", "utf16le")).grid.width, 3);
  assert.equal(parse(sample("reading/gbk-legend.c")).reading.evidence, "comment");
});

test("a PNG with any bit flipped is refused", () => {
  const file = sample("formats/one-pixel.png");
  for (let bit = 0; bit < file.length * 8; bit++) {
    const damaged = Uint8Array.from(file);
    damaged[bit >> 3] ^= 1 << (bit & 7);
    assert.throws(() => parse(damaged), { name: "MazewrightError" }, `bit ${bit}`);
  }
});

test("the default export and the pictures keep a weighted maze whole", () => {
  const { grid, start, goals } = generate({ generator: "terrain", width: 39, height: 21, seed: 1 });
  for (const format of [undefined, "png", "svg"]) {
    const { bytes, lost } = grid.export({ format, start, goals, moves: 8 });
    const back = parse(bytes);
    assert.deepEqual([back.grid.weights(), back.start, back.goals], [grid.weights(), start, goals]);
    assert.deepEqual([lost, back.setup?.moves], [[], format && 8]);
  }
});
