// Timings are labelled with what was measured, and nothing but a finished run displaces them.

import {
  chooseScenario,
  exportedCsv,
  level,
  openCompareTab,
  rows,
  runQueries,
  SLOW,
  scoreOf,
} from "./measuring-support.js";
import {
  button,
  chooseAlgorithm,
  dropFiles,
  expect,
  inPopover,
  open,
  test,
  verdict,
} from "./support.js";

const runs = (page) => rows(page, "Query times");
const staleMark = (page) => page.getByText("have changed since");

async function finishRun(page, algorithm) {
  await runQueries(page, algorithm);
  await expect(button(page, "Cancel")).toHaveCount(0, SLOW);
}

async function useWeightedAstar(page) {
  await chooseAlgorithm(page, "astar", "Algorithm A");
  await inPopover(page, "Settings of pane A", async (settings) => {
    await settings.getByRole("spinbutton", { name: "Heuristic weight" }).fill("2");
    await page.keyboard.press("Tab");
  });
}

test("a run is named, and exported, with just the settings that it read", async ({ page }) => {
  await openCompareTab(page, "Many queries");
  await useWeightedAstar(page);
  await finishRun(page, "astar");
  await finishRun(page, "dijkstra");
  await expect(runs(page)).toContainText([/A\* · h × 2\s*200 queries/, /Dijkstra\s*200 queries/]);
  const settings = (await exportedCsv(page)).map((row) =>
    [row.algorithm, row.moves, row.heuristic, row.heuristic_weight].join(),
  );
  expect([...new Set(settings)]).toEqual(["astar,4,manhattan,2", "dijkstra,4,,"]);

  await expect(staleMark(page)).toHaveCount(0);
  await page.getByRole("spinbutton", { name: "Seed" }).fill("2");
  await page.keyboard.press("Tab");
  await expect(staleMark(page)).toBeVisible();
});

test("a malformed scenario and a cancelled run leave the runs and the rules alone", async ({
  page,
}) => {
  await openCompareTab(page, "Many queries");
  await finishRun(page, "bfs");
  const before = await runs(page).allInnerTexts();
  await chooseScenario(page, "version 1\nnonsense\n");
  await expect(page.getByRole("alert")).toContainText("Line 2");
  expect(await runs(page).allInnerTexts()).toEqual(before);
  await expect(staleMark(page)).toHaveCount(0);
  await expect(page.getByText("Rules · 4 ways")).toHaveCount(1);

  await page.getByRole("spinbutton", { name: "Random pairs" }).fill("10000");
  await button(page, "Run queries").click();
  await expect(runs(page)).toContainText(["of 10,000 queries"]);
  await button(page, "Cancel").click();
  await expect(page.getByText("That run did not finish")).toBeVisible();
  expect(await runs(page).allInnerTexts()).toEqual(before);
});

test("a scenario is not run on the next maze", async ({ page }) => {
  await open(page);
  const files = level();
  await dropFiles(page, files);
  await expect(runs(page)).toContainText(["40 as published"], SLOW);
  await dropFiles(page, { "other.map": files["keep.map"] });
  await expect(page.getByRole("spinbutton", { name: "Random pairs" })).toBeVisible();
  await expect(staleMark(page)).toBeVisible();
  await finishRun(page, "astar");
  await expect(runs(page)).toHaveText([/200 queries(?!.*published)/]);
});

test("the scoreboard survives a double click and a cancel, and shows the search that it timed", async ({
  page,
}) => {
  await openCompareTab(page, "Scoreboard");
  await useWeightedAstar(page);
  await button(page, "Time them all").dblclick();
  const conclusion = page.locator(".notice.success");
  await expect(conclusion).toContainText("cheapest path (14)", SLOW);
  const before = await rows(page, "Scores").allInnerTexts();

  await button(page, "Time them all").click();
  await expect(conclusion).toHaveCount(0);
  await button(page, "Cancel").dblclick();
  await expect(conclusion).toBeVisible();
  expect(await rows(page, "Scores").allInnerTexts()).toEqual(before);

  await scoreOf(page, "A*").getByRole("button").click();
  await expect(page.getByRole("table", { name: "Race" })).not.toContainText("h × 2");
  await expect(verdict(page)).toHaveText("A* · 14 moves (15 cells). This is the shortest.");
});
