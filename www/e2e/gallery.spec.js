import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { DARK, LIGHT } from "../src/board/themes.ts";
import { paste } from "./files-support.js";
import { diagnosis, FIRST_RUN, output, source } from "./program-support.js";
import {
  board,
  button,
  chooseAlgorithm,
  clickCell,
  expect,
  expectAccessible,
  open,
  settled,
  test,
  timeline,
  verdict,
} from "./support.js";

const cards = (page) => page.getByRole("dialog").getByRole("listitem");
const caption = (page) => page.locator(".origin");
const algorithm = (page) => page.getByRole("combobox", { name: "Algorithm", exact: true });
const moves = async (page) => Number((await verdict(page).textContent()).match(/(\d+) moves/)[1]);

async function choose(page, title) {
  await button(page, "Examples").click();
  await cards(page).getByRole("button", { name: title }).click();
  await expect(caption(page)).toContainText(title);
}

async function expectSolvedBy(page, id) {
  await expect(algorithm(page)).toHaveValue(id);
  await expect(verdict(page)).toContainText(/\d moves/);
}

/** For each card: a colour of the search that its thumbnail must have, and what it must open. */
const CLAIMS = {
  "A wave through caves": ["frontier", (page) => expectSolvedBy(page, "bfs")],
  "A race": [
    "path",
    async (page) => {
      const row = (name) => page.getByRole("row", { name });
      const visited = async (name) =>
        Number((await row(name).getByRole("cell").nth(-2).textContent()).replace(",", ""));
      for (const name of ["A*", "Dijkstra"]) await expect(row(name)).toContainText("best");
      await expect
        .poll(async () => (await visited("Dijkstra")) / (await visited("A*")))
        .toBeGreaterThan(5);
    },
  ],
  "Keys and doors": ["path", (page) => expect(verdict(page)).toContainText("keys a, b and c")],
  Hexagons: [
    "path",
    async (page) => {
      await expectSolvedBy(page, "bfs");
      await expect(board(page).locator("canvas")).toHaveAttribute("data-cells", "odd-r");
    },
  ],
  "A crowd": [
    "trail",
    (page) => expect(page.getByRole("spinbutton", { name: "Units" })).toHaveValue("500"),
  ],
  "A buggy program": ["path", (page) => expect(source(page)).toContainText("queue.pop()")],
  "A million cells": [
    "path",
    async (page) => {
      await expectSolvedBy(page, "bfs");
      await expect(page.getByText("1,281 × 801")).toBeVisible();
    },
  ],
  "Dead ends": [
    "abandoned",
    async (page) => {
      await expectSolvedBy(page, "dfs");
      await settled(page);
      expect(Number(await timeline(page).getAttribute("max"))).toBeGreaterThan(
        1.5 * (await moves(page)),
      );
    },
  ],
  "Round the mud": [
    "path",
    async (page) => {
      await expect(verdict(page)).toContainText("This is the cheapest");
      const detour = await moves(page);
      await chooseAlgorithm(page, "bfs");
      await expect.poll(() => moves(page)).toBeLessThan(detour - 10);
    },
  ],
  "Meeting halfway": ["frontier", (page) => expectSolvedBy(page, "bi-bfs")],
  "Jump points": ["scanned", (page) => expectSolvedBy(page, "jps")],
  "How far is everything?": [
    undefined,
    (page) => expect(button(page, "Hide the heat map")).toBeVisible(),
  ],
};

/** The colours in each thumbnail, as `#rrggbb`, once all are painted. */
async function thumbnailColours(page) {
  const painted = cards(page).locator("canvas[data-ready=true]");
  await expect(painted).toHaveCount(Object.keys(CLAIMS).length);
  return painted.evaluateAll((canvases) =>
    canvases.map((canvas) => {
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      const [pixels, seen] = [new DataView(data.buffer), new Set()];
      for (let at = 0; at < data.length; at += 4) seen.add(pixels.getUint32(at) >>> 8);
      return [...seen].map((colour) => `#${colour.toString(16).padStart(6, "0")}`).join();
    }),
  );
}

test("each thumbnail shows its search, in the theme of the moment", async ({ page }) => {
  await open(page);
  await button(page, "Examples").click();
  await expect(cards(page).locator("strong")).toHaveText(Object.keys(CLAIMS));
  for (const [colorScheme, palette] of Object.entries({ light: LIGHT, dark: DARK })) {
    await page.emulateMedia({ colorScheme });
    await expect(page.locator("html")).toHaveAttribute("data-theme", colorScheme);
    const colours = await thumbnailColours(page);
    Object.entries(CLAIMS).forEach(([title, [name]], at) => {
      expect(colours[at].includes(palette.wall), title).toBe(true);
      if (name) expect(colours[at].includes(palette[name]), title).toBe(true);
      // The heat map has a ramp in place of any one colour.
      else expect(colours[at].split(",").length, title).toBeGreaterThan(150);
    });
    await expectAccessible(page);
  }
});

test("every example opens as its card says, and the user's draft outlasts them all", async ({
  page,
}) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  const compilers = [];
  page.on("request", (request) => request.url().endsWith(".bin") && compilers.push(request.url()));
  await open(page);
  await button(page, "Generate").click();
  await page.getByRole("dialog").getByRole("button", { name: "Generate", exact: true }).click();
  await expect(caption(page)).toContainText("seed");
  const mine = await page.title();

  for (const [title, [, expectClaim]] of Object.entries(CLAIMS)) {
    await test.step(title, async () => {
      await choose(page, title);
      expect(await button(page, "Pause").count()).toBe(0);
      await expectClaim(page);
    });
  }
  expect(compilers).toEqual([]);
  await button(page, "Back to my maze").click();
  await expect(page).toHaveTitle(mine);
});

test("a maze that is pasted after an example has none of its settings", async ({ page }) => {
  await open(page);
  await choose(page, "A crowd");
  await paste(page, "S..\n.#.\n..G");
  await expect(verdict(page)).toContainText("4 moves");
  await expect(algorithm(page)).toHaveValue("backtrack");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });

  test("an example plays, and one that is drawn on is kept", async ({ page }) => {
    await open(page);
    await choose(page, "Keys and doors");
    await expect(button(page, "Pause")).toBeVisible();
    await clickCell(page, [9, 7]);
    await choose(page, "Dead ends");
    await button(page, "Back to my maze").click();
    await expect(page).toHaveTitle(/^Keys and doors/);
    await expect(button(page, "Undo")).toBeEnabled();
  });
});

const BUG = "40 moves, where the shortest has 10. Likely cause: depth-first search";

test("the buggy program prints the log that stands in for it, and both get its bug named", async ({
  page,
}) => {
  const log = readFileSync("www/src/panels/gallery/buggy-log.txt", "utf8");
  await open(page);
  await choose(page, "A buggy program");
  await button(page, "Run").click();
  await expect(diagnosis(page)).toContainText(BUG, FIRST_RUN);
  await expect(output(page)).toHaveText(log);

  await open(page, pathToFileURL("dist/mazewright.html").href);
  await choose(page, "A buggy program");
  await expect(page.getByRole("textbox", { name: "Log" })).toHaveValue(log);
  await button(page, "Run").click();
  await expect(diagnosis(page)).toContainText(BUG);
});
