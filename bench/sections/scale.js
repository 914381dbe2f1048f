import assert from "node:assert/strict";
import { setTimeout } from "node:timers/promises";
import { algorithms, generate } from "mazewright";
import { Native } from "../support/native.js";
import { figure } from "../support/report.js";

export const title = "Every search and generator by size";

const SIDES = [64, 512, 4096];
const PATIENCE_SECONDS = 8;
const MOST_BYTES_A_CELL = { astar: 12, bfs: 2 };
const GENERATORS = [
  "backtracker",
  "prim",
  "kruskal",
  "wilson",
  "division",
  "caves",
  "rooms",
  "scatter",
  "terrain",
];

const megabytes = (bytes) => bytes / 2 ** 20;
const headers = (first) => [first, ...SIDES.flatMap((side) => [`${side}², ms`, "MB"])];

/** The first run's memory, with the best time of a few runs if they are quick. */
async function measure(native, attempt, mostRuns = 10) {
  await native.ask({ do: "reset-peak" });
  const first = await attempt();
  for (let spent = first.ms, runs = 1; spent < 100 && runs < mostRuns; runs++) {
    const { ms } = await attempt();
    first.ms = Math.min(first.ms, ms);
    spent += ms;
  }
  return first;
}

function searchOn({ grid, start, goals }, algorithm) {
  return Native.with(async (native) => {
    await native.load(grid);
    const solve = await native.prepare("mazewright", { algorithm, moves: 4 });
    const attempt = () => solve([{ start, goal: goals[0] }]);
    // A second query would find the index already built.
    const measured = measure(native, attempt, algorithm === "index" ? 1 : undefined);
    return Promise.race([measured, setTimeout(PATIENCE_SECONDS * 1000, undefined, { ref: false })]);
  });
}

async function searches(report) {
  const mazes = SIDES.map((side) =>
    generate({ generator: "kruskal", width: side, height: side, seed: 1, loops: 0.1 }),
  );
  const shortest = mazes.map(
    ({ grid, start, goals }) => grid.solve(start, goals, { algorithm: "bfs" }).cost,
  );
  const rows = [];
  for (const { id, promise } of algorithms()) {
    const row = [`\`${id}\``];
    for (const [at, maze] of mazes.entries()) {
      const result = await searchOn(maze, id);
      if (!result?.costs) {
        row.push(result ? "refused" : `over ${PATIENCE_SECONDS} s`, "");
        continue;
      }
      const {
        ms,
        peakBytes,
        costs: [cost],
      } = result;
      if (cost !== null) {
        const exact = promise === "cheapest" || promise === "fewest-moves";
        assert.ok(
          exact ? cost === shortest[at] : cost < Number.MAX_VALUE,
          `${id} answered ${cost} at ${SIDES[at]}²`,
        );
      }
      row.push(cost === null ? `gave up at ${figure(ms)}` : ms, megabytes(peakBytes));
      if (id in MOST_BYTES_A_CELL && SIDES[at] === 4096) {
        const bound = { atMost: MOST_BYTES_A_CELL[id], unit: "bytes a cell" };
        report.target(
          `Peak memory of \`${id}\` at 4096², frontier included`,
          peakBytes / 4096 ** 2,
          bound,
        );
      }
    }
    rows.push(row);
  }
  report.note(
    "Natively, across a maze with loops, 4 moves. Memory is the peak beside the grid; `index` includes its build.",
  );
  report.table(headers("Search"), rows);
}

async function generators(report) {
  const rows = await Native.with(async (native) => {
    const rows = [];
    for (const generator of GENERATORS) {
      const make = (side) => measure(native, () => native.ask({ do: "generate", generator, side }));
      const row = [`\`${generator}\``];
      for (const side of SIDES) {
        const { ms, peakBytes } = await make(side);
        row.push(ms, megabytes(peakBytes));
      }
      rows.push([...row, (await make(2049)).ms]);
    }
    return rows;
  });
  report.note("Natively. Memory is the peak, the grid included.");
  report.table([...headers("Generator"), "2049², ms"], rows);
  report.target("Slowest generator at 2049²", Math.max(...rows.map((row) => row.at(-1))), {
    atMost: 1000,
    unit: "ms",
  });
}

export async function run(report) {
  await searches(report);
  await generators(report);
}
