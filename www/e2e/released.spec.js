// All that users stored with earlier releases opens whole.

import { readFileSync } from "node:fs";
import { parse } from "mazewright";
import { openFile, sharedLink } from "./files-support.js";
import { storedNames } from "./storage-support.js";
import { button, expect, open, test, verdict } from "./support.js";

const FOLDER = "testdata/released/107e3b0";
const json = (name) => JSON.parse(readFileSync(`${FOLDER}/${name}`, "utf8"));
const [MAZES, STORAGE] = [json("expected.json"), json("local-storage.json")];

async function expectShown(page, { width, height, weights, start, goals, ...maze }, setup) {
  await expect(verdict(page)).toHaveText(maze.verdict);
  const shown = parse(await sharedLink(page));
  const { grid } = shown;
  expect([grid.width, grid.height, [...grid.weights()]]).toEqual([width, height, weights]);
  expect(shown).toMatchObject({ start, goals, setup });
}

const fillStorage = async (page, entries) => {
  await open(page);
  await page.evaluate((entries) => Object.assign(localStorage, entries) && null, entries);
  await page.reload();
};

for (const [at, maze] of MAZES.entries()) {
  test(`the link and the file of "${maze.name}" open whole`, async ({ page }) => {
    await open(page, `./${maze.fragment}`);
    await expectShown(page, maze, maze.setup);

    await open(page);
    const file = `${FOLDER}/${at + 1}.mazewright`;
    await openFile(page, file);
    await expect(page).toHaveTitle(
      `${parse(readFileSync(file)).setup.name || at + 1} · Mazewright`,
    );
    const { step } = parse(readFileSync(file)).setup;
    await expectShown(page, maze, { ...maze.setup, step });
  });
}

test("the browser's storage moves whole, and once @firefox", async ({ page }) => {
  await fillStorage(page, STORAGE);
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await expect(page).toHaveTitle("Race · Mazewright");
  for (const maze of MAZES) {
    await button(page, "My mazes").click();
    await page.getByRole("listitem").getByRole("button").getByText(maze.name).click();
    await expect(page).toHaveTitle(`${maze.name} · Mazewright`);
    await expectShown(page, maze, { ...maze.setup, step: 0 });
  }
  expect(await page.evaluate(() => Object.keys(localStorage).sort())).toEqual([
    "mazewright.theme",
    "mazewright.welcome",
  ]);

  // A tab of the old release, still open, writes its keys again: one unchanged and one edited.
  const [key] = Object.keys(STORAGE);
  const edited = { ...JSON.parse(STORAGE[key]), name: "Edited", savedAt: 1 };
  await fillStorage(page, { ...STORAGE, [key]: JSON.stringify(edited) });
  const names = [...MAZES.map(({ name }) => name).reverse(), "Edited"];
  await expect.poll(() => storedNames(page)).toEqual(names);
});

test("an old record that cannot be read stays where it is, and stops no other", async ({
  page,
}) => {
  await fillStorage(page, { ...STORAGE, "mazewright.maze.torn": '{"version":1,"na' });
  await expect(
    page.getByText("1 maze from an earlier visit could not be brought back"),
  ).toBeVisible();
  expect(await storedNames(page)).toHaveLength(3);
  expect(await page.evaluate(() => localStorage["mazewright.maze.torn"])).toBe('{"version":1,"na');
});
