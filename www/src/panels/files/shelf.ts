// The mazes that this browser keeps, one to a key of localStorage. docs/formats.md has the form.

import { computed, signal } from "@preact/signals";

export interface Shelved {
  version: 1;
  name: string;
  width: number;
  height: number;
  /** Milliseconds since 1970. It also tells a tab whether another has written since it looked. */
  savedAt: number;
  /** The text of a saved file. */
  file: string;
}

export type StorageFault = "full" | "blocked";

const PREFIX = "mazewright.maze.";
const TAB_KEY = "mazewright.tab";

function attempt<T>(access: () => T): T | undefined {
  try {
    return access();
  } catch {
    return undefined;
  }
}

export const isBlocked = () => attempt(() => localStorage.length) === undefined;

export function take(id: string): Shelved | undefined {
  const record = attempt(() => JSON.parse(localStorage.getItem(PREFIX + id) ?? ""));
  return typeof record?.file === "string" ? record : undefined;
}

/** Newest first. */
function list(): [id: string, Shelved][] {
  const keys = attempt(() => Object.keys(localStorage)) ?? [];
  return keys
    .filter((key) => key.startsWith(PREFIX))
    .flatMap((key): [string, Shelved][] => {
      const id = key.slice(PREFIX.length);
      const record = take(id);
      return record ? [[id, record]] : [];
    })
    .sort(([, a], [, b]) => b.savedAt - a.savedAt);
}

const changes = signal(1);
const noteChange = () => (changes.value = changes.peek() + 1);
addEventListener("storage", noteChange);

export const contents = computed(() => (changes.value ? list() : []));

export function put(id: string, record: Shelved): StorageFault | undefined {
  try {
    localStorage.setItem(PREFIX + id, JSON.stringify(record));
    noteChange();
    return undefined;
  } catch (error) {
    return (error as Error).name === "QuotaExceededError" ? "full" : "blocked";
  }
}

export function remove(id: string): void {
  attempt(() => localStorage.removeItem(PREFIX + id));
  noteChange();
}

export const rememberForTab = (id: string) => attempt(() => sessionStorage.setItem(TAB_KEY, id));

/** The maze that this tab last showed, or else the newest. */
export function lastShown(): [id: string, Shelved] | undefined {
  const id = attempt(() => sessionStorage.getItem(TAB_KEY));
  const record = id && take(id);
  return record ? [id, record] : list()[0];
}
