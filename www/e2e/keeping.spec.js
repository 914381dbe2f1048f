import { generate } from "mazewright";
import { howItWasRead, paste, sharedLink, shownMaze } from "./files-support.js";
import {
  button,
  chooseAlgorithm,
  clickCell,
  dropFiles,
  expect,
  expectAccessible,
  open,
  settled,
  test,
  verdict,
} from "./support.js";

const CORRIDOR = "#######\n#S...G#\n#.....#\n#######";

const stored = (page) =>
  page.evaluate(() =>
    Object.keys(localStorage)
      .filter((key) => key.startsWith("mazewright.maze."))
      .map((key) => JSON.parse(localStorage[key])),
  );

/** Toggles a cell and gives the maze that results. */
async function draw(page, cell) {
  await clickCell(page, cell);
  return shownMaze(page);
}

async function reloaded(page) {
  await page.reload();
  return shownMaze(page);
}

test("the drawing and its settings survive a reload and a crash", async ({ page, context }) => {
  await open(page);
  await chooseAlgorithm(page, "dijkstra");
  const drawn = await draw(page, [4, 1]);
  expect(drawn.rows[1]).toBe("#..##..#.#");
  expect(await reloaded(page)).toEqual(drawn);
  await expect(page.getByRole("combobox", { name: "Algorithm" })).toHaveValue("dijkstra");
  await expect(button(page, "Undo")).toBeDisabled();

  const last = await draw(page, [5, 1]);
  const crashed = page.waitForEvent("crash");
  (await context.newCDPSession(page)).send("Page.crash").catch(() => {});
  await crashed;
  const next = await context.newPage();
  await open(next);
  expect(await shownMaze(next)).toEqual(last);
});

test("a large maze survives a reload straight after it is opened", async ({ page }) => {
  await open(page);
  const { grid, start, goals } = generate({ width: 801, height: 601, seed: 2 });
  await dropFiles(page, { "large.txt": Buffer.from(grid.export({ start, goals }).bytes) });
  await expect(howItWasRead(page)).toContainText("801×601");
  await page.reload();
  await expect(verdict(page)).toContainText(
    `${grid.solve(start, goals).moves.toLocaleString("en")} moves`,
  );
});

test("a link never overwrites the drawing, even when it is drawn on", async ({ page }) => {
  await open(page);
  await paste(page, CORRIDOR);
  await expect(howItWasRead(page)).toBeVisible();
  const link = await sharedLink(page);
  await button(page, "Undo").click();
  await expect(howItWasRead(page)).toBeHidden();
  const own = await draw(page, [4, 1]);

  for (const arrive of [
    () => page.goto(link),
    () => page.goto("about:blank").then(() => page.goto(link)),
  ]) {
    await arrive();
    await expect(verdict(page)).toContainText("4 moves");
    await expectAccessible(page);
    await draw(page, [3, 1]);
    expect(page.url()).not.toContain("#");
    await button(page, "Back to my drawing").click();
    await expect(button(page, "Back to my drawing")).toBeHidden();
    expect(await shownMaze(page)).toEqual(own);
  }
  expect(await reloaded(page)).toEqual(own);
  expect(await stored(page)).toHaveLength(3);
});

test("a second tab draws on a copy @firefox", async ({ page, context }) => {
  await open(page);
  const first = await draw(page, [4, 1]);
  const other = await context.newPage();
  await open(other);
  expect(await shownMaze(other)).toEqual(first);
  const second = await draw(other, [6, 2]);
  expect(second).not.toEqual(first);
  expect(await reloaded(page)).toEqual(first);
  expect(await reloaded(other)).toEqual(second);
});

test("mazes are named, kept through an import, reopened, deleted and restored", async ({
  page,
}) => {
  await open(page);
  const homework = await draw(page, [4, 1]);
  await button(page, "My mazes").click();
  await page.getByRole("textbox", { name: "Name of this maze" }).fill("<i>作业</i>");
  await page.keyboard.press("Escape");
  await paste(page, CORRIDOR);
  await expect(howItWasRead(page)).toBeVisible();
  await draw(page, [3, 1]);
  await page.reload();

  await button(page, "My mazes").click();
  await expect(page.getByRole("list", { name: "Other mazes" })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole("button", { name: /^<i>作业<\/i>/ }).click();
  await expect(page.getByRole("dialog")).toBeHidden();
  expect(await shownMaze(page)).toEqual(homework);
  await button(page, "My mazes").click();
  await button(page, "Delete Pasted maze").click();
  expect(await stored(page)).toHaveLength(1);
  await button(page, "Restore").click();
  await expect(button(page, "Delete Pasted maze")).toBeVisible();
});

test("the stored form of the first version opens whole", async ({ page }) => {
  const file =
    "mazewright 1\nsize=10.10\nstart=1.1\ngoal=8.8\nrules=8~cut\npane=astar\npane=bfs\ncells=eNpjZLiROj390c7lsz3-MDIAAC8-Bl8\n";
  const record = { version: 1, name: "Old", width: 10, height: 10, savedAt: 1700000000000, file };
  await page.addInitScript((text) => {
    localStorage["mazewright.maze.old"] ??= text;
  }, JSON.stringify(record));
  await open(page);
  await expect(page.getByRole("combobox", { name: "Algorithm" })).toHaveValue("astar");
  await clickCell(page, [4, 1]);
  await clickCell(page, [4, 1]);
  await settled(page);
  expect(await stored(page)).toEqual([{ ...record, savedAt: expect.any(Number) }]);
  expect((await stored(page))[0].savedAt).toBeGreaterThan(record.savedAt);
});

test("with storage blocked, the page works and says that it is not saving", async ({ page }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("denied", "SecurityError");
    };
    for (const name of ["localStorage", "sessionStorage"])
      Object.defineProperty(window, name, { get });
  });
  await open(page);
  expect((await draw(page, [4, 1])).rows[1]).toBe("#..##..#.#");
  await expectAccessible(page);
  await button(page, "Not saving").click();
  await expect(page.getByRole("dialog")).toContainText("blocks storage");
});

test("with storage full it says so, and saves again when there is room", async ({ page }) => {
  await open(page);
  await page.evaluate(() => {
    for (let size = 1 << 22, key = 0; size > 0; ) {
      try {
        localStorage.setItem(`filler${key++}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await clickCell(page, [4, 1]);
  await expect(page.getByText("storage is full")).toBeVisible();
  await expect(button(page, "Not saving")).toBeVisible();
  await page.evaluate(() => localStorage.clear());
  const drawn = await draw(page, [5, 1]);
  await expect(button(page, "Not saving")).toBeHidden();
  expect(await reloaded(page)).toEqual(drawn);
});
