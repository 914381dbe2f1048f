import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { generate as generateMaze } from "mazewright";
import { dataPath, withoutData } from "../../tests/support/data.js";
import { seeded } from "../../tests/support/grids.js";
import { openFile } from "../../www/e2e/files-support.js";
import { asksBeforeUnload } from "../../www/e2e/storage-support.js";
import {
  button,
  cellPosition,
  chooseAlgorithm,
  chooseMenuItem,
  dragCells,
  dropFiles,
  nextPaint,
  resize,
  verdict,
} from "../../www/e2e/support.js";
import { benchMaps, longestQuery } from "../support/maps.js";
import {
  mainThreadWork,
  percentile95,
  timeToCancel,
  timeToPath,
  watchPaths,
} from "../support/page-probe.js";
import { withPage } from "../support/site.js";

export const title = "The page on huge maps";

const GAME_MAPS = ["AR0011SR", "Berlin_0_512", "brc202d", "rooms", "caves"];
const EDITS = 40;
const MOVES = 90;
const PATIENCE_MS = 240_000;

/** Waits for the verdict and for the replay to reach the cursor. */
async function atRest(page) {
  await verdict(page).and(page.locator("[data-settled=true]")).waitFor();
  await button(page, "Go to the end").waitFor();
}

/** Waits until all that an edit sets going is over: the search, its replay and the saving. */
async function caughtUp(page) {
  await nextPaint(page);
  await atRest(page);
  while (await asksBeforeUnload(page)) await page.waitForTimeout(100);
}

/** The milliseconds from dropping a file to its path. */
async function drop(page, name, bytes) {
  // With the cursor at the beginning, the last maze's path is not drawn again meanwhile.
  await button(page, "Go to the beginning").click();
  await page.waitForTimeout(200);
  return timeToPath(page, "drop", () => dropFiles(page, { [name]: bytes }));
}

function asText(grid, { start, goal }) {
  const [{ width, height }, weights] = [grid, grid.weights()];
  const [wall, floor] = Buffer.from("#.");
  const text = Buffer.alloc((width + 1) * height, "\n");
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++)
      text[y * (width + 1) + x] = weights[y * width + x] ? floor : wall;
  }
  text.write("S", start[1] * (width + 1) + start[0]);
  text.write("G", goal[1] * (width + 1) + goal[0]);
  return text;
}

/** Toggles the cell, unless that would leave no path to wait for. */
function toggleKeepsAPath(grid, cell, { start, goal }) {
  const weight = grid.get(cell);
  grid.set(cell, weight ? 0 : 1);
  const hasPath = grid.solve(start, goal).status === "found";
  if (!hasPath) grid.set(cell, weight);
  return hasPath;
}

async function edits(page, report) {
  const below = seeded(1);
  const rows = [];
  for (const map of benchMaps().filter(({ name }) => GAME_MAPS.includes(name))) {
    const query = longestQuery(map);
    await drop(page, "map.txt", asText(map.grid, query));
    const times = [];
    while (times.length < EDITS) {
      const cell = [20 + below(map.grid.width - 40), 20 + below(map.grid.height - 100)];
      const grabsMarker = [query.start, query.goal].some(
        ([x, y]) => Math.hypot(x - cell[0], y - cell[1]) < 20,
      );
      if (grabsMarker) continue;
      const position = await cellPosition(page, cell);
      const isCovered = await page.evaluate(
        (at) => !document.elementFromPoint(...at)?.closest("[role=application]"),
        position,
      );
      if (isCovered || !toggleKeepsAPath(map.grid, cell, query)) continue;
      await page.mouse.move(...position);
      await atRest(page);
      await page.waitForTimeout(100);
      times.push(await timeToPath(page, "pointerdown", () => page.mouse.down()));
      await page.mouse.up();
    }
    rows.push([map.name, Math.min(...times), percentile95(times)]);
  }
  report.note("From a click to the end of the frame that shows A*'s new path, in ms:");
  report.table(["Map", "Quickest", "95th percentile"], rows);
  report.target("Edit to path on 512², 95th percentile", Math.max(...rows.map((row) => row[2])), {
    atMost: 33,
    unit: "ms",
  });
}

async function picture(page, report) {
  if (withoutData) return report.note(`The picture is skipped: ${withoutData}.`);
  const ms = await drop(page, "perfect2k.png", readFileSync(dataPath("pictures/perfect2k.png")));
  report.target("`perfect2k.png`, from drop to path", ms, { atMost: 1000, unit: "ms" });
}

async function beginGenerating(page, generator, side) {
  await button(page, "Generate").click();
  const dialog = page.getByRole("dialog");
  await dialog.getByText(generator, { exact: true }).first().click();
  for (const name of ["Width", "Height"])
    await dialog.getByRole("spinbutton", { name }).fill(String(side));
  await dialog.getByRole("spinbutton", { name: "Seed" }).fill("1");
  await button(dialog, "Generate").click();
  return dialog;
}

async function generate(page, generator, side) {
  await (await beginGenerating(page, generator, side)).waitFor({ state: "detached" });
  await atRest(page);
}

function gestures(page, [x, y]) {
  const drag = async (mouseButton) => {
    await page.mouse.move(x, y);
    await page.mouse.down({ button: mouseButton });
    for (let move = 1; move <= MOVES; move++)
      await page.mouse.move(x + 200 * Math.sin(move / 15), y + 2 * move);
    await page.mouse.up({ button: mouseButton });
  };
  return {
    async Playback() {
      await button(page, "Play").click();
      await button(page, "Play").waitFor();
    },
    async Zoom() {
      await page.mouse.move(x, y);
      for (let move = 0; move < MOVES; move++)
        await page.mouse.wheel(0, move < MOVES * 0.62 ? -45 : 45);
    },
    Pan: () => drag("right"),
    Draw: () => drag("left"),
  };
}

const clear = (page) => chooseMenuItem(page, "More tools", "Clear");

/** Each changes the whole maze or most of it, and is then undone. */
function sweepingEdits(page, side) {
  const [near, far] = [side / 16, side - side / 16];
  const andUndo = (edit) => async () => {
    await edit();
    await caughtUp(page);
    await button(page, "Undo").click();
  };
  const dragAcross = async (tool, prepare) => {
    await button(page, "Fit the maze").click();
    await button(page, tool).click();
    await prepare?.();
    await dragCells(page, [near, near], [far, side / 2], [side / 2, far], [far, far]);
    await button(page, "Wall").click();
  };
  return {
    "Undo the stroke": () => button(page, "Undo").click(),
    "Line, undo": andUndo(() => dragAcross("Line")),
    "Filled box, undo": andUndo(() =>
      dragAcross("Box", () => page.getByRole("switch", { name: "Filled" }).check()),
    ),
    "Clear, undo": andUndo(() => clear(page)),
    "Resize, undo": andUndo(() => resize(page, side - 1, side - 1)),
  };
}

/** Writes a maze's text into a folder, and gives the file's path. */
function fileOfMaze(folder, side) {
  const { grid, start, goals } = generateMaze({ width: side, height: side, seed: 2 });
  const path = join(folder, "maze.txt");
  writeFileSync(path, asText(grid, { start, goal: goals[0] }));
  grid.free();
  return path;
}

async function fluidity(page, report, side) {
  const rows = [];
  /** The saving and solving that follow count as part of the work. */
  const record = async (maze, work) => {
    for (const [name, act] of Object.entries(work)) {
      const { frames, longestTask } = await mainThreadWork(page, async () => {
        await act();
        await caughtUp(page);
      });
      rows.push([maze, name, frames.length, "", longestTask]);
    }
  };
  for (const generator of ["Caves", "Backtracker"]) {
    await record(generator, { "Generate and solve": () => generate(page, generator, side) });
    for (const [name, act] of Object.entries(gestures(page, [540, 380]))) {
      const { frames, longestTask } = await mainThreadWork(page, act);
      rows.push([generator, name, frames.length, percentile95(frames), longestTask]);
      await caughtUp(page);
    }
    await record(generator, sweepingEdits(page, side));
  }
  const folder = mkdtempSync(join(tmpdir(), "mazewright-"));
  try {
    const path = fileOfMaze(folder, side);
    await record("Backtracker", {
      async "Open a text file"() {
        await openFile(page, path);
        await page.waitForFunction(() => document.title.startsWith("maze.txt"));
      },
      "Reload the page": () => page.reload(),
    });
    // Telling that little has changed must not take a look at every cell.
    await record("Empty", {
      async "Clear, reload the page"() {
        await clear(page);
        await caughtUp(page);
        await page.reload();
      },
      async "Draw low down, clear"() {
        await dragCells(page, [side / 4, side * 0.8], [side / 2, side * 0.8]);
        await caughtUp(page);
        await clear(page);
      },
    });
  } finally {
    rmSync(folder, { recursive: true });
  }
  report.note(`The main thread's processor time on ${side}² with A*, in ms:`);
  report.table(["Maze", "Work", "Frames", "95th percentile frame", "Longest task"], rows);
  const worst = (column) => Math.max(...rows.map((row) => row[column]));
  if (side === 4096)
    report.target("Frame on 4096², 95th percentile", worst(3), { atMost: 16.7, unit: "ms" });
  report.target(`Longest main-thread task on ${side}²`, worst(4), { atMost: 50, unit: "ms" });
}

async function cancelling(page, report) {
  await chooseAlgorithm(page, "bfs");
  await verdict(page).and(page.locator("[data-settled=true]")).waitFor();
  const replay = await timeToCancel(page.getByRole("button", { name: /^Stop/ }));
  await chooseAlgorithm(page, "astar");
  const generation = await timeToCancel(
    button(await beginGenerating(page, "Wilson", 8192), "Cancel"),
  );
  report.table(
    ["Cancelling", "ms"],
    [
      ["A replay on 4096²", replay],
      ["Generating 8192²", generation],
    ],
  );
  report.target("Cancelling", Math.max(replay, generation), { atMost: 100, unit: "ms" });
}

async function largest(page, report) {
  const rows = [];
  const record = async (name, act) => {
    const began = performance.now();
    await act();
    await atRest(page);
    const declined = await page.getByText("Only paths are shown").count();
    rows.push([
      name,
      (performance.now() - began) / 1000,
      declined ? "declined" : "shown",
      await verdict(page).locator("strong").innerText(),
    ]);
  };
  await record("Generated, one pane", () => generate(page, "Caves", 8192));
  await record("Four panes", async () => {
    await button(page, "Compare").click();
    for (const _ of [3, 4]) await page.getByRole("button", { name: /^Add/ }).click();
  });
  report.table(["8192² caves", "s", "Replay", "Verdict"], rows);
  const solved = rows.filter((row) => /moves/.test(row[3])).length;
  report.target("8192² solved, in one pane and in four", solved, { atLeast: 2 });
}

export function run(report) {
  return withPage(async (page, url) => {
    page.setDefaultTimeout(PATIENCE_MS);
    await watchPaths(page);
    await page.goto(url);
    await chooseAlgorithm(page, "astar");
    await edits(page, report);
    await picture(page, report);
    await fluidity(page, report, 4096);
    await cancelling(page, report);
    await fluidity(page, report, 8192);
    await largest(page, report);
  });
}
