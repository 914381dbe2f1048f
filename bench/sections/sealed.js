import { oursNative } from "../support/contenders.js";
import { benchMaps, copyOf, strewnGrid } from "../support/maps.js";
import { meanRatio, printTimes, race } from "../support/race.js";

export const title = "Goals that cannot be reached";

const NO_PATH = { 4: Infinity, 8: Infinity };

/** A copy of the map with a ring of walls round the goal, asked for from each start. */
function sealed({ name, grid }, starts, goal) {
  const copy = copyOf(grid);
  for (let at = 0; at < 9; at++) {
    const [x, y] = [goal[0] + (at % 3) - 1, goal[1] + Math.floor(at / 3) - 1];
    if (x >= 0 && y >= 0 && x < grid.width && y < grid.height) copy.set([x, y], Number(at === 4));
  }
  const outside = starts.filter((start) => copy.get(start) && `${start}` !== `${goal}`);
  const queries = outside.slice(0, 10).map((start) => ({ start, goal, costs: NO_PATH }));
  return { name, grid: copy, queries };
}

/** With a new solver each time, which knows nothing of the map. */
const firstTime = (algorithm) => (setting) => async (queries) =>
  (await oursNative(algorithm, false)(setting))(queries);

export async function run(report) {
  const starts = ({ queries }) => queries.map(({ start }) => start);
  const again = await race({
    maps: benchMaps().map((map) => sealed(map, starts(map), map.queries.at(-1).goal)),
    rules: { moves: 8 },
    count: 10,
    contenders: { automatic: oursNative(undefined, false), astar: oursNative("astar") },
  });
  printTimes(report, "Natively, a sealed goal that has been asked for before, in µs:", again);
  const faster = meanRatio(again, "astar", "automatic");
  report.target("A sealed goal, asked again, against `astar`", faster, { atLeast: 100, unit: "×" });

  const sparse = [0.001, 0.01, 0.03, 0.08].map((share) => {
    const grid = strewnGrid(2560, share);
    grid.set([0, 0], 1);
    return sealed({ name: `${100 * share}% walls`, grid }, [[0, 0]], [2500, 2500]);
  });
  const first = await race({
    maps: sparse,
    rules: { moves: 4 },
    count: 1,
    contenders: { automatic: firstTime(), bfs: firstTime("bfs") },
  });
  printTimes(report, "Natively, no path on 2560², 4 moves, a solver's first query, in µs:", first);
  const slower = Math.max(...first.map(({ times }) => times.automatic / times.bfs));
  report.target("No path on sparse 2560², time over `bfs`", slower, { atMost: 2, unit: "×" });
}
