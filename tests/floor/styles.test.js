// What is left in the built style sheets once the bundler has rewritten all that it can.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { parse } from "postcss";
import { data, tooNew } from "./compat.js";

/** Newer than the floor, and only polish: the page is whole without them. */
const OPTIONAL = [
  "-webkit-tap-highlight-color",
  "contain-intrinsic-size",
  "content-visibility",
  "field-sizing",
  "forced-color-adjust",
  "scrollbar-color",
  "scrollbar-gutter",
  "scrollbar-width",
  "text-wrap",
].map((name) => `css.properties.${name}`);

/** The paths of functions and units, by name. */
const TYPES = new Map();
for (const [name, type] of Object.entries(data.css.types)) {
  for (const inner of Object.keys(type)) TYPES.set(inner, `css.types.${name}.${inner}`);
}
for (const name of Object.keys(data.css.types)) TYPES.set(name, `css.types.${name}`);

const all = (text, pattern) => Array.from(text.matchAll(pattern), (match) => match[1]);

function pathsIn(node) {
  if (node.type === "atrule") return [`css.at-rules.${node.name}`];
  if (node.type === "rule") {
    const pseudos = all(node.selector, /::?([a-z][\w-]*)/g);
    if (node.parent.type === "rule") pseudos.push("nesting");
    return pseudos.map((name) => `css.selectors.${name}`);
  }
  if (node.type !== "decl") return [];
  const property = `css.properties.${node.prop}`;
  return [
    property,
    ...node.value.split(/[\s,]+/).map((word) => `${property}.${word}`),
    ...all(node.value, /([\w-]+)\(/g).map((name) => TYPES.get(name) ?? `${property}.${name}`),
    ...all(node.value, /\d([a-z]+)\b/g).map((unit) => `css.types.length.${unit}`),
  ];
}

function usesIn(css, where) {
  const uses = [];
  parse(css).walk((node) => {
    const isPrefixed = node.parent.some(({ prop }) => prop === `-webkit-${node.prop}`);
    const prefixes = isPrefixed ? ["-webkit-"] : [];
    uses.push(...pathsIn(node).map((path) => ({ path, where, prefixes })));
  });
  return uses;
}

test("the built style sheets use nothing that the floor lacks", () => {
  const sheets = readdirSync("dist/site/assets")
    .filter((name) => name.endsWith(".css"))
    .map((name) => [readFileSync(`dist/site/assets/${name}`, "utf8"), name]);
  const [, inlined] = readFileSync("dist/mazewright.html", "utf8").match(/<style>(.*?)<\/style>/s);
  const uses = [...sheets, [inlined, "mazewright.html"]].flatMap((sheet) => usesIn(...sheet));
  assert.ok(uses.some(({ path }) => path === "css.properties.display.grid"));
  assert.deepEqual(tooNew(uses, OPTIONAL), []);
});

test("newer selectors, rules, properties, values and units are found", () => {
  const css = `a:has(b):hover { c { color: light-dark(red, color-mix(in srgb, red, tan)) } }
    @starting-style { a { height: 2lh; width: 2rem; grid-template-rows: subgrid; anchor-name: --a } }`;
  assert.deepEqual(
    tooNew(usesIn(css, "sample")).map((line) => line.split(" ")[0]),
    [
      "css.selectors.has",
      "css.selectors.nesting",
      "css.types.color.light-dark",
      "css.types.color.color-mix",
      "css.at-rules.starting-style",
      "css.types.length.lh",
      "css.properties.grid-template-rows.subgrid",
      "css.properties.anchor-name",
    ],
  );
});
