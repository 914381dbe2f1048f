import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { parse } from "acorn";

for (const page of ["dist/site/index.html", "dist/mazewright.html"]) {
  test(`the script in ${page} that speaks to old browsers is ES5`, () => {
    const [, script] = readFileSync(page, "utf8").match(/.*<script>(.*?)<\/script>/s);
    assert.match(script, /too old/);
    assert.doesNotThrow(() => parse(script, { ecmaVersion: 5 }));
  });
}
