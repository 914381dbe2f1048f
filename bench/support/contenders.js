// A contender takes `{ grid, queries, rules, native }`, sets itself up outside the timing, and gives a
// function from queries to `{ ms, costs }`.
import EasyStar from "easystarjs";
import createPlanner from "l1-path-finder";
import ndarray from "ndarray";
import createGraph from "ngraph.graph";
import ngraphPath from "ngraph.path";
import PF from "pathfinding";
import ROT from "rot-js";
import { copyOf } from "./maps.js";

/** The result of `work`, and the milliseconds it took. */
export function timed(work) {
  const began = performance.now();
  const result = work();
  return { ms: performance.now() - began, result };
}

/** Times `solve` over all queries; `costOf` reads its answers afterwards. */
export function timing(solve, costOf = (answer) => answer) {
  return (queries) => {
    const { ms, result } = timed(() => queries.map(({ start, goal }) => solve(start, goal)));
    return { ms, costs: result.map(costOf) };
  };
}

function rowsOf(grid, cell) {
  const weights = grid.weights();
  return Array.from({ length: grid.height }, (_, y) =>
    Array.from(weights.subarray(y * grid.width, (y + 1) * grid.width), cell),
  );
}

export const nativeLibrary =
  (library, algorithm) =>
  ({ native, rules }) =>
    native.prepare(library, { algorithm, ...rules });

/**
 * `jps` and the automatic choice learn from each query on a grid. So that no round gains from the
 * same queries in the round before, each gets a new copy of the grid.
 */
const learns = (algorithm) => algorithm === undefined || algorithm === "jps";

export const oursNative =
  (algorithm, afresh = learns(algorithm)) =>
  ({ native, rules }) =>
    native.prepare("mazewright", { algorithm, afresh, ...rules });

export const oursJs =
  (algorithm) =>
  ({ grid, rules }) => {
    const options = { algorithm, ...rules };
    const runOn = (own) => timing((start, goal) => own.solve(start, goal, options).cost);
    if (!learns(algorithm)) return runOn(grid);
    return (queries) => {
      const copy = copyOf(grid);
      copy.solve(queries[0].start, queries[0].start, options);
      const result = runOn(copy)(queries);
      copy.free();
      return result;
    };
  };

/** Its default heuristic for JPS overestimates, and it needs a fresh grid for each query. */
export const pathFindingJs =
  (finderName) =>
  ({ grid, rules }) => {
    const { Never, OnlyWhenNoObstacles } = PF.DiagonalMovement;
    const finder = new PF[finderName]({
      diagonalMovement: rules.moves === 8 ? OnlyWhenNoObstacles : Never,
      heuristic: rules.moves === 8 ? PF.Heuristic.octile : PF.Heuristic.manhattan,
    });
    const theirs = new PF.Grid(rowsOf(grid, (weight) => (weight ? 0 : 1)));
    return (queries) => {
      const runs = queries.map(({ start, goal }) => {
        const clone = theirs.clone();
        return timed(() => finder.findPath(...start, ...goal, clone));
      });
      return {
        ms: runs.reduce((sum, { ms }) => sum + ms, 0),
        costs: runs.map(({ result }) => PF.Util.pathLength(result)),
      };
    };
  };

/** With 4 moves only: its diagonals cost 1.4, and its estimate for them is not a lower bound. */
export function easyStar({ grid }) {
  const finder = new EasyStar.js();
  finder.setGrid(rowsOf(grid, (weight) => weight));
  finder.setAcceptableTiles([1]);
  finder.enableSync();
  return timing((start, goal) => {
    let cells;
    finder.findPath(...start, ...goal, (path) => {
      cells = path.length;
    });
    finder.calculate();
    return Math.max(0, cells - 1);
  });
}

/** NBA*, its fastest exact search, with 4 moves. */
export function ngraph({ grid }) {
  const { width } = grid;
  const weights = grid.weights();
  const graph = createGraph();
  weights.forEach((open, at) => {
    if (!open) return;
    graph.addNode(at, { x: at % width, y: Math.floor(at / width) });
    if (at % width > 0 && weights[at - 1]) graph.addLink(at, at - 1);
    if (at >= width && weights[at - width]) graph.addLink(at, at - width);
  });
  const finder = ngraphPath.nba(graph, {
    heuristic: ({ data: from }, { data: to }) => Math.abs(from.x - to.x) + Math.abs(from.y - to.y),
  });
  const node = ([x, y]) => y * width + x;
  return timing((start, goal) => finder.find(node(start), node(goal)).length - 1);
}

/** Its hexagons count half cells along a row, and lie as `odd-r` does. */
export function rotJsHexagons({ grid }) {
  const { width } = grid;
  const weights = grid.weights();
  const doubled = ([x, y]) => [2 * x + (y % 2), y];
  const isOpen = (x, y) => x >= 0 && x < 2 * width && weights[y * width + (x >> 1)] > 0;
  return timing((start, goal) => {
    const path = [];
    const finder = new ROT.Path.AStar(...doubled(goal), isOpen, { topology: 6 });
    finder.compute(...doubled(start), (x, y) => path.push(x, y));
    return path.length / 2 - 1;
  });
}

/** Builds `l1-path-finder`'s index, which is for 4 moves: `{ ms, run }`. */
export function buildL1(grid) {
  const { width, height } = grid;
  const walls = ndarray(
    grid.weights().map((weight) => (weight ? 0 : 1)),
    [width, height],
    [1, width],
  );
  const { ms, result: planner } = timed(() => createPlanner(walls));
  return {
    ms,
    run: timing((start, goal) => planner.search(start[0], start[1], goal[0], goal[1], [])),
  };
}
