// What the page says about a search is so, whatever the maze and the settings.

import { readFileSync } from "node:fs";
import { Grid } from "mazewright";
import { LIGHT } from "../src/board/themes.ts";
import { LESSONS } from "../src/panels/lessons/lessons.ts";
import {
  board,
  button,
  chooseAlgorithm,
  colourAt,
  dropFiles,
  expect,
  expectAccessible,
  inPopover,
  open,
  openTab,
  placement,
  settled,
  test,
  timeline,
  verdict,
} from "./support.js";

const toast = (page) => page.getByRole("region", { name: "Notifications" });

async function openDrawing(page, rows, result) {
  await open(page);
  await dropFiles(page, { "drawing.txt": Buffer.from(rows.join("\n")) });
  await expect(verdict(page)).toContainText(result);
  await settled(page);
}

const useEightMoves = (page) =>
  inPopover(page, /^Rules/, (rules) => rules.getByText("8 ways").click());

async function setWeight(page, weight) {
  await inPopover(page, /^Rules/, async (rules) => {
    await rules.getByRole("spinbutton", { name: "Heuristic weight" }).fill(String(weight));
    await page.keyboard.press("Tab");
  });
}

test.describe("First difference", () => {
  test("finds none between depth first and breadth first in a corridor", async ({ page }) => {
    await openDrawing(page, ["########", "#S....G#", "########"], "5 moves");
    await button(page, "Compare").click();
    await button(page, "First difference").click();
    await expect(toast(page)).toContainText("A and B visit the same cells in the same order.");
  });

  test("goes to where the opening race parts, and says how", async ({ page }) => {
    await open(page);
    await button(page, "Compare").click();
    await button(page, "First difference").click();
    await expect(toast(page)).toContainText(
      "After 2 visits in common, A visits (2,2) at step 3; B visits (2,1) at step 4.",
    );
    await expect(timeline(page)).toHaveValue("4");
  });

  test("does not take a pane that cannot run for one that agrees", async ({ page }) => {
    await open(page);
    await chooseAlgorithm(page, "wall-follower");
    await button(page, "Compare").click();
    await useEightMoves(page);
    await settled(page);
    await button(page, "First difference").click();
    await expect(toast(page)).toContainText("nothing to compare. A: This search cannot run");
    await expect(page.getByRole("table", { name: "Race" }).getByRole("row").nth(1)).toContainText(
      "its rules––",
    );
  });
});

test("a jump in a search that cannot run says so", async ({ page }) => {
  await open(page);
  await chooseAlgorithm(page, "wall-follower");
  await useEightMoves(page);
  await settled(page);
  await button(page, "Jump").click();
  await page.getByText("Next backtrack").click();
  await expect(toast(page)).toHaveText("This search cannot run on this maze under these rules.");
});

test("the caption promises only what the settings leave true", async ({ page }) => {
  const caption = page.locator(".promise");
  await open(page);
  await chooseAlgorithm(page, "astar");
  await expect(caption).toContainText("still finds the cheapest path");
  await setWeight(page, 5);
  await expect(caption).toContainText("may miss the cheapest path");
  await chooseAlgorithm(page, "bi-astar");
  await expect(page.getByRole("note", { name: "What just happened" })).toContainText("too high");
  await chooseAlgorithm(page, "dijkstra");
  await expect(caption).toContainText("Finds the cheapest path");
  await chooseAlgorithm(page, "astar");
  await setWeight(page, 0);
  await expect(caption).toContainText("With no estimate");

  await setWeight(page, 1);
  await inPopover(page, /^Rules/, (rules) =>
    rules.getByRole("combobox", { name: "Heuristic" }).selectOption("manhattan"),
  );
  await expect(caption).toContainText("still finds the cheapest path");
  await useEightMoves(page);
  await expect(caption).toContainText("may miss the cheapest path");
  await chooseAlgorithm(page, "wall-follower");
  await expect(caption).toContainText("cannot run");
});

test("the heat map leaves plain what only a search from the goal has reached", async ({ page }) => {
  await openDrawing(page, ["S..#....", "...#....", "...#...G"], "No path");
  await chooseAlgorithm(page, "dstar-lite");
  await settled(page);
  expect(await colourAt(page, [5, 1])).not.toBe(LIGHT.floor);
  await inPopover(page, "View", (view) => view.getByText("Distance heat map").click());
  await expect(page.getByText("12 cells out of reach")).toBeVisible();
  expect(await colourAt(page, [5, 1])).toBe(LIGHT.floor);
  expect(await colourAt(page, [1, 1])).not.toBe(LIGHT.floor);
});

test("a trace's CSV names its notation, and says where it is cut short", async ({ page }) => {
  const room = ["S....#.", ".....#.", ".....#.", ".....#.", ".....#G"];
  await openDrawing(page, room, "No path");
  await openTab(page, "Path");
  await button(page, "Trace table").click();
  await expect(page.getByText("its first 1,000 steps. The CSV holds up to 10,000.")).toBeVisible();
  const saving = page.waitForEvent("download");
  await button(page, "Save as CSV").click();
  const file = await saving;
  const lines = readFileSync(await file.path(), "utf8")
    .trim()
    .split("\r\n");
  expect(file.suggestedFilename()).toBe("backtrack-trace-first-10000-steps.csv");
  expect(lines).toHaveLength(10_002);
  expect(lines[0]).toMatch(/\(row, col\) from 0.*The order is up, right, down, left/);
  expect(lines.at(-1)).toContain("these are its first 10,000 steps");
});

for (const [locale, firstLine, firstOfBfs, comment] of [
  ["zh-CN", "起点入栈；标记它", /^标记起点/, "先进先出"],
  ["zh-TW", "推入起點；標記它", /^標記起點/, "先進先出"],
]) {
  test.describe(locale, () => {
    test.use({ locale });
    test("the pseudocode is in the reader's language", async ({ page }) => {
      await open(page);
      await expect(page.locator(".pseudocode code").first()).toHaveText(firstLine);
      // These words are not in the first view.
      await page.locator(".toolbar").getByRole("combobox").first().selectOption("bfs");
      await expect(page.locator(".pseudocode code").first()).toHaveText(firstOfBfs);
      await expect(page.locator(".pseudocode")).toContainText(comment);
    });
  });
}

test.describe("on a 1280×720 screen", () => {
  test.use({ viewport: { width: 1280, height: 720 } });

  test("the counts that the lessons quote are on show", async ({ page }) => {
    await open(page);
    await button(page, "Lessons").click();
    await button(page, LESSONS[0].title[0]).click();
    const tally = page.getByRole("note", { name: "Work done" });
    for (const [index, { title, scenes }] of LESSONS.entries()) {
      if (index > 0) await button(page, "Next lesson").click();
      await expect(page.getByRole("heading", { name: title[0] })).toBeVisible();
      const { maze, settings, rules } = scenes[0];
      const grid = new Grid(maze.width, maze.height, maze.weights);
      for (const [cell, feature] of maze.features) grid.setFeature(cell, feature);
      const { stats } = grid.solve(maze.starts, maze.goals, { ...rules, ...settings });
      const pushes = stats.pushed.toLocaleString("en");
      await expect(tally).toContainText(`Pushes ${pushes} / ${pushes}`);
      await expect(tally).toBeInViewport();
      if (title[0].startsWith("A*")) await expect(tally).toContainText("Cells visited 154");
    }
  });

  test("the lesson on weights shows the mud's prices", async ({ page }) => {
    await page.addInitScript(() => {
      const { fillText } = CanvasRenderingContext2D.prototype;
      window.written = new Set();
      CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
        window.written.add(text);
        fillText.call(this, text, ...place);
      };
    });
    await open(page);
    await button(page, "Lessons").click();
    await button(page, "Weights and Dijkstra").click();
    await expect(page.getByRole("note", { name: "Work done" })).toBeVisible();
    await expect.poll(() => page.evaluate(() => [...window.written])).toContain("×9");
  });
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 } });

  test("four panes take turns while the sheet is open", async ({ page }) => {
    await open(page);
    await page.getByRole("combobox", { name: "Views" }).selectOption("compare");
    await button(page, "Add a pane").click();
    await button(page, "Add a pane").click();
    await expect(page.getByRole("application")).toHaveCount(4);
    await openTab(page, "Inside");
    await button(page, "Show pane C").click();
    await expect(page.getByRole("application")).toHaveCount(1);
    await expect(board(page)).toHaveAccessibleName("Maze C");
    await expect(verdict(page)).toContainText("A*");
    expect((await placement(page)).scale).toBeGreaterThan(15);
    await expectAccessible(page);
    await button(page, "Hide the side panel").click();
    await expect(page.getByRole("application")).toHaveCount(4);
  });
});
