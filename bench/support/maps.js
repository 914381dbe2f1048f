import { readFileSync } from "node:fs";
import { Grid, generate, parse } from "mazewright";
import { dataPath, listedQueries, PUBLIC_MAPS, withoutData } from "../../tests/support/data.js";
import { seeded } from "../../tests/support/grids.js";

const GENERATED = ["rooms", "caves", "scatter", "backtracker"];
const QUERIES = 100;
const MUD = 5;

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

export const copyOf = (grid) => new Grid(grid.width, grid.height, grid.weights());

/** The same walls and queries, with the weights that `paint` leaves. */
function repainted({ name, grid, queries }, paint) {
  const weights = grid.weights();
  paint(weights, grid);
  return {
    name,
    grid: new Grid(grid.width, grid.height, weights),
    queries: queries.map(({ start, goal }) => ({ start, goal })),
  };
}

/** With generated terrain on the open cells. */
export const withTerrain = (map) =>
  repainted(map, (weights, { width, height }) => {
    const options = { generator: "terrain", width, height, seed: 1, density: 0 };
    const terrain = generate(options).grid.weights();
    weights.set(weights.map((open, at) => open && Math.max(1, terrain[at])));
  });

/** With discs of mud of a `radius`, until they cover a `share` of the floor. There is at least one. */
export const withMud = (map, { share, radius }) =>
  repainted(map, (weights, { width, height }) => {
    const below = seeded(1);
    let left = Math.max(1, share * weights.reduce((sum, open) => sum + open, 0));
    while (left > 0) {
      const [x, y] = [below(width), below(height)];
      for (let row = Math.max(0, y - radius); row <= y + radius; row++) {
        const half = Math.floor(Math.sqrt(radius ** 2 - (row - y) ** 2));
        for (
          let column = Math.max(0, x - half);
          column <= Math.min(width - 1, x + half);
          column++
        ) {
          if (weights[row * width + column] !== 1) continue;
          weights[row * width + column] = MUD;
          left -= 1;
        }
      }
    }
  });

/** A square with single walls strewn over a `share` of it. */
export function strewnGrid(side, share) {
  const below = seeded(1);
  const weights = Uint8Array.from({ length: side * side }, () => below(10_000) >= share * 10_000);
  return new Grid(side, side, weights);
}

/** The query of a map that takes A* the most steps. */
export function longestQuery({ grid, queries }) {
  const steps = queries.map(
    ({ start, goal }) => grid.solve(start, goal, { algorithm: "astar", moves: 8 }).stats.steps,
  );
  return queries[steps.indexOf(Math.max(...steps))];
}
