import { readFileSync } from "node:fs";
import { generate } from "mazewright";
import { seeded } from "../../tests/support/grids.js";
import { button, open } from "./support.js";

export const tab = (page, name) => page.getByRole("tab", { name });
export const rows = (page, table) => page.getByRole("table", { name: table }).locator("tbody tr");
export const scoreOf = (page, name) => rows(page, "Scores").filter({ has: button(page, name) });
export const SLOW = { timeout: 80_000 };

export async function openCompareTab(page, name) {
  await open(page);
  await button(page, "Compare").click();
  await tab(page, name).click();
}

export async function runQueries(page, algorithm) {
  await page.getByRole("combobox", { name: "Search to time" }).selectOption(algorithm);
  await button(page, "Run queries").click();
}

export async function exportedCsv(page) {
  const saving = page.waitForEvent("download");
  await button(page, "Export CSV").click();
  const [header, ...lines] = readFileSync(await (await saving).path(), "utf8")
    .trim()
    .split("\r\n");
  const names = header.split(",");
  return lines.map((line) =>
    Object.fromEntries(line.split(",").map((field, at) => [names[at], field])),
  );
}

export async function chooseScenario(page, text) {
  const choosing = page.waitForEvent("filechooser");
  await button(page, "Choose a .scen file").click();
  await (await choosing).setFiles({
    name: "walled.scen",
    mimeType: "text/plain",
    buffer: Buffer.from(text),
  });
}

/** A level with 40 queries, their lengths from Dijkstra's algorithm. */
export function level() {
  const { grid } = generate({ generator: "rooms", width: 96, height: 64, seed: 4 });
  const below = seeded(1);
  const lines = ["version 1"];
  while (lines.length <= 40) {
    const [start, goal] = [0, 1].map(() => [below(96), below(64)]);
    if (!grid.get(start) || !grid.get(goal)) continue;
    const { cost } = grid.solve(start, goal, { algorithm: "dijkstra", moves: 8 });
    lines.push([0, "maps/keep.map", 96, 64, ...start, ...goal, cost.toFixed(2)].join("\t"));
  }
  return {
    "keep.map.scen": Buffer.from(lines.join("\n")),
    "keep.map": Buffer.from(grid.export({ format: "map" }).bytes),
  };
}
