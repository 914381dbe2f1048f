import { LIGHT } from "../src/board/themes.ts";
import {
  button,
  cellPosition,
  chooseAlgorithm,
  chooseMenuItem,
  clickCell,
  colourAt,
  coloursAt,
  dragCells,
  expect,
  open,
  placement,
  resize,
  settled,
  test,
  verdict,
} from "./support.js";

const OPENING = "22 moves (23 cells). The shortest is 14.";

const range = (length) => Array.from({ length }, (_, index) => index);
const walls = async (page, cells) => {
  await settled(page);
  return (await coloursAt(page, cells)).map((colour) => colour === LIGHT.wall);
};

/** An empty maze solved by A*, from (1,1) to (8,8). */
async function openEmpty(page, side = 10) {
  await open(page);
  await chooseAlgorithm(page, "astar");
  await chooseMenuItem(page, "More tools", "Clear");
  if (side !== 10) await resize(page, side, side);
  await expect(verdict(page)).toContainText("14 moves");
}

test("opens on the textbook maze, solved, with no request to another host @firefox", async ({
  page,
}) => {
  const hosts = new Set();
  page.on("request", (request) => hosts.add(new URL(request.url()).host));
  await open(page);
  await expect(page.getByRole("application", { name: "Maze" })).toBeVisible();
  await expect(verdict(page)).toContainText(OPENING);
  expect(
    await coloursAt(page, [
      [3, 1],
      [2, 1],
      [8, 5],
    ]),
  ).toEqual([LIGHT.wall, LIGHT.path, LIGHT.path]);
  expect([...hosts]).toEqual([new URL(page.url()).host]);
});

test("a wall across the path changes the path and the verdict, and undo restores them @firefox", async ({
  page,
}) => {
  await open(page);
  await dragCells(page, [8, 6], [7, 6]);
  await expect(verdict(page)).not.toContainText("22 moves");
  expect(
    await walls(page, [
      [8, 6],
      [7, 6],
    ]),
  ).toEqual([true, true]);
  expect(await colourAt(page, [6, 8])).toBe(LIGHT.path);

  await button(page, "Undo").click();
  await expect(verdict(page)).toContainText(OPENING);
  await expect(button(page, "Undo")).toBeDisabled();
  await page.keyboard.press("Control+Shift+Z");
  expect(
    await walls(page, [
      [8, 6],
      [7, 6],
    ]),
  ).toEqual([true, true]);
});

test("a click toggles, and a drag continues what its first cell began", async ({ page }) => {
  await open(page);
  await clickCell(page, [3, 1]);
  expect(await walls(page, [[3, 1]])).toEqual([false]);
  await clickCell(page, [3, 1]);
  expect(await walls(page, [[3, 1]])).toEqual([true]);
  await dragCells(page, [0, 4], [9, 4]);
  expect(
    await walls(
      page,
      range(10).map((x) => [x, 4]),
    ),
  ).not.toContain(true);
});

test("a fast stroke leaves no gaps, and ends on release outside the board", async ({ page }) => {
  await openEmpty(page, 30);
  await page.mouse.move(...(await cellPosition(page, [0, 5])));
  await page.mouse.down();
  await page.mouse.move(1435, (await cellPosition(page, [0, 5]))[1]);
  await page.mouse.up();
  await page.mouse.move(...(await cellPosition(page, [20, 20])));
  await expect(verdict(page)).toContainText("No path exists");
  expect(
    await walls(
      page,
      range(30).map((x) => [x, 5]),
    ),
  ).not.toContain(false);
  expect(await walls(page, [[20, 20]])).toEqual([false]);
});

test("a dragged marker clears only the wall that it is dropped on", async ({ page }) => {
  await open(page);
  await dragCells(page, [1, 1], [3, 1], [7, 7]);
  await expect(verdict(page)).toContainText("moves");
  expect(
    await walls(page, [
      [3, 1],
      [7.4, 7],
    ]),
  ).toEqual([true, false]);
  await dragCells(page, [8, 8], [7, 7]);
  await expect(verdict(page)).toContainText("0 moves (1 cell)");
});

test("lines and rectangles keep only their final shape, and Escape cancels", async ({ page }) => {
  await openEmpty(page);
  await button(page, "Line").click();
  await dragCells(page, [3, 0], [9, 0], [3, 4]);
  expect(
    await walls(page, [
      [3, 2],
      [3, 4],
      [6, 0],
    ]),
  ).toEqual([true, true, false]);

  await page.keyboard.press("r");
  await dragCells(page, [5, 1], [8, 4]);
  expect(
    await walls(page, [
      [5, 3],
      [8, 1],
      [6, 2],
    ]),
  ).toEqual([true, true, false]);

  await page.mouse.move(...(await cellPosition(page, [0, 6])));
  await page.mouse.down();
  await page.mouse.move(...(await cellPosition(page, [2, 9])));
  await page.keyboard.press("Escape");
  await page.mouse.up();
  expect(await walls(page, [[0, 6]])).toEqual([false]);
});

test("mud costs what its brush says", async ({ page }) => {
  await openEmpty(page);
  await button(page, "Mud").click();
  await page.getByRole("spinbutton", { name: "Cost to enter" }).fill("9");
  await dragCells(page, [0, 5], [9, 5]);
  await expect(verdict(page)).toContainText("14 moves (15 cells), cost 22. This is the cheapest.");
  await button(page, "Erase").click();
  await clickCell(page, [4, 5]);
  await expect(verdict(page)).toContainText("14 moves (15 cells). This is the cheapest.");
});

test("the nearest of several goals wins", async ({ page }) => {
  await openEmpty(page);
  await button(page, "Goal").click();
  await clickCell(page, [9, 9]);
  await expect(verdict(page)).toContainText("16 moves");
  await page.getByRole("radio", { name: "Add or remove goals" }).check();
  await clickCell(page, [4, 1]);
  await expect(verdict(page)).toHaveText(/^3 moves/);
  await clickCell(page, [4, 1]);
  await expect(verdict(page)).toContainText("16 moves");
});

test("resizing names a bad size, and handles thin mazes", async ({ page }) => {
  await openEmpty(page);
  await resize(page, 9000, 10);
  await expect(page.getByRole("alert")).toHaveText("Enter a whole number from 1 to 8,192.");
  await button(page, "Close").click();
  await resize(page, 40, 1);
  await button(page, "Start").click();
  await clickCell(page, [0, 0]);
  await button(page, "Goal").click();
  await clickCell(page, [39, 0]);
  await expect(verdict(page)).toContainText("39 moves");
});

test("the wheel zooms about the pointer, another button pans, and F fits", async ({ page }) => {
  await open(page);
  const fitted = await placement(page);
  const aim = await cellPosition(page, [6, 3]);
  await page.mouse.move(...aim);
  await page.mouse.wheel(0, -200);
  await expect.poll(async () => (await placement(page)).scale).toBeGreaterThan(fitted.scale);
  const after = await cellPosition(page, [6, 3]);
  expect(Math.hypot(after[0] - aim[0], after[1] - aim[1])).toBeLessThan(2);

  await page.mouse.down({ button: "right" });
  await page.mouse.move(aim[0] + 60, aim[1]);
  await page.mouse.up({ button: "right" });
  expect(Math.abs((await cellPosition(page, [6, 3]))[0] - after[0] - 60)).toBeLessThan(2);
  await expect(button(page, "Undo")).toBeDisabled();

  await page.keyboard.press("f");
  expect(await placement(page)).toEqual(fitted);
});
