// Moves mazes out of localStorage, where browser record 1 kept them.

import { ifStorageAllows } from "../preference.ts";

const PREFIX = "mazewright.maze.";

/** A key goes only once its maze is safe on the shelf. Resolves to the errors of those that stay. */
export async function migrateFirstRelease(): Promise<unknown[]> {
  const stored = ifStorageAllows(() => Object.entries<string>(localStorage)) ?? [];
  const old = stored.filter(([key]) => key.startsWith(PREFIX));
  if (old.length === 0) return [];
  const { adoptRecords } = await import("./records.ts");
  const records = old.map(([key, text]) => ({ ...parsed(text), id: key.slice(PREFIX.length) }));
  return (await adoptRecords(records)).flatMap((adoption, at) => {
    if (typeof adoption === "object") return [adoption.error];
    // A tab of that release may still be open, and have written since.
    const [key, text] = old[at];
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
