import { LIGHT } from "../src/board/themes.ts";
import {
  button,
  chooseAlgorithm,
  clickCell,
  colourAt,
  expect,
  inPopover,
  open,
  placement,
  settled,
  test,
  timeline,
} from "./support.js";

const cells = (page, pane) =>
  page
    .getByRole("table", { name: "Race" })
    .getByRole("row")
    .nth(pane + 1)
    .getByRole("cell");

test.beforeEach(async ({ page }) => {
  await open(page);
  await button(page, "Compare").click();
  await expect(page.getByRole("application")).toHaveCount(2);
  await settled(page);
});

test("two to four panes share one maze, camera and timeline @firefox", async ({ page }) => {
  await expect(cells(page, 0)).toContainText(["22", "22", "+57.1%"]);
  await expect(cells(page, 1)).toContainText(["14", "14", "best"]);
  await button(page, "Add a pane").click();
  await button(page, "Add a pane").click();
  await expect(button(page, "Add a pane")).toBeDisabled();

  await clickCell(page, [8, 6], 3);
  await settled(page);
  const before = await placement(page);
  await page.keyboard.press("+");
  for (const pane of [0, 1, 2, 3]) {
    expect((await placement(page, pane)).scale).toBeCloseTo(before.scale * 1.5);
  }
  await page.keyboard.press("f");
  for (const pane of [0, 1, 2, 3]) expect(await colourAt(page, [8, 6], pane)).toBe(LIGHT.wall);

  await page.keyboard.press("Home");
  for (const pane of [0, 1, 2, 3]) await expect(cells(page, pane).nth(3)).toHaveText("0");
  await button(page, "Remove pane A").click();
  await expect(page.getByRole("combobox", { name: "Algorithm A" })).toHaveValue("bfs");
});

test("an algorithm races itself in another order, to their first difference", async ({ page }) => {
  await chooseAlgorithm(page, "backtrack", "Algorithm B");
  await button(page, "First difference").click();
  await expect(page.getByText("A and B visit the same cells in the same order.")).toBeVisible();

  await inPopover(page, "Settings of pane B", (settings) =>
    settings.getByRole("combobox", { name: "Direction order" }).selectOption("DRUL"),
  );
  await expect(page.getByRole("rowheader", { name: "down, right, up, left" })).toBeVisible();
  await button(page, "First difference").click();
  // Both push the start, and then one goes right and the other down.
  await expect(timeline(page)).toHaveValue("2");

  await button(page, "Differences").click();
  await expect.poll(() => colourAt(page, [2.3, 1.3], 0)).toBe(LIGHT.only);
  expect(await colourAt(page, [1.3, 2.3], 1)).toBe(LIGHT.only);
  expect(await colourAt(page, [2.3, 1.3], 1)).toBe(LIGHT.floor);
});
