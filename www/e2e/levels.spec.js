import { readFileSync } from "node:fs";
import { generate, parse } from "mazewright";
import { downloaded, howItWasRead, shownMaze } from "./files-support.js";
import { button, dropFiles, expect, open, openTab, test } from "./support.js";

const levels = (...names) =>
  Object.fromEntries(
    names.map((name) => [
      name,
      readFileSync(new URL(`../../testdata/levels/${name}`, import.meta.url)),
    ]),
  );

test.beforeEach(({ page }) => open(page));

test("files that go together open in any order, and a missing one is named", async ({ page }) => {
  await dropFiles(page, levels("office.yaml"));
  await expect(page.getByRole("dialog")).toContainText("is in office.pgm.");
  await page.keyboard.press("Escape");
  await dropFiles(page, levels("office.pgm", "office.yaml"));
  await expect(howItWasRead(page)).toContainText("Occupied");

  await dropFiles(page, levels("keep.tmx"));
  await expect(page.getByRole("dialog")).toContainText("is in keep.tsx.");
  await button(page, "layer “Keep/World”").click();
  await expect(howItWasRead(page)).toContainText("Keep/World");

  await dropFiles(page, levels("keep.tsx", "keep.tmx"));
  await expect(howItWasRead(page)).toContainText("by tile properties");
  const { weights, start, goals } = await shownMaze(page);
  expect([weights[14], start, goals]).toEqual([5, [1, 1], [[4, 1]]]);
});

test("an exported PNG or SVG opens whole", async ({ page }) => {
  for (const [width, format] of [
    [15, "png"],
    [17, "svg"],
  ]) {
    const { grid, start, goals } = generate({ generator: "terrain", width, height: 9, seed: 1 });
    const { bytes } = grid.export({ format, start, goals });
    await dropFiles(page, { [`maze.${format}`]: Buffer.from(bytes) });
    await expect(howItWasRead(page)).toContainText(`${width}×9`);
    expect(await shownMaze(page)).toMatchObject({ weights: [...grid.weights()], start, goals });
  }
});

test("a missing file can be added by itself", async ({ page }) => {
  await dropFiles(page, levels("cellar.ldtk"));
  await page.getByRole("combobox", { name: "Maze number" }).selectOption({ label: "2 / 2" });
  const chooser = page.waitForEvent("filechooser");
  await button(page, "Choose that file").click();
  const [[name, buffer]] = Object.entries(levels("deep.ldtkl"));
  await (await chooser).setFiles({ name, buffer, mimeType: "application/json" });
  await expect(howItWasRead(page)).toContainText("Drag the start");
  expect((await shownMaze(page)).rows).toEqual(["######", "#..#.#", "#....#", "######"]);
});

test("an exported picture carries the rules", async ({ page }) => {
  const { grid, start, goals } = generate({ width: 9, height: 9, seed: 1 });
  const rules = { moves: 8, corners: "cut" };
  await dropFiles(page, { "a.mazewright": Buffer.from(grid.toFile({ start, goals, ...rules })) });
  await expect(howItWasRead(page)).toContainText("9×9");
  await button(page, "Share").click();
  await openTab(page, "Maze and code");
  const { bytes } = await downloaded(page, () => button(page, "Download").click());
  expect(parse(bytes).setup).toMatchObject(rules);
});
