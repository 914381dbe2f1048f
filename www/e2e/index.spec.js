import { generate } from "mazewright";
import { LIGHT } from "../src/board/themes.ts";
import {
  button,
  cellPosition,
  chooseAlgorithm,
  clickCell,
  colourAt,
  coloursAt,
  dropFiles,
  expect,
  expectAccessible,
  open,
  settled,
  test,
  verdict,
} from "./support.js";

const strip = (page) => page.getByRole("region", { name: "Index", exact: true });
const progress = (page) => page.getByRole("progressbar", { name: "Building the index" });

test("the index shows its graph, and is built again after an edit", async ({ page }) => {
  await open(page);
  await chooseAlgorithm(page, "index");
  await expect(strip(page)).toContainText("Index of 15 corners");
  await expect(verdict(page)).toContainText("14 moves");
  await expectAccessible(page);

  // A corner that the path does not pass.
  await page.keyboard.press("Home");
  await expect.poll(() => colourAt(page, [4, 2])).toBe(LIGHT.graph);
  await strip(page).getByRole("switch", { name: "Show graph" }).uncheck();
  await expect.poll(() => colourAt(page, [4, 2])).toBe(LIGHT.floor);

  await clickCell(page, [5, 1]);
  await expect(strip(page)).toContainText("Index of 16 corners");
  await clickCell(page, [1, 2]);
  await clickCell(page, [2, 1]);
  await expect(verdict(page)).toContainText("No path");
});

test("on mud the index shows its landmarks, and the steps of the search that they guide", async ({
  page,
}) => {
  const { grid, start, goals } = generate({ generator: "terrain", width: 24, height: 16, seed: 2 });
  await open(page);
  const file = grid.toFile({ start, goals, panes: [{ algorithm: "index" }] });
  await dropFiles(page, { "mud.mazewright": Buffer.from(file) });
  await expect(strip(page)).toContainText(/Index of \d+ landmarks/);
  const { cost } = grid.solve(start, goals, { algorithm: "dijkstra" });
  await expect(verdict(page)).toContainText(String(cost));
  const lit = page.getByRole("list", { name: "Pseudocode" }).locator("[aria-current]");
  await expect(lit).toContainText("if cell is goal");
  await expectAccessible(page);

  await page.keyboard.press("Home");
  const cells = Array.from({ length: 24 * 16 }, (_, at) => [at % 24, Math.floor(at / 24)]);
  const marked = async () => (await coloursAt(page, cells)).includes(LIGHT.graph);
  await expect.poll(marked).toBe(true);
  await strip(page).getByRole("switch", { name: "Show landmarks" }).uncheck();
  await expect.poll(marked).toBe(false);
});

test("a large maze is built with progress, and a dragged goal builds nothing", async ({ page }) => {
  const options = { generator: "scatter", width: 180, height: 120, seed: 3 };
  await open(page);
  await chooseAlgorithm(page, "astar");
  await button(page, "Generate").click();
  const dialog = page.getByRole("dialog", { name: "Generate a maze" });
  await dialog.getByRole("radio", { name: "scatter" }).check();
  await dialog.getByRole("switch").uncheck();
  for (const name of ["width", "height", "seed"]) {
    await dialog.getByRole("spinbutton", { name }).fill(String(options[name]));
  }
  await dialog.getByRole("button", { name: "Generate" }).click();
  await expect(dialog).toBeHidden();

  await page.evaluate(() => {
    window.shares = [];
    const note = () => window.shares.push(document.querySelector(".index-strip progress")?.value);
    const changes = { subtree: true, childList: true, attributes: true };
    new MutationObserver(note).observe(document.body, changes);
  });
  const takeShares = () => page.evaluate(() => window.shares.splice(0).filter((at) => at >= 0));
  await chooseAlgorithm(page, "index");
  await expect(strip(page)).toContainText("Index of");
  await expect(progress(page)).toBeHidden();
  expect((await takeShares()).some((share) => share > 0 && share < 1)).toBe(true);
  await settled(page);

  const { grid, start, goals } = generate(options);
  const stops = [...Array(60).keys()]
    .map((at) => [170 - 2 * at, 110 - at])
    .filter((cell) => grid.get(cell) > 0 && grid.solve(start, cell).status === "found")
    .slice(0, 8);
  expect(stops).toHaveLength(8);
  await page.mouse.move(...(await cellPosition(page, goals[0])));
  await page.mouse.down();
  for (const cell of stops) {
    await page.mouse.move(...(await cellPosition(page, cell)));
    const { moves } = grid.solve(start, cell, { algorithm: "bfs" });
    await expect(verdict(page)).toContainText(`${moves} moves`);
  }
  await page.mouse.up();
  expect(await takeShares()).toEqual([]);
});
