import { oursNative } from "../support/contenders.js";
import { benchMaps, withTerrain } from "../support/maps.js";
import { printTimes, race } from "../support/race.js";

export const title = "The automatic choice of algorithm";

// The other exact searches are for teaching or replanning, and are slower by design.
const CASES = [
  { name: "4 moves", rules: { moves: 4 }, count: 20, rivals: ["bfs", "bi-bfs", "astar", "jps"] },
  { name: "8 moves", rules: { moves: 8 }, count: 10, rivals: ["astar", "bi-astar", "jps"] },
  {
    name: "8 moves with weights",
    rules: { moves: 8 },
    count: 5,
    rivals: ["dijkstra", "astar", "bi-astar", "jps"],
    weighted: true,
  },
];

export async function run(report) {
  const plain = benchMaps();
  for (const { name, rules, count, rivals, weighted } of CASES) {
    const maps = weighted ? plain.map(withTerrain) : plain;
    const contenders = Object.fromEntries([
      ["automatic", oursNative()],
      ...rivals.map((id) => [id, oursNative(id)]),
    ]);
    const results = await race({ maps, rules, count, contenders });
    printTimes(report, `Natively, ${name}, ${count} queries a map, in µs a query:`, results);
    const overBest = results.map(
      ({ times }) => times.automatic / Math.min(...rivals.map((id) => times[id])),
    );
    const label = `Automatic choice over the best, ${name}, on the worst map`;
    report.target(label, Math.max(...overBest), { atMost: 1.5, unit: "×" });
  }
}
