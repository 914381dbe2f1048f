import { LIGHT } from "../src/board/themes.ts";
import {
  button,
  chooseAlgorithm,
  chooseMenuItem,
  clickCell,
  colourAt,
  dragCells,
  expect,
  inPopover,
  open,
  resize,
  settled,
  test,
  timeline,
  verdict,
} from "./support.js";

const step = async (page) => Number(await timeline(page).inputValue());
const eightWays = (page) =>
  inPopover(page, "Rules", (rules) => rules.getByRole("radio", { name: "8 ways" }).check());

test("every algorithm in the picker solves the opening maze @firefox", async ({ page }) => {
  await open(page);
  const options = page.getByRole("combobox", { name: "Algorithm" }).locator("option");
  const ids = await options.evaluateAll((all) => all.map(({ value }) => value));
  expect(ids.length).toBeGreaterThanOrEqual(19);
  for (const id of ids) {
    await chooseAlgorithm(page, id);
    await settled(page);
    await expect(verdict(page), id).toHaveText(
      /^14 moves .* This is the shortest|The shortest is 14|along the grid is 14|going round/,
    );
  }
});

test("direction order changes the path, and all-paths counts them", async ({ page }) => {
  await open(page);
  await page.getByRole("combobox", { name: "Direction order" }).selectOption("RDLU");
  await expect(verdict(page)).toContainText("16 moves (17 cells). The shortest is 14.");
  await chooseAlgorithm(page, "all-paths");
  await expect(verdict(page)).toContainText("84 paths in all");
});

test("an algorithm that does not fit says so, and offers a way out", async ({ page }) => {
  await open(page);
  await chooseAlgorithm(page, "wall-follower");
  await eightWays(page);
  await expect(page.getByRole("option", { name: "Wall follower · 4 moves only" })).toBeAttached();
  await expect(verdict(page)).toContainText("Wall follower moves in 4 directions only.");
  await button(page, "Use 4 moves").click();
  await expect(button(page, "Rules · 4 ways")).toBeVisible();
  await expect(verdict(page)).not.toContainText("4 directions only");

  await button(page, "Mud").click();
  await clickCell(page, [1, 3]);
  await expect(page.getByRole("option", { name: /^Theta.* · no weights$/ })).toBeAttached();
  await chooseAlgorithm(page, "theta");
  await expect(verdict(page)).toContainText("this maze has weights");
});

test("the corner rule changes the cost", async ({ page }) => {
  await open(page);
  await chooseAlgorithm(page, "astar");
  await chooseMenuItem(page, "More tools", "Clear");
  await dragCells(page, [8, 8], [2, 2]);
  await clickCell(page, [2, 1]);
  await eightWays(page);
  await expect(verdict(page)).toContainText("2 moves (3 cells).");
  await inPopover(page, "Rules", (rules) => rules.getByRole("radio", { name: "Cut" }).check());
  await expect(verdict(page)).toContainText("1 move (2 cells), cost 1.41.");
});

test("a heuristic that overestimates gets the blame for a dearer path", async ({ page }) => {
  await open(page);
  await chooseAlgorithm(page, "astar");
  await chooseMenuItem(page, "More tools", "Clear");
  await dragCells(page, [8, 8], [8, 1]);
  await button(page, "Mud").click();
  await clickCell(page, [4, 1]);
  await expect(verdict(page)).toContainText("9 moves (10 cells). This is the cheapest.");
  await inPopover(page, "Rules", (rules) =>
    rules.getByRole("spinbutton", { name: "Heuristic weight" }).fill("10"),
  );
  await expect(verdict(page)).toContainText(
    "cost 11. The cheapest costs 9. The heuristic can overestimate",
  );
});

test("plays, pauses, steps and scrubs @firefox", async ({ page }) => {
  await open(page);
  const total = await step(page);
  await page.keyboard.press("Home");
  await expect(timeline(page)).toHaveValue("0");
  expect(await colourAt(page, [8, 5])).toBe(LIGHT.floor);
  await expect(verdict(page)).toContainText("22 moves");

  await button(page, "Step forward").click();
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press(".");
  await button(page, "Step back").click();
  await expect(timeline(page)).toHaveValue("2");

  await button(page, "Play").click();
  await expect.poll(() => step(page)).toBeGreaterThan(4);
  await button(page, "Pause").click();
  await timeline(page).fill("10");
  await expect(timeline(page)).toHaveAttribute("aria-valuetext", `Step 10 of ${total}`);

  await page.getByRole("combobox", { name: "Speed" }).selectOption("100");
  await button(page, "Play").click();
  await expect(timeline(page)).toHaveValue(String(total));
  await expect(button(page, "Play")).toBeVisible();
  expect(await colourAt(page, [8, 5])).toBe(LIGHT.path);
});

test("jumps to a backtrack and to a cell, and says when there is nowhere to go", async ({
  page,
}) => {
  await open(page);
  await page.keyboard.press("b");
  await expect(page.getByText("It does not backtrack after this step.")).toBeVisible();

  await chooseMenuItem(page, "Jump", "When a cell is reached");
  await clickCell(page, [2, 2]);
  await expect(timeline(page)).toHaveValue("3");
  await expect(button(page, "Undo")).toBeDisabled();

  await page.keyboard.press("b");
  await expect.poll(() => step(page)).toBeGreaterThan(3);
});

test("a sealed goal freezes nothing: no path at once, and backtracking still tries @firefox", async ({
  page,
}) => {
  await open(page);
  await chooseMenuItem(page, "More tools", "Clear");
  await resize(page, 12, 12);
  await button(page, "Box").click();
  await dragCells(page, [7, 7], [9, 9]);
  await expect(verdict(page)).toHaveText(/No path exists\. .* still trying/);
  await expect(verdict(page)).toContainText("was still trying after", { timeout: 60_000 });

  const total = async () => Number(await timeline(page).getAttribute("max"));
  const before = await total();
  await button(page, "Keep going").click();
  await expect.poll(total).toBeGreaterThan(before);
  await chooseAlgorithm(page, "bfs");
  await expect(verdict(page)).toContainText("Walls cut the goal off");
});

test("a worker killed mid-run is replaced, with the maze intact", async ({ page }) => {
  await page.addInitScript(() => {
    window.workers = [];
    window.Worker = class extends Worker {
      constructor(...args) {
        super(...args);
        window.workers.push(this);
      }
    };
  });
  await open(page);
  await clickCell(page, [3, 1]);
  await settled(page);
  const answer = await verdict(page).textContent();
  await page.getByRole("combobox", { name: "Speed" }).selectOption("1");
  await button(page, "Play").click();
  await expect(timeline(page)).toHaveValue("1");

  const killed = await page.evaluate(
    () => window.workers.map((worker) => worker.terminate()).length,
  );
  await expect.poll(() => step(page)).toBeGreaterThan(3);
  expect(await page.evaluate(() => window.workers.length)).toBeGreaterThan(killed);
  await button(page, "Go to the end").click();
  await expect(verdict(page)).toHaveText(answer);
  await expect.poll(() => colourAt(page, [3, 1])).toBe(LIGHT.path);
  await button(page, "Undo").click();
  await expect(verdict(page)).toContainText("22 moves");
});
