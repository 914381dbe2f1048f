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
    const tab = { deleted: [] };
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
    const isFresh = before?.savedAt === stored?.savedAt;
    if (before && before.id === id && isFresh) return this.#switchTo(tab, before);
    if (stored) return this.#switchTo(tab, { ...stored, past: [], future: [] });
    const newest = this.others(tab)[0];
    return newest ? this.reopen(tab, newest.id) : this.openNew(tab, TEXTBOOK, "unstored");
  }

  reload(tab) {
    const { open } = tab;
    Object.assign(tab, { open: undefined, previous: undefined, deleted: [] });
    if (open.isLink && open.keeping === "unstored") {
      this.openNew(tab, open, "unstored");
      tab.open.isLink = true;
    } else this.reopen(tab, open.id);
  }

  takeBack(tab) {
    const taken = tab.open;
    this.#switchTo(tab, tab.previous);
    if (taken.isTouched) return;
    this.#remove(tab, taken.id);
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
    const isNews = this.isDeleted(tab) || (open.keeping !== "kept" && !this.#isTaken(tab));
    open.keeping = "kept";
    if (isNews) this.#store(open);
    this.openNew(tab, { ...open, name: copyName(open.name) }, "kept");
  }

  delete(tab, id) {
    const isOpen = id === tab.open.id;
    this.#remove(tab, id);
    if (isOpen) {
      const before = tab.previous;
      this.reopen(tab, this.shelf[0]?.id);
      tab.previous = before === tab.open ? undefined : before;
    }
    if (tab.previous?.id === id) tab.previous = undefined;
  }

  restore(tab, maze) {
    tab.deleted = tab.deleted.filter((other) => other !== maze);
    // The other tab may have gone on drawing on it, and then both versions are kept.
    const id = this.#stored(maze.id) ? ++this.#clock : maze.id;
    this.shelf = [...this.shelf, { ...maze, id, keeping: "kept" }].sort(newestFirst);
  }

  /** What My mazes lists. */
  rows(tab) {
    return [...this.others(tab), ...tab.deleted].sort(newestFirst);
  }

  isDeleted({ open }) {
    return open.savedAt !== undefined && !this.#stored(open.id);
  }

  isOutdated({ open }) {
    const stored = this.#stored(open.id);
    return stored !== undefined && stored.savedAt !== open.savedAt;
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
    Object.assign(tab, { previous: tab.open, open: next, since: ++this.#clock });
    if (next.keeping !== "unstored" && next.savedAt === undefined) this.#store(next);
  }

  #remove(tab, id) {
    const removed = this.shelf.filter((maze) => maze.id === id);
    this.shelf = this.shelf.filter((maze) => maze.id !== id);
    tab.deleted.push(...removed);
  }

  #isTaken(tab) {
    return this.isElsewhere(tab) || this.isOutdated(tab);
  }

  #work(tab, change, chosenName) {
    const { open } = tab;
    if (this.#isTaken(tab)) {
      tab.since = ++this.#clock;
      Object.assign(open, { id: this.#clock, name: chosenName ?? copyName(open.name) });
    }
    Object.assign(open, change, { keeping: "kept", isTouched: true });
    this.#store(open);
  }

  #store(maze) {
    maze.savedAt = ++this.#clock;
    const { id, name, rows, ends, keeping, savedAt } = maze;
    const others = this.shelf.filter((old) => old.id !== id);
    const shelf = [{ id, name, rows, ends, keeping, savedAt }, ...others];
    // Nothing else ever leaves the shelf without being deleted.
    const oldDrafts = shelf.filter((old) => old.keeping === "draft").slice(5);
    this.shelf = shelf.filter((old) => !oldDrafts.includes(old));
  }
}

const newestFirst = (a, b) => b.savedAt - a.savedAt;
const copyName = (name) => `${name || "Untitled maze"} (copy)`;
