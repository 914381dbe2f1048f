// A new rustc or wasm-opt may switch on more of WebAssembly.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import binaryen from "binaryen";
import { entryAt, lacking } from "./compat.js";

/** What a module may use: Binaryen's name for each feature, and MDN's. */
const FEATURES = {
  BulkMemory: "bulk-memory-operations",
  BulkMemoryOpt: "bulk-memory-operations",
  Multivalue: "multi-value",
  MutableGlobals: "api.Global",
  NontrappingFPToInt: "non-trapping-float-to-int-conversions",
  ReferenceTypes: "reference-types",
  SignExt: "sign-extension-operations",
  SIMD128: "fixed-width-SIMD",
};

test("the floor has every feature that the modules may use", () => {
  for (const name of Object.values(FEATURES)) {
    assert.ok(entryAt(`webassembly.${name}`), name);
    assert.deepEqual(lacking(`webassembly.${name}`), [], name);
  }
});

test("the built modules are valid with those features alone", () => {
  const files = readdirSync("dist/site/assets").filter((name) => name.endsWith(".wasm"));
  assert.equal(files.length, 2);
  for (const file of files) {
    const module = binaryen.readBinary(readFileSync(`dist/site/assets/${file}`));
    module.setFeatures(
      Object.keys(FEATURES).reduce((all, name) => all | binaryen.Features[name], 0),
    );
    assert.ok(module.validate(), file);
    module.dispose();
  }
});
