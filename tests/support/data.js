import { readFileSync } from "node:fs";
import { join } from "node:path";

const folder = process.env.MAZEWRIGHT_DATA;

/** Why tests on the public data are skipped, or false when they run. */
export const withoutData = folder ? false : "MAZEWRIGHT_DATA is not set";

/** The path of a public map or picture, such as `maps/arena.map`. */
export const dataPath = (name) => join(folder, name);

export const PUBLIC_MAPS = [
  "32room_000",
  "8room_000",
  "AcrosstheCape",
  "AR0011SR",
  "arena",
  "Berlin_0_512",
  "brc202d",
  "den520d",
  "maze512-1-0",
  "maze512-16-0",
  "Paris_0_1024",
  "random512-10-0",
  "random512-35-0",
];

/** A public map's queries, with the listed `costs` by number of moves. */
export function listedQueries(map) {
  const [, ...rows] = readFileSync(dataPath(`maps/${map}.costs.tsv`), "utf8")
    .trim()
    .split("\n");
  return rows.map((row) => {
    const [startX, startY, goalX, goalY, four, eight] = row.split("\t").map(Number);
    return { start: [startX, startY], goal: [goalX, goalY], costs: { 4: four, 8: eight } };
  });
}
