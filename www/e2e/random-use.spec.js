import { algorithms, Grid } from "mazewright";
import { seeded } from "../../tests/support/grids.js";
import { LIGHT } from "../src/board/themes.ts";
import {
  board,
  button,
  chooseAlgorithm,
  expect,
  inPopover,
  open,
  resize,
  settled,
  test,
  verdict,
} from "./support.js";
import { watchPaints } from "./watch-paints.js";

const ACTIONS = 2000;
const CHECK_EVERY = 250;
const MUD = 5;
const KEYS = [
  ..."wwwwemlrsgfbnjd+-[].,",
  "Space",
  "Home",
  "End",
  "End",
  "Escape",
  "Control+Z",
  "Control+Z",
  "Control+Shift+Z",
];

/** Runs in the page. A path that crosses a wall or misses the markers belongs to an older maze. */
function checkPaints({ wall, floor, mud }) {
  Object.assign(window, { stale: [], pathsSeen: 0 });
  window.onPaint = ({ terrain, origin, search, path, start, goals }) => {
    const weightAt = (x, y) => {
      const at = 4 * ((y - origin[1]) * terrain.width + x - origin[0]);
      const colour = `#${[...terrain.data.slice(at, at + 3)].map((v) => v.toString(16).padStart(2, "0")).join("")}`;
      return { [wall]: 0, [floor]: 1 }[colour] ?? mud;
    };
    window.shown = () => {
      const { width, height } = terrain;
      const weights = Array.from({ length: width * height }, (_, at) =>
        weightAt(at % width, Math.floor(at / width)),
      );
      return { width, height, weights, start, goals };
    };
    if (path.length === 0) return;
    window.pathsSeen += 1;
    const isIn = ({ width, height }, [left, top], [x, y]) =>
      x >= left && y >= top && x < left + width && y < top + height;
    const inSight = (cell) => isIn(terrain, origin, cell);
    // Just after the camera has moved, the path is still cut to what was in sight before.
    const isDue = (marker) =>
      inSight(marker) && (!search || isIn(search.image, search.origin, marker));
    const has = (marker) => !isDue(marker) || path.some((cell) => `${cell}` === `${marker}`);
    const onWall = path.filter(inSight).some((cell) => weightAt(...cell) === 0);
    if (onWall || !has(start) || !goals.some(has)) window.stale.push({ path, start, goals });
  };
}

/** A user who does anything at all, and remembers the rules that they chose. */
function randomUser(page, below) {
  const pick = (choices) => choices[below(choices.length)];
  const user = { rules: { moves: 4, corners: "avoid" }, racing: false, area: undefined };
  const spot = async () => {
    user.area ??= await board(page).boundingBox();
    const { x, y, width, height } = user.area;
    const side = Math.min(width, height);
    return [x + (width - side) / 2 + below(side), y + (height - side) / 2 + below(side)];
  };
  const drag = async (options) => {
    await page.mouse.move(...(await spot()));
    await page.mouse.down(options);
    await page.mouse.move(...(await spot()));
    if (below(8) === 0) await page.keyboard.press(pick(KEYS));
    await page.mouse.up(options);
  };
  user.switchMode = async () => {
    user.racing = !user.racing;
    user.area = undefined;
    await button(page, user.racing ? "Compare" : "Explore").click();
  };
  const changeRules = () =>
    inPopover(page, "Rules", async (popover) => {
      user.rules.moves = pick([4, 4, 8]);
      await popover.getByRole("radio", { name: `${user.rules.moves} ways` }).check();
      if (user.rules.moves === 4) return;
      user.rules.corners = pick(["avoid", "cut", "squeeze"]);
      await popover.getByRole("radio", { name: user.rules.corners }).check();
    });
  const changePanes = async () => {
    if (!user.racing) return;
    user.area = undefined;
    const count = await page.getByRole("application").count();
    await button(page, count === 4 ? "Remove pane A" : "Add a pane").click();
  };
  const actions = [
    [90, () => page.keyboard.press(pick(KEYS))],
    [60, async () => page.mouse.click(...(await spot()))],
    [16, () => drag()],
    [2, () => drag({ button: "right" })],
    [3, () => page.mouse.wheel(0, below(300) - 120)],
    [
      8,
      () => chooseAlgorithm(page, pick(algorithms()).id, user.racing ? "Algorithm A" : "Algorithm"),
    ],
    [1, changeRules],
    [1, user.switchMode],
    [1, changePanes],
    [1, () => resize(page, 1 + below(16), 1 + below(16))],
  ].flatMap(([share, action]) => Array(share).fill(action));
  user.act = () => pick(actions)();
  return user;
}

async function expectFreshVerdict(page, user) {
  if (user.racing) await user.switchMode();
  let algorithm = await page.getByRole("combobox", { name: "Algorithm" }).inputValue();
  const { budget, weights, diagonals, promise } = algorithms().find(({ id }) => id === algorithm);
  if (budget || weights === "refused" || !diagonals || promise === "any-angle") {
    algorithm = "astar";
    await chooseAlgorithm(page, algorithm);
  }
  await page.keyboard.press("f");
  await settled(page);
  const maze = await page.evaluate(() => window.shown());
  const grid = new Grid(maze.width, maze.height, maze.weights);
  const { status, moves, cost } = grid.solve(maze.start, maze.goals, { algorithm, ...user.rules });
  const price = cost === moves ? "" : `, cost ${Number(cost?.toFixed(2))}`;
  const expected =
    status === "found" ? `${moves} moves? \\(${moves + 1} cells?\\)${price}\\.` : "No path exists";
  await expect(verdict(page)).toHaveText(new RegExp(`^${expected}`));
}

test("2,000 random actions leave no error, no stale frame and a true verdict", async ({ page }) => {
  test.setTimeout(600_000);
  await page.setViewportSize({ width: 900, height: 640 });
  await page.addInitScript(watchPaints, LIGHT);
  await page.addInitScript(checkPaints, { ...LIGHT, mud: MUD });
  await open(page);
  const user = randomUser(page, seeded(7));
  for (let done = 1; done <= ACTIONS; done++) {
    await user.act();
    if (done % CHECK_EVERY === 0) await expectFreshVerdict(page, user);
  }
  expect(await page.evaluate(() => window.stale)).toEqual([]);
  expect(await page.evaluate(() => window.pathsSeen)).toBeGreaterThan(50);
});
