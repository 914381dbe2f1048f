import { nativeLibrary, oursNative } from "../support/contenders.js";
import { benchMaps } from "../support/maps.js";
import { meanRatio, printTimes, race } from "../support/race.js";

export const title = "Distance and flow fields";

const FIELDS = { "Distance field": "distance_field", "Flow field": "flow_field" };

/** Two queries, each to the farthest cell, so that a search covers as many cells as a field. */
function toFarthest({ name, grid, queries }, rules) {
  const across = ({ start }) => {
    const costs = grid.distances(start, rules).map((cost) => (cost < Infinity ? cost : 0));
    const at = costs.indexOf(costs.reduce((most, cost) => Math.max(most, cost)));
    return { start, goal: [at % grid.width, Math.floor(at / grid.width)] };
  };
  return { name, grid, queries: [queries[0], queries.at(-1)].map(across) };
}

async function raceFields(report, rules, search) {
  const contenders = { [search]: oursNative(search) };
  for (const [name, library] of Object.entries(FIELDS)) contenders[name] = nativeLibrary(library);
  const maps = benchMaps().map((map) => toFarthest(map, rules));
  const results = await race({ maps, rules, count: 2, contenders });
  printTimes(report, `Natively, ${rules.moves} moves, in µs for the whole map:`, results);
  return results;
}

export async function run(report) {
  const eight = await raceFields(report, { moves: 8 }, "dijkstra");
  const four = await raceFields(report, { moves: 4 }, "bfs");
  for (const name of Object.keys(FIELDS)) {
    const [faster, slower] = [meanRatio(eight, "dijkstra", name), meanRatio(four, name, "bfs")];
    report.target(`${name} against \`dijkstra\``, faster, { atLeast: 2, unit: "×" });
    report.target(`${name}, 4 moves, time over \`bfs\``, slower, { atMost: 2, unit: "×" });
  }
}
