import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { FLOOR } from "../../www/build/floor.js";

for (const page of ["README.md", "README.zh-CN.md", "docs/installing.md"]) {
  test(`${page} states the floor`, () => {
    const text = readFileSync(page, "utf8");
    for (const browser of Object.entries(FLOOR))
      assert.ok(text.includes(browser.join(" ")), browser[0]);
  });
}
