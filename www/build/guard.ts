import { readFileSync } from "node:fs";
import type { Plugin } from "vite";
import { FLOOR } from "./floor.js";

const floor = Object.entries(FLOOR).map((browser) => browser.join(" "));

/** Only comments and indents are taken out, since the minifier would write newer syntax. */
export const GUARD = readFileSync(new URL("../src/guard.js", import.meta.url), "utf8")
  .replaceAll("__FLOOR__", floor.join(", "))
  .replace(/\/\*\*.*?\*\/|^ *\/\/[^\n]*/gms, "")
  .replace(/\s*\n\s*/g, "\n");

/** At the end of the body it still runs before any module. */
export function guard(): Plugin {
  return {
    name: "guard",
    transformIndexHtml: () => [{ tag: "script", children: GUARD, injectTo: "body" }],
  };
}
