// The mazes that this browser keeps, in IndexedDB. docs/formats.md has the form.

import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB, unwrap, wrap } from "idb";
import type { SavedProgram } from "mazewright/manual";
import type { MazeData } from "../../engine/index.ts";
import { owned } from "../owned.ts";
import type { StoredSetup } from "../setup.ts";

/** All of a stored maze but its cells. */
export interface Entry extends Omit<MazeData, "weights"> {
  id: string;
  name: string;
  setup: StoredSetup;
  program?: SavedProgram;
  /** It was only opened from a file or generated, so it gives way to newer drafts. */
  isDraft?: boolean;
  /** Milliseconds since 1970. It also tells a tab whether another has written since it looked. */
  savedAt: number;
}

export interface Shelved {
  entry: Entry;
  weights: Uint8Array;
}

/** Runs of a maze's cells, by their place in it. */
export type Pages = Iterable<[page: number, weights: Uint8Array]>;

interface Schema extends DBSchema {
  mazes: { key: string; value: Entry };
  cells: { key: [id: string, page: number]; value: Uint8Array };
}

export const MOST_DRAFTS = 5;

/** Each version adds what a tab of the one before would ignore, and drop from each maze that it wrote. */
const RECORD_VERSION = 4;
/** A browser can leave a request to open unanswered, and the first view waits for it. */
const PATIENCE_MS = 5000;
const STORES = ["mazes", "cells"] as const;
/** Cells are stored in pages, so that a stroke on a huge maze writes little and is saved at once. */
const PAGE_CELLS = 2 ** 18;
/** The browser copies each page on the main thread. */
const PAGES_A_TASK = 8;

type Transaction<Mode extends IDBTransactionMode> = IDBPTransaction<Schema, typeof STORES, Mode>;

/** Rises whenever any tab changes what is stored. */
const [changes, setChanges] = owned(0);
/** Rises whenever another tab does. */
const [changesElsewhere, setChangesElsewhere] = owned(0);
/** Whether the last try at opening storage failed. */
const [isBlocked, setBlocked] = owned(false);

export { changes, changesElsewhere, isBlocked };

const otherTabs = new BroadcastChannel("mazewright.shelf");
otherTabs.onmessage = () => {
  setChanges(changes.peek() + 1);
  setChangesElsewhere(changesElsewhere.peek() + 1);
};

let connection: Promise<IDBPDatabase<Schema>> | undefined;

function connect(): Promise<IDBPDatabase<Schema>> {
  connection ??= openDB<Schema>("mazewright", RECORD_VERSION, {
    upgrade(database, from, _to, transaction) {
      if (from > 0) return listStarts(unwrap(transaction).objectStore("mazes"));
      database.createObjectStore("mazes", { keyPath: "id" });
      database.createObjectStore("cells");
    },
    // A later release, in another tab, is waiting to upgrade.
    blocking: disconnect,
    terminated: disconnect,
  });
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error("storage does not answer")), PATIENCE_MS);
    connection?.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** Before version 4 a maze had at most a `start`, and no features. If this fails, so does the upgrade. */
function listStarts(mazes: IDBObjectStore): void {
  const request = mazes.getAll();
  request.onsuccess = () => {
    for (const { start, ...entry } of request.result) {
      mazes.put({ starts: start ? [start] : [], features: [], ...entry });
    }
  };
}

function disconnect(): void {
  connection?.then((database) => database.close(), console.warn);
  connection = undefined;
}

/** Does all of some work or none of it. A failure is thrown with a code, and the next call connects afresh. */
async function transact<Mode extends "readonly" | "readwrite", Result>(
  mode: Mode,
  work: (transaction: Transaction<Mode>) => Promise<Result>,
): Promise<Result> {
  let isOpen = false;
  try {
    const transaction = (await connect()).transaction(STORES, mode);
    isOpen = true;
    setBlocked(false);
    const working = work(transaction).catch((error) => {
      abort(transaction);
      throw error;
    });
    const [result] = await Promise.all([working, transaction.done]);
    if (mode === "readwrite") {
      setChanges(changes.peek() + 1);
      otherTabs.postMessage(null);
    }
    return result;
  } catch (cause) {
    disconnect();
    setBlocked(!isOpen);
    if ((cause as Error | null)?.name === "QuotaExceededError") throw failure("full", cause);
    throw failure(isOpen && mode === "readonly" ? "unreadable" : "blocked", cause);
  }
}

const failure = (kind: string, cause: unknown) =>
  Object.assign(new Error(`storage is ${kind}`, { cause }), { code: `storage-${kind}` });

function abort(transaction: { abort(): void }): void {
  try {
    transaction.abort();
  } catch {
    // A failed request has ended it already.
  }
}

const pagesOf = (id: string, first = 0) => IDBKeyRange.bound([id, first], [id, Infinity]);

export function mazeOf({ entry, weights }: Shelved): MazeData {
  const { width, height, starts, goals, features } = entry;
  return { width, height, weights, starts, goals, features };
}

/** Copies out the pages that hold a range of cells, each when it is wanted. */
export function* paginate(
  [from, to]: readonly [number, number],
  copy: (from: number, to: number) => Uint8Array,
): Pages {
  for (let page = Math.floor(from / PAGE_CELLS); page * PAGE_CELLS < to; page++) {
    yield [page, copy(page * PAGE_CELLS, (page + 1) * PAGE_CELLS)];
  }
}

export const newestFirst = (a: Entry, b: Entry) => b.savedAt - a.savedAt;

/** Newest first. */
export async function list(): Promise<Entry[]> {
  const entries = await transact("readonly", (store) => store.objectStore("mazes").getAll());
  return entries.sort(newestFirst);
}

export function entryOf(id: string): Promise<Entry | undefined> {
  return transact("readonly", (store) => store.objectStore("mazes").get(id));
}

export function read(id: string): Promise<Shelved | undefined> {
  return transact("readonly", async (store) => {
    const entry = await store.objectStore("mazes").get(id);
    if (!entry) return undefined;
    const weights = new Uint8Array(entry.width * entry.height);
    for (let page = 0; page * PAGE_CELLS < weights.length; page++) {
      const cells = await store.objectStore("cells").get([id, page]);
      if (!cells) throw new Error(`page ${page} is missing`);
      weights.set(cells, page * PAGE_CELLS);
    }
    return { entry, weights };
  });
}

/**
 * Writes only over the version saved at `expected`, or where there is none if that is undefined.
 * Resolves to when the version that it found was saved.
 */
export function write(
  entry: Entry,
  pages: Pages,
  expected: number | undefined,
): Promise<number | undefined> {
  return transact("readwrite", async (store) => {
    const found = (await store.objectStore("mazes").get(entry.id))?.savedAt;
    if (found !== expected) return found;
    if (entry.isDraft && expected === undefined) await dropOldDrafts(store);
    // The plain stores make no promise for each request: a failed one fails the transaction.
    const [mazes, cells] = STORES.map((name) => unwrap(store.objectStore(name)));
    for (const [page, weights] of pages) {
      const request = cells.put(weights, [entry.id, page]);
      if (page % PAGES_A_TASK === PAGES_A_TASK - 1) await wrap(request);
    }
    cells.delete(pagesOf(entry.id, Math.ceil((entry.width * entry.height) / PAGE_CELLS)));
    mazes.put(entry);
    // From here it is written even if the page closes.
    store.commit();
    return found;
  });
}

/** Leaves room for one more. */
async function dropOldDrafts(store: Transaction<"readwrite">): Promise<void> {
  const drafts = (await store.objectStore("mazes").getAll()).filter(({ isDraft }) => isDraft);
  for (const { id } of drafts.sort(newestFirst).slice(MOST_DRAFTS - 1)) await drop(store, id);
}

async function drop(store: Transaction<"readwrite">, id: string): Promise<void> {
  await store.objectStore("mazes").delete(id);
  await store.objectStore("cells").delete(pagesOf(id));
}

/** Stores a maze from elsewhere, beside any other version of it. Resolves to whether it was new. */
export async function adopt({ entry, weights }: Shelved): Promise<boolean> {
  const pages = paginate([0, weights.length], (from, to) => weights.slice(from, to));
  const found = await write(entry, pages, undefined);
  if (found === undefined || found === entry.savedAt) return found === undefined;
  return adopt({ entry: { ...entry, id: `${entry.id}-${entry.savedAt}` }, weights });
}

/** Removes only the version saved at `savedAt`. Resolves to false if another tab has written since. */
export function remove(id: string, savedAt: number): Promise<boolean> {
  return transact("readwrite", async (store) => {
    const found = (await store.objectStore("mazes").get(id))?.savedAt ?? savedAt;
    if (found === savedAt) await drop(store, id);
    return found === savedAt;
  });
}
