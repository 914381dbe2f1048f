// A unit's rules, the crowd, the range, the smoothed path, and the board as code.

import { execFileSync } from "node:child_process";
import { parse } from "mazewright";
import { LIGHT } from "../src/board/themes.ts";
import { sharedLink } from "./files-support.js";
import { saved } from "./storage-support.js";
import {
  board,
  button,
  chooseAlgorithm,
  clickCell,
  coloursAt,
  dragCells,
  expect,
  expectAccessible,
  inPopover,
  nextPaint,
  open,
  openTab,
  test,
  timeline,
  verdict,
} from "./support.js";

async function openRows(page, rows, options = {}) {
  const { grid, start, goals } = parse(rows.join("\n"));
  await open(
    page,
    `./#${grid.toLink({ start, goals, panes: [{ algorithm: "astar" }], ...options })}`,
  );
}

const GAPS = ["S..#.....", ".........", "...#..G..", "...#.....", ".........", "........."];
const turnOn = (page, name) =>
  inPopover(page, "View", (view) => view.getByRole("switch", { name }).check());
const strip = (page, name) => page.getByRole("region", { name });

test("a large unit takes the wide gap, replays, and keeps its rules in a link", async ({
  page,
}) => {
  await openRows(page, GAPS);
  await expect(verdict(page)).toContainText("8 moves");
  await inPopover(page, "Rules", async (rules) => {
    await rules.getByText("For games").click();
    await rules.getByRole("spinbutton", { name: "Unit size" }).fill("2");
    await expect(verdict(page)).toContainText("12 moves");
    await rules.getByRole("spinbutton", { name: "Stop within" }).fill("2");
    await expect(verdict(page)).toContainText("10 moves");
    await expectAccessible(page);
  });
  for (const algorithm of ["jps", "bi-bfs", "bfs"]) {
    await chooseAlgorithm(page, algorithm);
    await expect(verdict(page)).toContainText("10 moves (11 cells). This is the shortest.");
  }
  await timeline(page).press("Home");
  await timeline(page).press("End");
  expect(parse(await sharedLink(page)).rules).toMatchObject({ size: 2, within: 2 });
  await clickCell(page, [8, 0]);
  await saved(page);
  await page.reload();
  await expect(page.getByRole("button", { name: "Rules" })).toContainText("2×2 · within 2");
});

test("a sealed goal, and a unit that does not fit, offer the closest approach", async ({
  page,
}) => {
  await openRows(page, ["S..#.", "...#G"]);
  await expect(verdict(page)).toContainText("No path exists.");
  await button(page, "Go as close as possible").click();
  await expect(verdict(page)).toContainText("3 moves (4 cells). No goal can be reached");
  await clickCell(page, [3, 1]);
  await expect(verdict(page)).toHaveText("5 moves (6 cells). This is the shortest.");

  await openRows(page, ["S....", "#....", "....G"], { size: 2 });
  await expect(verdict(page)).toContainText("A 2×2 unit does not fit at (0,0).");
  await button(page, "Go as close as possible").click();
  await expect(verdict(page)).toContainText("4 moves (5 cells). No goal can be reached");

  await chooseAlgorithm(page, "jps");
  await button(page, "Use A*").click();
  await openTab(page, "Check");
  await button(page, "Use those rules").click();
  await expect(verdict(page)).toHaveText("6 moves (7 cells). This is the shortest.");

  await openRows(page, ["S#.", "#.G"], { size: 2, closest: true });
  await expect(verdict(page)).toContainText("No path exists.");
  await timeline(page).press("Home");
  await timeline(page).press("End");
});

test("the range and the smoothed path follow edits", async ({ page }) => {
  await openRows(page, ["S......", ".......", ".......", "......G"]);
  await turnOn(page, "Movement range");
  await page.getByRole("spinbutton", { name: "Budget" }).fill("2");
  await expect(strip(page, "Movement range")).toContainText("6 cells in range.");
  const tinted = () =>
    coloursAt(page, [
      [1, 1],
      [2, 1],
    ]);
  await timeline(page).press("Home");
  await expect
    .poll(async () => (await tinted()).map((it) => it === LIGHT.floor))
    .toEqual([false, true]);
  await turnOn(page, "Smoothed path");
  await expect(strip(page, "Smoothed path")).toContainText("1 straight line, cost 6.71.");
  await clickCell(page, [1, 0]);
  await expect(strip(page, "Movement range")).toContainText("4 cells in range.");
  await expect(strip(page, "Smoothed path")).toContainText("2 straight lines");
  await clickCell(page, [0, 1]);
  await expect(strip(page, "Smoothed path")).toContainText("There is no path to smooth.");
  await expectAccessible(page);
});

test("a crowd moves, is cut off by a wall, follows the goal, and comes back with a link", async ({
  page,
}) => {
  await openRows(page, GAPS);
  await turnOn(page, "Crowd");
  const picture = () =>
    board(page)
      .locator("canvas")
      .evaluate((canvas) => canvas.toDataURL());
  const crowd = strip(page, "Crowd");
  await expect(verdict(page)).toHaveText("");
  for (let frame = 0; frame < 3; frame++) await expect.poll(picture).not.toBe(await picture());
  const cutOff = async () =>
    Number((await crowd.textContent()).match(/(\d+) units? cut off/)?.[1] ?? 0);
  await clickCell(page, [3, 1]);
  await dragCells(page, [3, 4], [3, 5]);
  await expect.poll(cutOff).toBeGreaterThan(0);
  await button(page, "Pause the crowd").click();
  await nextPaint(page);
  const stranded = await cutOff();
  await dragCells(page, [6, 2], [1, 3]);
  await expect.poll(cutOff).toBe(200 - stranded);
  await button(page, "Move the crowd").click();
  await clickCell(page, [3, 1]);
  await expect(crowd).toContainText("Drag the goal");

  await inPopover(page, "Rules", (rules) =>
    rules.getByRole("switch", { name: "Fewest turns" }).check(),
  );
  await expect(crowd).toContainText("This does not work with fewest turns.");
  await inPopover(page, "Rules", (rules) =>
    rules.getByRole("switch", { name: "Fewest turns" }).uncheck(),
  );
  await expect(crowd).toContainText("Drag the goal");
  await expectAccessible(page);
  const link = await sharedLink(page);
  await button(page, "Hide the crowd").click();
  await expect(verdict(page)).toContainText("4 moves");
  await page.goto("about:blank");
  await open(page, link);
  await expect(page.getByRole("spinbutton", { name: "Units" })).toHaveValue("200");
});

test("the copied code finds what the board shows", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await openRows(page, GAPS, { size: 2 });
  await expect(verdict(page)).toContainText("12 moves");
  await button(page, "Share").click();
  await openTab(page, "Maze and code");
  await button(page, "Copy as code").click();
  const copied = () => page.evaluate(() => navigator.clipboard.readText());
  await expect.poll(copied).toContain("mazewright/solve");
  const printed = execFileSync(process.execPath, ["--input-type=module"], {
    input: await copied(),
    env: { NO_COLOR: "1" },
  });
  expect(String(printed)).toMatch(/^found 12 /);
});
