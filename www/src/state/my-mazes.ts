// The ways to open, copy and delete the user's mazes. Each resolves once the board shows its result.

import { Drawing } from "../engine/drawing.ts";
import type { MazeData } from "../engine/index.ts";
import { usualCoordinates } from "./coordinates.ts";
import { Keeper, type Keeping } from "./keeping/keeper.ts";
import * as shelf from "./keeping/shelf.ts";
import { endVisit, forgetPrevious, inTurn, own, previous, switchTo, textbook } from "./maze.ts";
import { type Contents, OpenMaze } from "./open-maze.ts";
import { owned } from "./owned.ts";
import { fromSetup, type Settings } from "./setup.ts";

/** What a maze with no settings of its own starts from. How one file numbers its cells stays with it. */
export function inheritedSettings(): Settings {
  const { settings, handsDown, isTouched } = own.peek().maze;
  return { ...((!isTouched && handsDown) || settings), coordinates: usualCoordinates() };
}

/**
 * Resolves to the maze, or to undefined if the user chose to stay with the present one. If that is
 * `inPlaceOf` and untouched, it is not kept.
 */
export function openNew(
  { maze: data, ...contents }: Omit<Contents, "id" | "document"> & { maze: MazeData },
  keeping: Keeping,
  inPlaceOf?: OpenMaze,
): Promise<OpenMaze | undefined> {
  return inTurn(async () => {
    const maze = new OpenMaze({ ...contents, document: await Drawing.open(data) });
    const discard = isOwnAndUntouched(inPlaceOf);
    return (await switchTo(new Keeper(maze, keeping), { discard })) ? maze : undefined;
  });
}

const isOwnAndUntouched = (maze: OpenMaze | undefined) =>
  maze === own.peek().maze && !maze.isTouched;

/** Mazes deleted since the page loaded, which can still be restored. */
const [deleted, setDeleted] = owned<readonly shelf.Shelved[]>([]);

export { deleted };

/** Goes back from a maze that was just opened to the one before, and deletes it unless it was touched. */
export function takeBack(maze: OpenMaze): Promise<void> {
  return inTurn(async () => {
    const [keeper, before] = [own.peek(), previous.peek()];
    if (!before || maze !== keeper.maze) return;
    await (maze.isTouched ? switchTo(before) : discardFor(before));
  });
}

/** The user's maze joins the deleted. It leaves the board only once there is a copy to restore. */
async function discardFor(next: Keeper): Promise<void> {
  const keeper = own.peek();
  const revision = () => keeper.maze.document.info.peek().revision;
  const copied = revision();
  const copy = await keeper.snapshot();
  // Strokes made meanwhile need another copy, which begins as the maze leaves, so none is missed.
  const latest = revision() === copied ? copy : keeper.snapshot().catch(() => copy);
  const [shelved] = await Promise.all([latest, switchTo(next, { discard: true })]);
  setDeleted([...deleted.peek(), shelved]);
}

/** Opens the latest version of a maze. Without an id, or if that maze is gone, it opens the newest. */
export function reopen(id?: string): Promise<unknown> {
  return inTurn(async () => {
    const isOpen = id === own.peek().maze.id;
    if (isOpen && !own.peek().isOutdated) return endVisit();
    return switchTo((await find(id)) ?? (await newest()));
  });
}

/** The maze before comes from memory, with its undo history, unless the shelf has a later version. */
async function find(id: string | undefined): Promise<Keeper | undefined> {
  if (id === undefined) return undefined;
  const before = previous.peek()?.maze.id === id ? previous.peek() : undefined;
  if (before) {
    const latest = await shelf.entryOf(id).catch(() => undefined);
    // Work that the user chose to discard must not replace what is stored.
    const isCurrent =
      latest?.savedAt === before.savedAt && !(latest && before.hasUnsavedWork.peek());
    if (isCurrent || shelf.isBlocked.peek()) return before;
  }
  const found = await shelf.read(id);
  if (!found) return undefined;
  const { name, setup, program, isDraft, savedAt } = found.entry;
  const maze = new OpenMaze({
    id,
    name,
    document: await Drawing.open(shelf.mazeOf(found)),
    settings: fromSetup(setup),
    program,
  });
  return new Keeper(maze, isDraft ? "draft" : "kept", savedAt);
}

/** The newest maze that can be read, but for the one that is being left. */
async function newest(): Promise<Keeper> {
  for (const { id } of await shelf.list().catch(() => [])) {
    const found = id !== own.peek().maze.id && (await find(id).catch(console.warn));
    if (found) return found;
  }
  return textbook();
}

/** Opens a copy of the user's maze, and keeps both. */
export function duplicate(name: string): Promise<unknown> {
  const { document, settings, program } = own.peek().maze;
  own.peek().keep();
  const copy = new OpenMaze({ name, document: document.duplicate(), settings, program });
  return inTurn(() => switchTo(new Keeper(copy, "kept")));
}

export function deleteMaze(id: string): Promise<void> {
  return inTurn(async () => {
    const keeper = own.peek();
    // A huge maze is slow to open, and the present one can be drawn on until it has.
    const next = id === keeper.maze.id && (await newest());
    await keeper.save();
    // What can be restored is all that is lost: the shelf's version, and any work beyond it.
    const stored = next && keeper.savedAt === undefined ? [] : await takeFromShelf(id);
    setDeleted([...deleted.peek(), ...stored]);
    const isOnlyHere = stored.length === 0 || keeper.hasUnsavedWork.peek();
    if (next) await (isOnlyHere ? discardFor(next) : switchTo(next, { discard: true }));
    if (id === previous.peek()?.maze.id) forgetPrevious();
    // There may be room again.
    await own.peek().save();
  });
}

/** Resolves to the version that was removed, if it could be read. */
async function takeFromShelf(id: string): Promise<shelf.Shelved[]> {
  const shelved = await shelf.read(id).catch(console.warn);
  const entry = shelved ? shelved.entry : await shelf.entryOf(id);
  if (entry && !(await shelf.remove(id, entry.savedAt))) return takeFromShelf(id);
  return shelved ? [shelved] : [];
}

/** It stays among the deleted until it is safe on the shelf. */
export function restore(shelved: shelf.Shelved): Promise<void> {
  return inTurn(async () => {
    await shelf.adopt({ ...shelved, entry: { ...shelved.entry, isDraft: false } });
    setDeleted(deleted.peek().filter((other) => other !== shelved));
  });
}
