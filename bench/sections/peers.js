import {
  easyStar,
  nativeLibrary,
  ngraph,
  oursJs,
  oursNative,
  pathFindingJs,
} from "../support/contenders.js";
import { benchMaps } from "../support/maps.js";
import { meanRatio, printTimes, race, speedup } from "../support/race.js";

export const title = "Searches beside other libraries";

const crate = (algorithm) => nativeLibrary("pathfinding", algorithm);

const RACES = [
  {
    caption: "Natively, 4 moves",
    rules: { moves: 4 },
    count: 20,
    contenders: { bfs: oursNative("bfs"), "crate BFS": crate("bfs") },
    speedups: [["Native `bfs` against the pathfinding crate", "bfs", "crate BFS"]],
  },
  {
    caption: "Natively, 8 moves",
    rules: { moves: 8 },
    count: 25,
    contenders: { astar: oursNative("astar"), jps: oursNative("jps"), "crate A*": crate("astar") },
    speedups: [["Native `astar` against the pathfinding crate", "astar", "crate A*", 4]],
  },
  {
    caption: "Natively, 8 moves that squeeze",
    rules: { moves: 8, corners: "squeeze" },
    count: 10,
    inexact: "grid_pathfinding",
    contenders: { jps: oursNative("jps"), grid_pathfinding: nativeLibrary("grid_pathfinding") },
    speedups: [["Native `jps` against grid_pathfinding", "jps", "grid_pathfinding"]],
  },
  {
    caption: "In Node, 4 moves",
    rules: { moves: 4 },
    count: 10,
    contenders: { bfs: oursJs("bfs"), "PathFinding.js BFS": pathFindingJs("BreadthFirstFinder") },
    speedups: [["JS `bfs` against PathFinding.js", "bfs", "PathFinding.js BFS", 50]],
  },
  {
    caption: "In Node, 8 moves",
    rules: { moves: 8 },
    count: 10,
    contenders: {
      astar: oursJs("astar"),
      jps: oursJs("jps"),
      "PathFinding.js A*": pathFindingJs("AStarFinder"),
      "PathFinding.js JPS": pathFindingJs("JumpPointFinder"),
    },
    speedups: [
      ["JS `astar` against PathFinding.js", "astar", "PathFinding.js A*", 20],
      ["JS `jps` against PathFinding.js", "jps", "PathFinding.js JPS", 200],
    ],
  },
  {
    caption: "In Node, 4 moves",
    rules: { moves: 4 },
    count: 5,
    contenders: { astar: oursJs("astar"), easystarjs: easyStar, "ngraph.path": ngraph },
    speedups: [
      ["JS `astar` against easystarjs", "astar", "easystarjs"],
      ["JS `astar` against ngraph.path", "astar", "ngraph.path"],
    ],
  },
];

export async function run(report) {
  const maps = benchMaps();
  for (const { caption, speedups, ...setup } of RACES) {
    const results = await race({ maps, ...setup });
    printTimes(report, `${caption}, ${setup.count} queries a map, in µs a query:`, results);
    if (setup.inexact) {
      const longer = results.reduce((sum, result) => sum + result.longer, 0);
      report.note(
        `${setup.inexact} missed the shortest path on ${longer} of ${maps.length * setup.count} queries.`,
      );
    }
    for (const [label, ours, peer, atLeast] of speedups) {
      speedup(report, results, { label, ours, peer, atLeast });
    }
  }

  const contenders = { native: oursNative("jps"), JS: oursJs("jps") };
  const results = await race({ maps, rules: { moves: 8 }, count: 100, contenders });
  printTimes(report, "`jps`, 8 moves, 100 queries a map, in µs a query:", results);
  const ratio = meanRatio(results, "JS", "native");
  report.target("`jps`, JS time over native", ratio, { atMost: 1.25, unit: "×" });
}
