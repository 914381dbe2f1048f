import { pairs, seeded } from "../../tests/support/grids.js";
import { timed, timing } from "../support/contenders.js";
import { benchMaps, copyOf, withTerrain } from "../support/maps.js";
import { meanRatio, printTimes, race } from "../support/race.js";

export const title = "Edits between queries";

const rules = { moves: 8 };
const EDITS = 20_000;

/** Before each query, a door halfway along its path is shut. Each round opens them all again. */
const withDoors =
  (solverOn) =>
  ({ grid, queries }) => {
    const ends = new Set(queries.flatMap(({ start, goal }) => [`${start}`, `${goal}`]));
    const doors = queries.map(({ start, goal }) => {
      const path = pairs(grid.solve(start, goal, rules).path);
      return path.slice(path.length >> 1).find((cell) => !ends.has(`${cell}`));
    });
    const [own, gates] = [copyOf(grid), doors.filter(Boolean)];
    const solve = solverOn(own, gates);
    let asked = 0;
    return timing((start, goal) => {
      const at = asked++ % queries.length;
      if (at === 0) for (const gate of gates) own.set(gate, grid.get(gate));
      if (doors[at]) own.set(doors[at], 0);
      return solve(start, goal).cost;
    });
  };

const searching = (algorithm) => {
  const options = { algorithm, ...rules };
  return withDoors((grid) => (start, goal) => grid.solve(start, goal, options));
};

const indexed = withDoors((grid, gates) => {
  const index = grid.buildIndex({ ...rules, gates });
  return (start, goal) => index.solve(start, goal);
});

/** The nanoseconds to build or clear a wall, once a search has made all that an edit must keep up. */
function editCost({ grid, queries: [{ start, goal }] }) {
  const [own, below] = [copyOf(grid), seeded(1)];
  own.solve(start, goal, { algorithm: "jps", ...rules });
  const cells = Array.from({ length: EDITS / 2 }, () => [below(grid.width), below(grid.height)]);
  const weights = cells.map((cell) => own.get(cell));
  const round = () => {
    cells.forEach((cell, at) => {
      own.set(cell, Number(weights[at] === 0));
      own.set(cell, weights[at]);
    });
  };
  return (Math.min(...[1, 2, 3].map(() => timed(round).ms)) * 1e6) / EDITS;
}

export async function run(report) {
  const plain = benchMaps();
  for (const [ground, maps] of Object.entries({ floor: plain, terrain: plain.map(withTerrain) })) {
    const contenders = { "index with gates": indexed, automatic: searching() };
    const results = await race({ maps, rules, count: 20, contenders, oracle: searching("astar") });
    printTimes(report, `In Node, on ${ground}, in µs for a door's edit and a query:`, results);
    const label = `A door, then \`index\` (built ahead), against no index, on ${ground}`;
    const ratio = meanRatio(results, "automatic", "index with gates");
    report.target(label, ratio, { atLeast: 1, unit: "×" });
  }
  const costs = plain.map((map) => ({
    map: map.name,
    times: { floor: editCost(map), terrain: editCost(withTerrain(map)) },
  }));
  printTimes(report, "In Node, in ns an edit:", costs);
}
