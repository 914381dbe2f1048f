// The class sets that this browser keeps, with their answers. docs/classes.md has the form.

import { batch, effect } from "@preact/signals";
import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import type { Handed } from "mazewright/manual";
import { owned } from "../owned.ts";
import { askBeforeUnload } from "./unload.ts";

export interface KeptSet {
  id: string;
  title: string;
  /** Milliseconds since 1970. */
  madeAt: number;
  /** The text of its `.mazewright-class` file. */
  file: string;
  answers: Handed[];
}

interface Schema extends DBSchema {
  sets: { key: string; value: KeptSet };
}

/** Newest first. They show a change at once, and hold it even if storage cannot. */
const [sets, setSets] = owned<readonly KeptSet[]>([]);
/** The ids of those whose last change could not be stored. */
const [unsaved, setUnsaved] = owned<readonly string[]>([]);
/** Those deleted since the page loaded, which can still be restored. */
const [deletedSets, setDeleted] = owned<readonly KeptSet[]>([]);

export { deletedSets, sets, unsaved };

const otherTabs = new BroadcastChannel("mazewright.classes");
let queue: Promise<unknown> = Promise.resolve();
let waiting = 0;

/** Does some work on the database, in turn. When none is left, the list is read afresh. */
function inTurn(work: (database: IDBPDatabase<Schema>) => Promise<void>): Promise<void> {
  waiting += 1;
  const done = queue.then(async () => {
    let database: IDBPDatabase<Schema> | undefined;
    try {
      database = await openDB<Schema>("mazewright-classes", 1, {
        upgrade: (empty) => void empty.createObjectStore("sets", { keyPath: "id" }),
      });
      await work(database);
      const stored = waiting === 1 && (await database.getAll("sets"));
      if (stored && waiting === 1) show([...stored, ...sets.peek().filter(isUnsaved)]);
    } finally {
      waiting -= 1;
      database?.close();
    }
  });
  queue = done.catch(() => {});
  return done;
}

const isUnsaved = ({ id }: KeptSet) => unsaved.peek().includes(id);
const without = (id: string) => sets.peek().filter((set) => set.id !== id);

/** Of two with one id, the later counts. */
function show(all: readonly KeptSet[]): void {
  const distinct = new Map(all.map((set) => [set.id, set]));
  setSets([...distinct.values()].sort((a, b) => b.madeAt - a.madeAt));
}

function noteSaved(id: string, isSaved: boolean): void {
  setUnsaved([...unsaved.peek().filter((other) => other !== id), ...(isSaved ? [] : [id])]);
}

export const loadSets = () => inTurn(async () => {});

otherTabs.onmessage = () => loadSets().catch(console.warn);

/** Keeps a set. The change is made to the stored version too, so that another tab's work stays. */
export async function changeSet(set: KeptSet, change = (same: KeptSet) => same): Promise<void> {
  const changed = change(sets.peek().find(({ id }) => id === set.id) ?? set);
  show([...sets.peek(), changed]);
  await inTurn(async (database) => {
    const { store, done } = database.transaction("sets", "readwrite");
    const write = async () => {
      const stored = await store.get(set.id);
      await store.put(stored && !isUnsaved(set) ? change(stored) : changed);
    };
    await Promise.all([write(), done]);
    noteSaved(set.id, true);
    otherTabs.postMessage(null);
  }).catch(() => noteSaved(set.id, false));
}

export async function deleteSet(set: KeptSet): Promise<void> {
  batch(() => {
    setSets(without(set.id));
    setDeleted([...deletedSets.peek(), set]);
  });
  const removal = inTurn(async (database) => {
    await database.delete("sets", set.id);
    otherTabs.postMessage(null);
  });
  const wasUnsaved = isUnsaved(set);
  noteSaved(set.id, true);
  await (wasUnsaved ? removal.catch(console.warn) : removal);
}

export function restoreSet(set: KeptSet): Promise<void> {
  setDeleted(deletedSets.peek().filter((other) => other !== set));
  return changeSet(set);
}

effect(() => (unsaved.value.length > 0 ? askBeforeUnload() : undefined));
