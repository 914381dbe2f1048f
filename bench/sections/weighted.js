import { nativeLibrary, oursJs, oursNative } from "../support/contenders.js";
import { benchMaps, withTerrain } from "../support/maps.js";
import { meanRatio, printTimes, race, speedup } from "../support/race.js";

export const title = "Searches with weights";

const ALGORITHMS = ["dijkstra", "astar"];

export async function run(report) {
  const contenders = ALGORITHMS.flatMap((id) => [
    [`native ${id}`, oursNative(id)],
    [`JS ${id}`, oursJs(id)],
    [`crate ${id}`, nativeLibrary("pathfinding", id)],
  ]);
  const results = await race({
    maps: benchMaps().map(withTerrain),
    rules: { moves: 8 },
    count: 5,
    contenders: Object.fromEntries(contenders),
  });
  printTimes(
    report,
    "Generated terrain between each map's walls, 8 moves, 5 queries a map, in µs a query:",
    results,
  );
  for (const id of ALGORITHMS) {
    const label = `Native weighted \`${id}\` against the pathfinding crate`;
    speedup(report, results, { label, ours: `native ${id}`, peer: `crate ${id}`, atLeast: 4 });
    const ratio = meanRatio(results, `JS ${id}`, `native ${id}`);
    report.target(`Weighted \`${id}\`, JS time over native`, ratio, { atMost: 1.5, unit: "×" });
  }
}
