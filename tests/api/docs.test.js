// Runs the manual's JavaScript. A line `expression; // => value` is checked.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";

const pages = [...readdirSync("."), ...readdirSync("docs").map((name) => `docs/${name}`)].filter(
  (name) => name.endsWith(".md"),
);

const examples = pages.flatMap((page) => {
  const text = readFileSync(page, "utf8");
  return [...text.matchAll(/^```js\n(.*?)^```/gms)].map(({ 1: code, index }) => ({
    place: `${page}:${text.slice(0, index).split("\n").length}`,
    code,
  }));
});

test("the manual has examples", () => assert.ok(examples.length >= 5));

for (const { place, code } of examples) {
  test(`the example at ${place} runs`, () => {
    const checked = code.replace(/^(.+); +\/\/ => (.+)$/gm, "assert.deepEqual($1, $2);");
    const input = `import assert from "node:assert/strict";\n${checked}`;
    const { status, stderr } = spawnSync(process.execPath, ["--input-type=module"], {
      input,
      encoding: "utf8",
    });
    assert.equal(status, 0, stderr);
  });
}
