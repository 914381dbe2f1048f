import { withoutData } from "../../tests/support/data.js";
import { buildL1, oursNative, timed, timing } from "../support/contenders.js";
import { benchMaps, strewnGrid } from "../support/maps.js";
import { Native } from "../support/native.js";
import { meanRatio, printTimes, race, speedup } from "../support/race.js";

export const title = "The index";

const GAME_AND_CITY = [
  "AcrosstheCape",
  "AR0011SR",
  "arena",
  "Berlin_0_512",
  "brc202d",
  "den520d",
  "Paris_0_1024",
];

/** The worst ground for an index, at a size that is just within its limits. */
function buildOnStrewn(report) {
  return Native.with(async (native) => {
    const grid = strewnGrid(4096, 0.03);
    grid.set([0, 0], 1);
    await native.load(grid);
    const run = await native.prepare("mazewright", { algorithm: "index", moves: 8 });
    const { ms, peakBytes, refused } = await run([{ start: [0, 0], goal: [0, 0] }]);
    if (refused) throw new Error(refused);
    report.note(
      `On 4096² with 3% walls, a native build peaks at ${Math.round(peakBytes / 1e6)} MB.`,
    );
    report.target("Building `index` on 4096² with 3% walls", ms / 1000, { atMost: 10, unit: "s" });
  });
}

export async function run(report) {
  await buildOnStrewn(report);
  const maps = benchMaps();
  const builds = new Map(maps.map(({ name, grid }) => [grid, { map: name, times: {} }]));
  const bytesPerCell = new Map();

  const ours = ({ grid, rules }) => {
    const { ms, result: index } = timed(() => grid.buildIndex(rules));
    builds.get(grid).times["JS index, 4 moves"] = ms;
    bytesPerCell.set(grid, index.memory / (grid.width * grid.height));
    return timing((start, goal) => index.solve(start, goal).cost);
  };
  const l1 = ({ grid }) => {
    const { ms, run } = buildL1(grid);
    builds.get(grid).times["l1-path-finder"] = ms;
    return run;
  };
  const inNode = await race({
    maps,
    rules: { moves: 4 },
    count: 100,
    contenders: { index: ours, "l1-path-finder": l1 },
  });
  printTimes(report, "In Node, 4 moves, 100 queries a map, in µs a query:", inNode);
  speedup(report, inNode, {
    label: "JS `index` against l1-path-finder",
    ours: "index",
    peer: "l1-path-finder",
    atLeast: 5,
  });

  const nativeBytes = new Map();
  const nativeIndex = async (setting) => {
    const { grid, queries } = setting;
    const run = await oursNative("index")(setting);
    // A solver builds the index for its first query, and keeps it.
    const { ms, keptBytes } = await run(queries.slice(0, 1));
    builds.get(grid).times["native index, 8 moves"] = ms;
    nativeBytes.set(grid, keptBytes / (grid.width * grid.height));
    return run;
  };
  const natively = await race({
    maps,
    rules: { moves: 8 },
    count: 100,
    contenders: { index: nativeIndex, jps: oursNative("jps") },
  });
  printTimes(report, "Natively, 8 moves, 100 queries a map, in µs a query:", natively);

  printTimes(report, "Building, in ms:", [...builds.values()]);
  const slower = meanRatio([...builds.values()], "JS index, 4 moves", "l1-path-finder");
  report.target("JS `index` build time over l1-path-finder's", slower, { atMost: 2, unit: "×" });

  const sizes = maps.map(({ name, grid }) => [name, bytesPerCell.get(grid), nativeBytes.get(grid)]);
  report.note("Size, in bytes a cell:");
  report.table(["Map", "4 moves", "8 moves"], sizes);
  if (withoutData) return;
  const largest = sizes
    .filter(([name]) => GAME_AND_CITY.includes(name))
    .flatMap(([, ...bytes]) => bytes);
  report.target("Largest `index` on a game or city map", Math.max(...largest), {
    atMost: 32,
    unit: "bytes a cell",
  });
}
