import { readFileSync } from "node:fs";
import { generate } from "mazewright";
import { howItWasRead, shownMaze } from "./files-support.js";
import { button, dropFiles, expect, open, test } from "./support.js";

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
  await expect(page.getByText("It needs office.pgm.")).toBeVisible();
  await dropFiles(page, levels("office.pgm", "office.yaml"));
  await expect(howItWasRead(page)).toContainText("Occupied");

  await dropFiles(page, levels("keep.tmx"));
  await expect(page.getByRole("dialog")).toContainText("It needs keep.tsx.");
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
