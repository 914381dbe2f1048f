import { generate, parse } from "mazewright";
import {
  downloaded,
  howItWasRead,
  openFile,
  rowsOf,
  sample,
  sharedLink,
  shownMaze,
} from "./files-support.js";
import {
  button,
  chooseAlgorithm,
  dropFiles,
  expect,
  expectAccessible,
  open,
  openTab,
  placement,
  settled,
  test,
  timeline,
  verdict,
} from "./support.js";

test.beforeEach(({ page }) => open(page));

test("a copied link opens exactly that moment", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await chooseAlgorithm(page, "astar");
  await settled(page);
  await timeline(page).fill("7");
  await page.keyboard.press("+");
  const { scale } = await placement(page);
  await button(page, "Copy link").click();
  await expect(page.getByText("Link copied.")).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(link.split("#")[1].length).toBeLessThan(120);

  const other = await context.newPage();
  await open(other, link);
  await expect(other.getByRole("combobox", { name: "Algorithm" })).toHaveValue("astar");
  await expect(timeline(other)).toHaveValue("7");
  expect((await placement(other)).scale).toBeCloseTo(scale, 0);
  expect(await sharedLink(other)).toBe(link);
});

test("a link of the first version opens whole", async ({ page }) => {
  await page.goto("about:blank");
  await open(
    page,
    "./#v=1&z=10.10&s=1.1&g=8.8&r=8~cut&p=astar~~~1500000&p=bfs~LDRU&w=m~race&t=5&c=eNpjZLiROj390c7lsz3-MDIAAC8-Bl8",
  );
  await expect(page.getByRole("application")).toHaveCount(2);
  await expect(timeline(page)).toHaveValue("5");
  const { setup, start } = parse(await sharedLink(page));
  expect([start, setup.moves, setup.corners]).toEqual([[1, 1], 8, "cut"]);
  expect(setup.panes).toMatchObject([
    { algorithm: "astar", heuristicWeight: 1.5 },
    { algorithm: "bfs", order: "LDRU" },
  ]);
});

test("a link that is cut short says so", async ({ page }) => {
  const link = await sharedLink(page);
  for (const cut of [
    link.slice(0, -3),
    link.slice(0, link.indexOf("&c=")),
    link.slice(0, link.indexOf("#") + 3),
  ]) {
    await page.goto("about:blank");
    await open(page, cut);
    await expect(page.getByRole("alert")).toContainText("cut short");
    await expect(verdict(page)).toContainText("22 moves");
  }
});

test("an embedded link hides the chrome and stores nothing", async ({ page }) => {
  await button(page, "Share").click();
  await page.getByRole("switch", { name: "Embed" }).check();
  await expect(page.getByRole("textbox", { name: "HTML to embed" })).toHaveValue(
    /^<iframe src="http/,
  );
  await expectAccessible(page);
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  await page.goto("about:blank");
  await open(page, link);
  await expect(button(page, "Play")).toBeVisible();
  await expect(button(page, "Share")).toBeHidden();
  // That key is the one that `open` sets.
  expect(await page.evaluate(() => Object.keys(localStorage))).toEqual(["mazewright.welcome"]);
});

test("a maze too big for a link is offered as a file, which opens again", async ({ page }) => {
  const { grid, start, goals } = generate({
    generator: "scatter",
    width: 600,
    height: 500,
    seed: 1,
  });
  await dropFiles(page, { "field.txt": Buffer.from(grid.export({ start, goals }).bytes) });
  await expect(howItWasRead(page)).toContainText("600×500");
  await button(page, "Copy link").click();
  await expect(page.getByRole("dialog")).toContainText("too big for a link");
  const { name, bytes } = await downloaded(page, () => button(page, "Save as a file").click());
  expect(name).toBe("field.mazewright");
  expect(Buffer.from(parse(bytes).grid.weights()).equals(grid.weights())).toBe(true);

  await page.keyboard.press("Escape");
  await button(page, "Take back").click();
  await chooseAlgorithm(page, "dfs");
  await dropFiles(page, { [name]: bytes });
  await expect(page.getByRole("combobox", { name: "Algorithm" })).toHaveValue("astar");
});

test("each export reads back, or says what it leaves out", async ({ page }) => {
  await openFile(page, sample("weighted-digits.txt"));
  await expect(howItWasRead(page)).toContainText("numbers are costs");
  const shown = await shownMaze(page);
  await button(page, "Share").click();
  await openTab(page, "Maze and code");
  const exported = async (format) => {
    await page.getByRole("combobox", { name: "Format" }).selectOption(format);
    return (await downloaded(page, () => button(page, "Download").click())).bytes;
  };
  for (const format of ["c", "java", "python", "ascii", "csv"]) {
    const { grid, start, goals } = parse(await exported(format));
    expect({ rows: rowsOf(grid), weights: [...grid.weights()], start, goals }).toEqual(shown);
  }
  expect(rowsOf(parse(await exported("map")).grid)).toEqual(shown.rows);
  await expect(page.getByRole("dialog")).toContainText("This format has no weights");
  expect(rowsOf(parse(await exported("png")).grid)).toEqual(shown.rows);

  expect(String(await exported("svg"))).not.toContain("<polyline");
  await page.getByRole("switch", { name: "Show the solution" }).check();
  await page.getByRole("textbox", { name: "Heading" }).fill("<b>Week 3</b> & more");
  const drawing = await page.evaluate(
    (text) => {
      const svg = new DOMParser().parseFromString(text, "image/svg+xml");
      return [svg.querySelector("text").textContent, svg.querySelectorAll("polyline").length];
    },
    String(await exported("svg")),
  );
  expect(drawing).toEqual(["<b>Week 3</b> & more", 1]);
});
