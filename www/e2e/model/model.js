// What docs/playground.md promises of kept mazes, as plain data.
// A maze's cells are rows of `#` and `.`; `ends` are the cells that hold its markers.

import { readFileSync } from "node:fs";

const textbook = readFileSync("testdata/textbook/walled.txt", "utf8").trim().split("\n");
const TEXTBOOK = {
  name: "",
  rows: textbook.map((row) => row.replace(/\s/g, "").replace(/[^#]/g, ".")),
  ends: ["1,1", "8,8"],
};

export class Model {
  /** Newest first. */
  shelf = [];
  tabs = [];
  #clock = 0;

  newTab() {
    const tab = {};
    this.tabs.push(tab);
    this.reopen(tab, undefined);
    return tab;
  }

  closeTab(tab) {
    this.tabs = this.tabs.filter((other) => other !== tab);
  }

  /** `keeping` is "kept", "draft" or "unstored". */
  openNew(tab, { name, rows, ends }, keeping) {
    const id = ++this.#clock;
    this.#switchTo(tab, { id, name, rows, ends, keeping, past: [], future: [] });
  }

  /** Opens the newest if there is no such maze. */
  reopen(tab, id) {
    const [before, stored] = [tab.previous, this.#stored(id)];
    const isFresh = before?.savedAt === undefined || before.savedAt === stored?.savedAt;
    if (before && before.id === id && isFresh) return this.#switchTo(tab, before);
    if (stored) return this.#switchTo(tab, { ...stored, keeping: "kept", past: [], future: [] });
    const newest = this.others(tab)[0];
    return newest ? this.reopen(tab, newest.id) : this.openNew(tab, TEXTBOOK, "unstored");
  }

  reload(tab) {
    const { open } = tab;
    Object.assign(tab, { open: undefined, previous: undefined });
    if (open.isLink && open.keeping === "unstored") {
      this.openNew(tab, open, "unstored");
      tab.open.isLink = true;
    } else this.reopen(tab, open.id);
  }

  takeBack(tab) {
    const taken = tab.open;
    this.#switchTo(tab, tab.previous);
    if (taken.isTouched) return;
    this.#removeIfUnchanged(taken);
    tab.previous = undefined;
  }

  edit(tab, rows) {
    const { open } = tab;
    if (String(rows) === String(open.rows)) return;
    open.past.push(open.rows);
    this.#work(tab, { rows, future: [] });
  }

  /** Undoes from "past" to "future", or redoes the other way. */
  travel(tab, from, to) {
    const { open } = tab;
    if (open[from].length === 0) return;
    open[to].push(open.rows);
    this.#work(tab, { rows: open[from].pop() });
  }

  rename(tab, name) {
    this.#work(tab, { name }, name);
  }

  duplicate(tab) {
    const { open } = tab;
    Object.assign(open, { keeping: "kept", isTouched: true });
    if (open.savedAt === undefined) this.#store(open);
    this.openNew(tab, { ...open, name: copyName(open.name) }, "kept");
  }

  /** Returns what was deleted. */
  delete(tab, id) {
    const isOpen = id === tab.open.id;
    const deleted = this.#stored(id);
    this.shelf = this.shelf.filter((maze) => maze !== deleted);
    if (isOpen) {
      const before = tab.previous;
      this.reopen(tab, this.shelf[0]?.id);
      tab.previous = before === tab.open ? undefined : before;
    }
    if (tab.previous?.id === id) tab.previous = undefined;
    return deleted;
  }

  restore(maze) {
    this.shelf = [...this.shelf, maze].sort((a, b) => b.savedAt - a.savedAt);
  }

  others(tab) {
    return this.shelf.filter(({ id }) => id !== tab.open?.id);
  }

  /** Whether another tab has had this one's maze open for longer. */
  isElsewhere(tab) {
    return this.tabs.some(({ open, since }) => open.id === tab.open.id && since < tab.since);
  }

  #stored(id) {
    return this.shelf.find((maze) => maze.id === id);
  }

  #switchTo(tab, next) {
    if (tab.open?.keeping === "draft") this.#removeIfUnchanged(tab.open);
    Object.assign(tab, { previous: tab.open, open: next, since: ++this.#clock });
    if (next.keeping !== "unstored" && next.savedAt === undefined) this.#store(next);
  }

  #removeIfUnchanged(maze) {
    this.shelf = this.shelf.filter(({ savedAt }) => savedAt !== maze.savedAt);
    maze.savedAt = undefined;
  }

  #work(tab, change, chosenName) {
    const { open } = tab;
    const stored = this.#stored(open.id);
    const isTaken = this.isElsewhere(tab) || (stored && stored.savedAt !== open.savedAt);
    if (isTaken) {
      tab.since = ++this.#clock;
      Object.assign(open, { id: this.#clock, name: chosenName ?? copyName(open.name) });
    }
    Object.assign(open, change, { keeping: "kept", isTouched: true });
    this.#store(open);
  }

  #store(maze) {
    maze.savedAt = ++this.#clock;
    const { id, name, rows, ends, savedAt } = maze;
    this.shelf = [{ id, name, rows, ends, savedAt }, ...this.shelf.filter((old) => old.id !== id)];
  }
}

const copyName = (name) => `${name || "Untitled maze"} (copy)`;
