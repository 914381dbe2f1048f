import { Grid } from "mazewright";
import { LESSONS } from "../src/panels/lessons/lessons.ts";
import {
  button,
  clickCell,
  expect,
  expectAccessible,
  open,
  settled,
  test,
  timeline,
  verdict,
} from "./support.js";

function gridOf({ width, height, weights, features }) {
  const grid = new Grid(width, height, weights);
  for (const [cell, feature] of features) grid.setFeature(cell, feature);
  return grid;
}

function solve({ maze, settings, rules }, change = {}, edits = []) {
  const grid = gridOf(maze);
  for (const [cell, weight] of edits) grid.set(cell, weight);
  return grid.solve(maze.starts, maze.goals, { ...rules, ...settings, ...change });
}

const scene = (id, place = 0) => LESSONS.find((lesson) => lesson.id === id).scenes[place];
const withMaze = (scene, change) => ({ ...scene, maze: { ...scene.maze, ...change } });
const cellsOf = ({ path }) =>
  Array.from({ length: path.length / 2 }, (_, at) => [path[2 * at], path[2 * at + 1]]);
const repeats = (route) => route.moves + 1 - new Set(cellsOf(route).map(String)).size;

/** An event for each state that a scene's search expands. */
function expanded({ maze, settings, rules }) {
  const search = gridOf(maze).search(maze.starts, maze.goals, { ...rules, ...settings });
  const events = [];
  while (!search.finished) events.push(...search.step());
  return events.filter(({ type }) => type === "expand");
}

/** The cost that the lessons' faulty search answers, which keeps one arrival for each cell. */
function costByCellsAlone({ maze, rules: { turnCost = 0 } = {} }) {
  const [grid, marked] = [gridOf(maze), new Set()];
  const waiting = [{ cell: maze.starts[0], cost: 0, keys: [] }];
  while (waiting.length > 0) {
    const { cell, cost, keys, heading } = waiting.sort((a, b) => a.cost - b.cost).shift();
    if (String(cell) === String(maze.goals[0])) return cost;
    if (marked.has(String(cell))) continue;
    marked.add(String(cell));
    for (const [way, [right, down]] of [
      [0, -1],
      [1, 0],
      [0, 1],
      [-1, 0],
    ].entries()) {
      const next = [cell[0] + right, cell[1] + down];
      const { type, id } = grid.getFeature(next) ?? {};
      if (grid.get(next) === 0 || (type === "door" && !keys.includes(id))) continue;
      waiting.push({
        cell: next,
        cost: cost + 1 + ((heading ?? way) === way ? 0 : turnCost),
        keys: type === "key" ? [...keys, id] : keys,
        heading: way,
      });
    }
  }
  return Number.POSITIVE_INFINITY;
}

const pushes = (scene) => solve(scene).stats.pushed;
const visits = (scene) => solve(scene).stats.expanded;
const moves = (scene, change) => solve(scene, change).moves;
const roomSide = ({ maze }) => maze.height - 2;

/** For each lesson, what the solver makes of its scenes, in the order that the English states it. */
const FIGURES = {
  backtracking: ([scene]) => [pushes(scene), moves(scene) + 1],
  order: ([up, right]) => [moves(up), moves(right), moves(up, { algorithm: "bfs" })],
  "breadth-first"([{ maze }, inMaze]) {
    const distances = gridOf(maze).distances(maze.starts[0]);
    return [...[1, 2].map((ring) => distances.filter((it) => it === ring).length), moves(inMaze)];
  },
  "first-path": ([dfs, bfs]) => [
    moves(dfs),
    moves(bfs),
    solve(dfs, { algorithm: "all-paths" }).count,
  ],
  relabelling([relabel, bfs]) {
    expect(moves(relabel)).toBe(moves(bfs));
    return [pushes(relabel), moves(bfs), pushes(bfs)];
  },
  unmarking(scenes) {
    const rooms = scenes
      .slice(0, 3)
      .flatMap((room) => [pushes(room), roomSide(room), roomSide(room)]);
    return [...rooms, pushes(scenes[3])];
  },
  weights([bfs, dijkstra]) {
    expect(moves(dijkstra)).toBeGreaterThan(moves(bfs));
    return [moves(bfs), solve(bfs).cost, solve(dijkstra).cost];
  },
  heuristics([blind, honest, lying]) {
    expect([moves(blind), lying.settings.heuristicWeight]).toEqual([moves(honest), 3]);
    return [visits(blind), moves(honest), visits(honest), visits(lying), moves(lying)];
  },
  "jump-points"([astar, jps]) {
    expect(solve(jps).cost).toBe(solve(astar).cost);
    return [pushes(astar), pushes(jps)];
  },
  states([one, two]) {
    expect(costByCellsAlone(one)).toBe(Number.POSITIVE_INFINITY);
    const [start, key, goal] = [one.maze.starts[0], one.maze.features[0][0], one.maze.goals[0]];
    expect(key[0] < start[0] && start[0] < goal[0], "the key is behind").toBe(true);
    const layers = (scene) => new Set(expanded(scene).map(({ layer }) => JSON.stringify(layer)));
    expect([layers(one).size, layers(two).size]).toEqual([2, 4]);
    const openCells = one.maze.weights.filter(Boolean).length;
    return [moves(one), repeats(solve(one)), visits(one), openCells, visits(two)];
  },
  turning([free, costly]) {
    const [zigzag, round, { turnCost }] = [solve(free), solve(costly), costly.rules];
    const shared = new Set(cellsOf(round).map(String));
    const meeting = cellsOf(zigzag).find((cell, at) => at > 0 && shared.has(String(cell)));
    // Each way is priced by the solver with the other walled off.
    const wallOn = (route) => [[cellsOf(route)[1], 0]];
    const toMeeting = withMaze(costly, { goals: [meeting] });
    const arrivals = [round, zigzag].map((other) => solve(toMeeting, {}, wallOn(other)));
    const [x, y] = meeting;
    expect(arrivals.map((route) => cellsOf(route).at(-2))).toEqual([
      [x, y - 1],
      [x - 1, y],
    ]);
    return [
      ...[zigzag.moves, zigzag.turns, turnCost, solve(costly, {}, wallOn(round)).cost],
      ...[round.moves, round.turns, round.cost],
      ...[...arrivals.map(({ cost }) => cost), costByCellsAlone(costly)],
      ...[visits(costly), visits(free)],
    ];
  },
};

for (const { id, paragraphs, task, scenes } of LESSONS) {
  test(`every figure in the lesson "${id}" is true, in each language`, () => {
    const [english, ...others] = [0, 1, 2].map((language) => {
      const text = [...paragraphs, task].map((wording) => wording[language]).join(" ");
      return text.match(/\d+(,\d{3})*/g).map((figure) => Number(figure.replaceAll(",", "")));
    });
    expect(english).toEqual(FIGURES[id](scenes));
    for (const stated of others) expect(stated.toSorted()).toEqual(english.toSorted());
  });
}

test("what the lessons ask the reader to find is there to be found", () => {
  expect(moves(scene("order"), { order: "DRUL" })).toBe(14);
  expect(solve(scene("first-path"), {}, [[[0, 5], 0]]).moves).toBeLessThan(43);
  const room = scene("unmarking", 1);
  expect(solve(room, {}, [[[3, 3], 0]]).stats.pushed).toBeLessThan(pushes(room) / 4);
  const road = [4, 5, 6, 7, 8].map((x) => [[x, 4], 1]);
  expect(solve(scene("weights", 1), {}, road).moves).toBe(10);
  expect(moves(scene("heuristics", 2), { heuristicWeight: 1.1 })).toBe(22);

  const besideKey = withMaze(scene("states"), { starts: [[1, 2]] });
  expect(repeats(solve(besideKey))).toBe(0);
  const cells = expanded(besideKey).map(({ cell }) => String(cell));
  expect(new Set(cells).size).toBeLessThan(cells.length);
  const costly = scene("turning", 1);
  expect(moves(costly, { facing: "R" })).toBe(moves(scene("turning")));
  const costWithWall = (cell) => solve(costly, { turnCost: 3 }, [[cell, 0]]).cost;
  expect(costWithWall([3, 1])).toBe(costWithWall([5, 1]));
});

test("each lesson's examples play, and the user's drawing and settings come back", async ({
  page,
}) => {
  await open(page);
  await clickCell(page, [7, 3]);
  await expect(verdict(page)).not.toContainText("22 moves");
  const own = await verdict(page).innerText();

  await button(page, "Lessons").click();
  await expectAccessible(page);
  await button(page, LESSONS[0].title[0]).click();
  await expectAccessible(page);
  for (const [index, { title, scenes }] of LESSONS.entries()) {
    if (index > 0) await button(page, "Next lesson").click();
    await expect(page.getByRole("heading", { name: title[0] })).toBeFocused();
    for (const scene of scenes) {
      await button(page, scene.label[0]).click();
      await expect(button(page, "Pause")).toBeVisible();
      const route = solve(scene, { maxSteps: 10_000 });
      await expect(verdict(page)).toContainText(
        route.status === "found" ? `${route.moves} moves` : "No path",
      );
    }
  }
  await clickCell(page, [3, 3]);
  await button(page, "Back to my maze").click();
  await expect(verdict(page)).toHaveText(own);
  await expect(timeline(page)).toBeEnabled();
});

test("a lesson's layers are on show, and its states are counted", async ({ page }) => {
  await open(page);
  await button(page, "Lessons").click();
  await button(page, "The state is more than the cell").click();
  await expect(page.getByRole("note", { name: "Work done" })).toContainText(
    `States visited ${visits(scene("states"))}`,
  );
  const layer = page.getByRole("combobox", { name: "Layer" });
  await expect(layer.getByRole("option", { name: "Holding red key a" })).toHaveCount(1);
  await button(page, "Next lesson").click();
  await expect(layer).toBeHidden();
  await button(page, "Costly turns").click();
  await expect(layer.getByRole("option", { name: "Facing right" })).toHaveCount(1);
});

test("a reload in the middle of a lesson brings back the user's drawing", async ({ page }) => {
  await open(page);
  await clickCell(page, [7, 3]);
  await expect(verdict(page)).not.toContainText("22 moves");
  const own = await verdict(page).innerText();
  await button(page, "Lessons").click();
  await button(page, "Weights and Dijkstra").click();
  await button(page, "Dijkstra").click();
  await expect(verdict(page)).toHaveText("18 moves (19 cells). This is the cheapest.");
  await clickCell(page, [2, 4]);
  await expect(button(page, "Undo")).toBeEnabled();
  await page.reload();
  await settled(page);
  await expect(verdict(page)).toHaveText(own);
});
