import { readFileSync } from "node:fs";
import { Grid, generate, parse } from "mazewright";
import { dataPath, listedQueries, PUBLIC_MAPS, withoutData } from "../../tests/support/data.js";
import { seeded } from "../../tests/support/grids.js";

const GENERATED = ["rooms", "caves", "scatter", "backtracker"];
const QUERIES = 100;

/** The maps to time on, as `{ name, grid, queries }`: the public ones, or else generated ones. */
export function benchMaps() {
  return withoutData ? GENERATED.map(generatedMap) : PUBLIC_MAPS.map(publicMap);
}

function publicMap(name) {
  const { grid } = parse(readFileSync(dataPath(`maps/${name}.map`)));
  return { name, grid, queries: listedQueries(name) };
}

function generatedMap(generator) {
  const { grid, start } = generate({ generator, width: 512, height: 512, seed: 1 });
  const below = seeded(1);
  const reachableCell = () => {
    for (;;) {
      const cell = [below(grid.width), below(grid.height)];
      if (grid.get(cell) && grid.solve(cell, start).status === "found") return cell;
    }
  };
  const queries = Array.from({ length: QUERIES }, () => ({
    start: reachableCell(),
    goal: reachableCell(),
  }));
  return { name: generator, grid, queries };
}

/** The same walls and queries, with generated terrain on the open cells. */
export function withTerrain({ name, grid, queries }) {
  const { width, height } = grid;
  const terrain = generate({
    generator: "terrain",
    width,
    height,
    seed: 1,
    density: 0,
  }).grid.weights();
  const weights = grid.weights().map((open, at) => open && Math.max(1, terrain[at]));
  return {
    name,
    grid: new Grid(width, height, weights),
    queries: queries.map(({ start, goal }) => ({ start, goal })),
  };
}

/** The query of a map that takes A* the most steps. */
export function longestQuery({ grid, queries }) {
  const steps = queries.map(
    ({ start, goal }) => grid.solve(start, goal, { algorithm: "astar", moves: 8 }).stats.steps,
  );
  return queries[steps.indexOf(Math.max(...steps))];
}
