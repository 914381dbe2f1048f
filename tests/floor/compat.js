import { createRequire } from "node:module";
import { FLOOR_IDS } from "../../www/build/floor.js";

export const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** MDN's entry at a path such as `api.Blob.bytes`, if it has one. */
export const entryAt = (path) => path.split(".").reduce((node, key) => node?.[key], data)?.__compat;

const isAtMost = (version, limit) =>
  typeof version === "string" &&
  version.replace("≤", "").localeCompare(limit, "en", { numeric: true }) <= 0;

/** The floor's browsers that lack a feature. Where it was written with a `prefix` too, that counts. */
export function lacking(path, prefixes = []) {
  const support = entryAt(path)?.support;
  if (!support) return [];
  const has = ({ browser, version }) =>
    [support[browser] ?? []]
      .flat()
      .filter(({ flags, alternative_name }) => !flags && !alternative_name)
      .filter(({ prefix }) => !prefix || prefixes.includes(prefix))
      .some(
        ({ version_added, version_removed }) =>
          isAtMost(version_added, version) && !isAtMost(version_removed, version),
      );
  return FLOOR_IDS.filter((floor) => !has(floor)).map(({ browser }) => browser);
}

/** A line for each of `uses` that the floor lacks, unless the page can do without it. */
export function tooNew(uses, optional = []) {
  const lines = uses
    .filter(({ path }) => !optional.some((other) => `${path}.`.startsWith(`${other}.`)))
    .map((use) => ({ ...use, browsers: lacking(use.path, use.prefixes) }))
    .filter(({ browsers }) => browsers.length > 0)
    .map(({ path, where, browsers }) => `${path} in ${where}: not in ${browsers.join(", ")}`);
  return [...new Set(lines)];
}
