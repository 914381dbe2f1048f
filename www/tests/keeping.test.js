import "fake-indexeddb/auto";
import { readFileSync } from "node:fs";
import { openDB } from "idb";
import { beforeEach, expect, test, vi } from "vitest";

const PAGE = 2 ** 18;

vi.stubGlobal("navigator", {});
vi.spyOn(console, "warn").mockImplementation(() => {});

beforeEach(() => {
  vi.stubGlobal("indexedDB", new IDBFactory());
});

/** A fresh copy of the page's state over the same storage. Like plain http, it has no locks. */
async function newTab() {
  vi.resetModules();
  (await import("#starter")).initSync({ module: readFileSync("crates/wasm/pkg/starter_bg.wasm") });
  const tab = {
    ...(await import("../src/state/maze.ts")),
    ...(await import("../src/state/my-mazes.ts")),
    ...(await import("../src/state/keeping/keeper.ts")),
    shelf: await import("../src/state/keeping/shelf.ts"),
  };
  tab.add = (name, keeping = "kept", [width, height] = [4, 1]) => {
    const weights = new Uint8Array(width * height).fill(1);
    const maze = { width, height, weights, starts: [], goals: [], features: [] };
    return tab.openNew({ name, maze, settings: tab.inheritedSettings() }, keeping);
  };
  tab.wall = (x, y = 0) => tab.drawing.value.line([x, y], [x, y], 0);
  tab.stored = async () => {
    await tab.own.value.save();
    const mazes = await Promise.all((await tab.shelf.list()).map(({ id }) => tab.shelf.read(id)));
    return mazes.map(({ entry, weights }) => `${entry.name} ${weights.join("")}`).sort();
  };
  return tab;
}

/** Fails each write at its last request, after its cells have gone in. Returns what stops that. */
function failWrites() {
  const { put } = IDBObjectStore.prototype;
  const spy = vi.spyOn(IDBObjectStore.prototype, "put").mockImplementation(function (...values) {
    if (this.name === "mazes") throw new DOMException("", "QuotaExceededError");
    return put.apply(this, values);
  });
  return () => spy.mockRestore();
}

test("mazes with the same cells stay apart", async () => {
  const tab = await newTab();
  const first = await tab.add("A");
  tab.wall(0);
  await tab.add("B");
  tab.wall(0);
  await tab.reopen(first.id);
  tab.drawing.value.clear();
  expect(await tab.stored()).toEqual(["A 1111", "B 0111"]);
});

test("only the latest drafts are kept, unless touched, and a cancelled stroke is no touch", async () => {
  const tab = await newTab();
  await tab.add("drawn", "draft");
  tab.wall(1);
  await tab.add("glanced", "draft");
  tab.drawing.value.begin();
  tab.wall(1);
  tab.drawing.value.cancel();
  await tab.add("linked", "unstored");
  await tab.add("embedded", "never");
  tab.wall(0);
  expect(await tab.stored()).toEqual(["drawn 1011", "glanced 1111"]);
  for (const name of "12345") await tab.add(name, "draft");
  expect(await tab.stored()).toEqual(
    [..."12345"].map((name) => `${name} 1111`).concat("drawn 1011"),
  );
});

test("a tab that is behind knows it, and deleting there loses nothing", async () => {
  const [first, second] = [await newTab(), await newTab()];
  const { id } = await first.add("A");
  await first.stored();
  await second.reopen(id);
  first.wall(0);
  await vi.waitUntil(() => second.own.value.isOutdated);
  await second.deleteMaze(id);
  expect(await second.stored()).toEqual([]);
  const recover = failWrites();
  await expect(second.restore(second.deleted.value[0])).rejects.toMatchObject({
    code: "storage-full",
  });
  recover();
  await second.restore(second.deleted.value[0]);
  expect([await second.stored(), second.deleted.value]).toEqual([["A 0111"], []]);
});

test("a maze that cannot be read can be deleted, and is passed over", async () => {
  const tab = await newTab();
  await tab.add("whole");
  const torn = await tab.add("torn");
  await tab.add("between", "unstored");
  const open = await tab.add("open");
  await tab.stored();
  const database = await openDB("mazewright");
  await database.delete("cells", [torn.id, 0]);
  await database.delete("cells", [open.id, 0]);
  database.close();
  await tab.deleteMaze(open.id);
  expect(tab.deleted.value.map(({ entry }) => entry.name)).toEqual(["open"]);
  expect(tab.openMaze.value.name).toBe("whole");
  await expect(tab.reopen(torn.id)).rejects.toMatchObject({ code: "storage-unreadable" });
  await tab.deleteMaze(torn.id);
  expect(await tab.stored()).toEqual(["whole 1111"]);
});

test("storage that never answers is given up on", async () => {
  const tab = await newTab();
  vi.useFakeTimers();
  vi.stubGlobal("indexedDB", { open: () => new IDBOpenDBRequest() });
  const opening = tab.reopen();
  await vi.runAllTimersAsync();
  vi.useRealTimers();
  await opening;
  expect([tab.fault.value, tab.maze.value.width]).toEqual(["blocked", 10]);
  vi.stubGlobal("indexedDB", new IDBFactory());
  expect([await tab.stored(), tab.fault.value]).toEqual([[], undefined]);
});

test("changes of maze asked for at once happen in order, and lose no stroke between", async () => {
  const tab = await newTab();
  await tab.add("A");
  const opening = [tab.add("B"), tab.add("C")];
  tab.wall(3);
  await Promise.all(opening);
  expect(tab.openMaze.value.name).toBe("C");
  expect(await tab.stored()).toEqual(["A 1110", "B 1111", "C 1111"]);
});

/** More cells than are copied in one task. */
const HUGE = [2048, 1536];
const nextTask = () => new Promise(setImmediate);
const wallsIn = ({ weights }) => weights.length - weights.reduce((sum, weight) => sum + weight);

/** Draws one more wall on the user's maze in every task until `change` is over, and counts them. */
async function drawDuring(tab, change) {
  const { maze } = tab.own.value;
  let [walls, isOver] = [0, false];
  const over = change.finally(() => {
    isOver = true;
  });
  while (!isOver && tab.own.value.maze === maze) {
    tab.wall(walls % HUGE[0], (walls * 601) % HUGE[1]);
    walls += 1;
    await nextTask();
  }
  await over;
  return walls;
}

test("a copy of a huge maze is of one moment, though the maze is edited and closed meanwhile", async () => {
  const tab = await newTab();
  const { document } = await tab.add("A", "never", HUGE);
  tab.wall(5, 1500);
  const copying = document.snapshot();
  document.rectangle([0, 0], HUGE, 0, true);
  document.resize(3, 3);
  await tab.add("B");
  tab.forgetPrevious();
  const copy = await copying;
  expect([copy.width, copy.weights.indexOf(0), wallsIn(copy)]).toEqual([2048, 1500 * 2048 + 5, 1]);
});

test("a huge maze is stored as it was when its write began, and later strokes follow", async () => {
  const tab = await newTab();
  const { id } = await tab.add("A", "unstored", HUGE);
  let reading;
  const { put } = IDBObjectStore.prototype;
  const spy = vi.spyOn(IDBObjectStore.prototype, "put").mockImplementation(function (...values) {
    spy.mockRestore();
    tab.wall(0, 1535);
    reading = tab.shelf.read(id);
    return put.apply(this, values);
  });
  tab.wall(0, 0);
  await tab.own.value.finish();
  expect([wallsIn(await reading), wallsIn(await tab.shelf.read(id))]).toEqual([1, 2]);
});

test("strokes made while a huge maze opens stay with the maze that is left", async () => {
  const tab = await newTab();
  const { id } = await tab.add("A", "kept", HUGE);
  const opening = tab.add("B", "kept", HUGE);
  for (const y of [0, 700, 1400]) {
    tab.wall(0, y);
    await nextTask();
  }
  await opening;
  expect(wallsIn(await tab.shelf.read(id))).toBe(3);
});

test("strokes made while a huge maze is being deleted can be restored with it", async () => {
  const tab = await newTab();
  await tab.add("older", "kept", HUGE);
  await tab.add("between", "unstored");
  const { id } = await tab.add("A", "never", HUGE);
  const walls = await drawDuring(tab, tab.deleteMaze(id));
  expect([tab.openMaze.value.name, walls > 2]).toEqual(["older", true]);
  expect(tab.deleted.value.map(wallsIn)).toEqual([walls]);
});

test("a maze that cannot be copied is not discarded", async () => {
  const tab = await newTab();
  await tab.add("older");
  const { id, document } = await tab.add("A", "never");
  vi.spyOn(document, "snapshot").mockRejectedValue(new RangeError("no memory"));
  await expect(tab.deleteMaze(id)).rejects.toThrow("no memory");
  expect(tab.openMaze.value.name).toBe("A");
});

test("without locks, the tab that writes second gets a copy, and only for new work", async () => {
  const [first, second] = [await newTab(), await newTab()];
  const { id } = await first.add("A");
  await first.stored();
  await second.reopen(id);
  first.wall(0);
  await first.stored();
  second.changeSettings({ arrows: true });
  expect(await second.stored()).toEqual(["A 0111"]);
  second.wall(3);
  expect(await second.stored()).toEqual(["A 0111", "A 1110"]);
  expect(second.copied.value).toEqual({ maze: second.openMaze.value, from: "A" });
  expect(first.copied.value).toBeUndefined();
});

test("a draft that another tab has drawn on is not thrown away", async () => {
  const [first, second] = [await newTab(), await newTab()];
  const { id } = await first.add("draft", "draft");
  await first.stored();
  await second.reopen(id);
  second.wall(0);
  await second.stored();
  for (const name of "12345") await first.add(name, "draft");
  expect(await first.stored()).toContain("draft 0111");
});

test("a maze deleted in another tab is written whole by the next stroke here", async () => {
  const [first, second] = [await newTab(), await newTab()];
  const { id } = await first.add("A", "kept", [1024, 600]);
  await first.own.value.save();
  await second.deleteMaze(id);
  first.wall(0);
  await first.own.value.save();
  const { weights } = await first.shelf.read(id);
  expect(weights.filter(Boolean).length).toBe(1024 * 600 - 1);
});

test("a failed write changes nothing, and the next one makes up for it", async () => {
  const tab = await newTab();
  const { id } = await tab.add("A", "kept", [1024, 600]);
  await tab.own.value.save();
  const walls = async () => {
    await tab.own.value.save();
    const { weights } = await tab.shelf.read(id);
    return [weights[0], weights[2 * PAGE]];
  };
  const recover = failWrites();
  tab.wall(0, 0);
  expect(await walls()).toEqual([1, 1]);
  expect([tab.fault.value, tab.own.value.hasUnsavedWork.value]).toEqual(["full", true]);
  recover();
  tab.wall(0, 512);
  expect(await walls()).toEqual([0, 0]);
  expect([tab.fault.value, tab.own.value.hasUnsavedWork.value]).toEqual([undefined, false]);

  tab.drawing.value.resize(2, 1);
  expect(await tab.stored()).toEqual(["A 01"]);
});

test("leaving unsaved work waits for an answer, and it can still be taken back", async () => {
  const tab = await newTab();
  const unsaved = await tab.add("A");
  const recover = failWrites();
  tab.wall(0);
  const answer = async (leave) => {
    const opening = tab.add("B", "draft");
    (await vi.waitUntil(() => tab.leaving.value)).answer(leave);
    return opening;
  };
  expect(await answer(false)).toBeUndefined();
  expect(tab.openMaze.value).toBe(unsaved);
  const next = await answer(true);
  expect(tab.openMaze.value).toBe(next);
  recover();
  await tab.takeBack(next);
  expect(await tab.stored()).toEqual(["A 0111"]);
});

test("discarded work stays discarded, and only a write of the maze ends its warning", async () => {
  const tab = await newTab();
  const { id } = await tab.add("A");
  await tab.stored();
  const stored = await tab.shelf.read(id);
  const recover = failWrites();
  tab.wall(0);
  await tab.own.value.save();
  await tab.shelf.adopt(stored);
  expect(tab.fault.value).toBe("full");
  const opening = tab.add("B", "unstored");
  (await vi.waitUntil(() => tab.leaving.value)).answer(true);
  await opening;
  recover();
  await tab.reopen(id);
  expect([await tab.stored(), tab.fault.value]).toEqual([["A 1111"], undefined]);
});

test("a tab hears that its maze was deleted, and can keep it", async () => {
  const [first, second] = [await newTab(), await newTab()];
  const { id } = await first.add("A");
  await first.stored();
  await second.deleteMaze(id);
  await vi.waitUntil(() => first.own.value.isDeleted);
  first.own.value.keep();
  expect([await first.stored(), first.own.value.isDeleted]).toEqual([["A 1111"], false]);
});

test("borrowed settings are in force but never stored, until the user changes them", async () => {
  const tab = await newTab();
  const { id } = await tab.add("A");
  const storedView = async () => {
    await tab.own.value.save();
    return (await tab.shelf.read(id)).entry.setup.view;
  };
  const giveBack = tab.borrowSettings({ arrows: true, heatMap: true });
  tab.wall(0);
  expect(tab.settings.value).toMatchObject({ arrows: true, heatMap: true });
  expect(tab.inheritedSettings()).toMatchObject({ arrows: false, heatMap: false });
  expect(await storedView()).toEqual([]);
  tab.changeSettings({ heatMap: false, labels: false });
  expect(tab.settings.value).toMatchObject({ arrows: true, heatMap: false });
  giveBack();
  expect(tab.settings.value).toMatchObject({ arrows: false, labels: false });
  expect(await storedView()).toEqual([["l", "0"]]);
});

const PROGRAM = { language: "c", source: "int main() {}", input: "1 4", log: "", files: [] };

test("a program is work: it keeps a draft, and goes with its maze alone", async () => {
  const tab = await newTab();
  const first = await tab.add("A", "unstored");
  first.setProgram(PROGRAM);
  await tab.duplicate("copy");
  await tab.add("B");
  await tab.stored();
  const later = await newTab();
  const programs = (await later.shelf.list()).map(({ name, program }) => [name, program]);
  expect(Object.fromEntries(programs)).toEqual({ A: PROGRAM, copy: PROGRAM, B: undefined });
  await later.reopen(first.id);
  expect(later.openMaze.value.program).toEqual(PROGRAM);
});

test("record version 2 opens whole, and then takes a program", async () => {
  const old = await openDB("mazewright", 2, {
    upgrade(database) {
      database.createObjectStore("mazes", { keyPath: "id" });
      database.createObjectStore("cells");
    },
  });
  const setup = { moves: 8, corners: "avoid", panes: [], view: [["m", "race"]] };
  const entry = { id: "old", name: "Old", width: 4, height: 1, goals: [[3, 0]], setup, savedAt: 1 };
  await old.put("mazes", entry);
  await old.put("cells", Uint8Array.of(1, 0, 7, 1), ["old", 0]);
  old.close();

  const tab = await newTab();
  await tab.reopen("old");
  expect(tab.settings.value).toMatchObject({ mode: "compare", rules: { moves: 8 } });
  tab.openMaze.value.setProgram(PROGRAM);
  expect(await tab.stored()).toEqual(["Old 1071"]);
  expect(await tab.shelf.entryOf("old")).toMatchObject({ goals: [[3, 0]], program: PROGRAM });
  await expect(openDB("mazewright", 2)).rejects.toMatchObject({ name: "VersionError" });
});

test("record version 3 keeps its start, and then takes starts, features and rules", async () => {
  const old = await openDB("mazewright", 3, {
    upgrade(database) {
      database.createObjectStore("mazes", { keyPath: "id" });
      database.createObjectStore("cells");
    },
  });
  const setup = { moves: 4, corners: "avoid", panes: [], view: [] };
  const kept = { id: "old", name: "Old", width: 4, height: 1, goals: [[3, 0]], setup, savedAt: 1 };
  await old.put("mazes", { ...kept, start: [0, 0], program: PROGRAM });
  await old.put("cells", Uint8Array.of(1, 1, 1, 1), ["old", 0]);
  old.close();

  const tab = await newTab();
  await tab.reopen("old");
  const upgraded = { ...kept, starts: [[0, 0]], features: [], program: PROGRAM };
  expect(await tab.shelf.entryOf("old")).toEqual(upgraded);
  const key = { type: "key", id: 2 };
  const rules = { moves: 6, hex: "even-q", turnCost: 2.5, facing: "D", visit: "all" };
  tab.drawing.value.setStart(1, [1, 0]);
  tab.drawing.value.place([2, 0], [2, 0], key);
  tab.changeSettings({ rules: { ...tab.settings.value.rules, ...rules } });
  await tab.stored();

  const next = await newTab();
  await next.reopen("old");
  const { starts, features } = await next.drawing.value.snapshot();
  expect([starts.join(" "), features]).toEqual(["0,0 1,0", [[[2, 0], key]]]);
  expect(next.settings.value.rules).toMatchObject(rules);
  await expect(openDB("mazewright", 3)).rejects.toMatchObject({ name: "VersionError" });
});
