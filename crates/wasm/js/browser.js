// The entry for browsers and bundlers: importing it loads the module.
import init from "../pkg/mazewright.js";

await init();

export * from "../pkg/mazewright.js";
