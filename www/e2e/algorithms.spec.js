import { algorithms } from "mazewright";
import { LIGHT } from "../src/board/themes.ts";
import {
  button,
  chooseAlgorithm,
  clickCell,
  colourAt,
  coloursAt,
  dragCells,
  expect,
  expectAccessible,
  inPopover,
  open,
  settled,
  test,
  timeline,
  verdict,
} from "./support.js";

/** A spot in each cell of the opening maze that no line, marker or number covers. */
const spotIn = ([x, y]) => [x + 0.36, y - 0.36];
const CELLS = Array.from({ length: 100 }, (_, at) => [at % 10, Math.floor(at / 10)]);

const walker = (page) => page.getByRole("region", { name: "Walker" });
const heatKey = (page) => page.getByRole("region", { name: "Cost from the start" });

async function litCells(page) {
  const colours = await coloursAt(page, CELLS.map(spotIn));
  return CELLS.filter((_, at) => colours[at] === LIGHT.frontier);
}

test("every algorithm plays from its first step to its path", async ({ page }) => {
  test.slow();
  await open(page);
  const picture = async () => String(await coloursAt(page, CELLS.map(spotIn)));
  for (const { id, promise } of algorithms()) {
    await test.step(id, async () => {
      await chooseAlgorithm(page, id);
      await settled(page);
      const exact = promise === "cheapest" || promise === "fewest-moves";
      await expect(verdict(page)).toContainText(exact ? /^14 moves/ : /^\D*\d+/);
      const [last, steps] = [await picture(), await timeline(page).getAttribute("max")];

      await button(page, "Play").click();
      await expect.poll(picture).not.toBe(last);
      await expect.poll(async () => Number(await timeline(page).inputValue())).toBeGreaterThan(1);
      await timeline(page).press("End");
      await expect(timeline(page)).toHaveValue(steps);
      await expect.poll(picture).toBe(last);
    });
  }
});

test.describe("the walker", () => {
  test.beforeEach(async ({ page }) => {
    await open(page);
    await chooseAlgorithm(page, "dstar-lite");
    // Paused before its first move.
    await button(page, "Walk").evaluate(async (walk) => {
      walk.click();
      await new Promise(requestAnimationFrame);
      walk.click();
    });
    await expect(walker(page)).toContainText("14 moves to go");
  });

  test("goes round a wall dropped in its way, and only the repair lights up", async ({ page }) => {
    expect(await litCells(page)).toEqual([]);
    await clickCell(page, [5, 7]);
    await expect(walker(page)).toContainText(/\d+ moves to go. Repairing the lit cells took \d+/);
    await expect(walker(page)).toContainText("16 moves");
    const lit = await litCells(page);
    expect(lit).toContainEqual([5, 6]);
    expect(lit).not.toContainEqual([6, 8]);
    await expectAccessible(page);

    await button(page, "Walk on").click();
    await expect(walker(page)).toContainText("Arrived in 16 moves", { timeout: 40_000 });
    await button(page, "End the walk").click();
    await expect(verdict(page)).toContainText("16 moves");
  });

  test("waits while it is sealed in, and walks on when the way opens", async ({ page }) => {
    await clickCell(page, [3, 5]);
    await expect(walker(page)).toContainText("No path from here");
    await button(page, "Walk on").click();
    await button(page, "Undo").click();
    await expect(walker(page)).toContainText("Arrived in 14 moves", { timeout: 40_000 });
  });

  test("leaves when the search is stepped through", async ({ page }) => {
    await button(page, "Step back").click();
    await expect(button(page, "Walk")).toBeVisible();
    await expect(verdict(page)).toContainText("14 moves");
  });
});

test("the heat map follows the start and the walls", async ({ page }) => {
  const NEAREST = "#fff6b8";
  await open(page);
  await inPopover(page, "View", (view) =>
    view.getByRole("switch", { name: "Distance heat map" }).check(),
  );
  await expect(heatKey(page)).toContainText(/0\s+\d+/);
  expect(await colourAt(page, spotIn([1, 1]))).toBe(NEAREST);
  await expectAccessible(page);

  await dragCells(page, [1, 1], [8, 1]);
  await expect.poll(() => colourAt(page, spotIn([8, 1]))).toBe(NEAREST);
  await clickCell(page, [8, 3]);
  await expect(heatKey(page)).toContainText(/0\s+1\s+\d+ cells out of reach/);

  await button(page, "Hide the heat map").click();
  await expect.poll(() => colourAt(page, spotIn([1, 1]))).toBe(LIGHT.floor);
});
