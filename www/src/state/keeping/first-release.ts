// Moves mazes out of localStorage, where browser record 1 kept them.

import { ifStorageAllows } from "../preference.ts";

const PREFIX = "mazewright.maze.";

/** The mazes that have yet to be moved. */
export function firstReleaseMazes(): { key: string; text: string; record: object }[] {
  const stored = ifStorageAllows(() => Object.entries<string>(localStorage)) ?? [];
  return stored
    .filter(([key]) => key.startsWith(PREFIX))
    .map(([key, text]) => ({
      key,
      text,
      record: { ...parsed(text), id: key.slice(PREFIX.length) },
    }));
}

/** A key goes only once its maze is safe on the shelf. Resolves to the errors of those that stay. */
export async function migrateFirstRelease(): Promise<unknown[]> {
  const old = firstReleaseMazes();
  if (old.length === 0) return [];
  const { adoptRecords } = await import("./records.ts");
  return (await adoptRecords(old.map(({ record }) => record))).flatMap((adoption, at) => {
    if (typeof adoption === "object") return [adoption.error];
    // A tab of that release may still be open, and have written since.
    const { key, text } = old[at];
    if (localStorage.getItem(key) === text) localStorage.removeItem(key);
    return [];
  });
}

function parsed(text: string): object {
  try {
    return JSON.parse(text);
  } catch {
    return {};
  }
}
