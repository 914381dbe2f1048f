// The entry for Node, whose fetch cannot read a file.
import { readFileSync } from "node:fs";
import { initSync } from "../pkg/mazewright.js";

initSync({ module: readFileSync(new URL("../pkg/mazewright_bg.wasm", import.meta.url)) });

export * from "../pkg/mazewright.js";
