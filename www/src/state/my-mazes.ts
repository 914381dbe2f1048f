// The ways to open, copy and delete the user's mazes. Each resolves once the board shows its result.

import { usualCoordinates } from "./coordinates.ts";
import { Keeper, type Keeping, reportFault } from "./keeping/keeper.ts";
import * as shelf from "./keeping/shelf.ts";
import { endVisit, forgetPrevious, inTurn, own, previous, switchTo, textbook } from "./maze.ts";
import { type Contents, OpenMaze } from "./open-maze.ts";
import { fromSetup, type Settings } from "./setup.ts";

/** What a maze with no settings of its own starts from. How one file numbers its cells stays with it. */
export function inheritedSettings(): Settings {
  return { ...own.peek().maze.settings, coordinates: usualCoordinates() };
}

/**
 * Resolves to the maze, or to undefined if the user chose to stay with the present one. If that is
 * `inPlaceOf` and untouched, it is not kept.
 */
export function openNew(
  contents: Omit<Contents, "id">,
  keeping: Keeping,
  inPlaceOf?: OpenMaze,
): Promise<OpenMaze | undefined> {
  return inTurn(async () => {
    const maze = new OpenMaze(contents);
    const discard = isOwnAndUntouched(inPlaceOf);
    return (await switchTo(new Keeper(maze, keeping), { discard })) ? maze : undefined;
  });
}

const isOwnAndUntouched = (maze: OpenMaze | undefined) =>
  maze === own.peek().maze && !maze.isTouched;

/** Goes back from a maze that was just opened to the one before. It is kept only if it was touched. */
export function takeBack(maze: OpenMaze): Promise<void> {
  return inTurn(async () => {
    const before = previous.peek();
    if (before && maze === own.peek().maze)
      await switchTo(before, { discard: isOwnAndUntouched(maze) });
  });
}

/** Opens a maze by its id. Without one, or if it is gone, this opens the newest. */
export function reopen(id?: string): Promise<boolean> {
  return inTurn(async () => {
    if (id === own.peek().maze.id) {
      endVisit();
      return true;
    }
    return switchTo((await find(id)) ?? (await newest()));
  });
}

/** The maze before comes from memory, with its undo history, unless another tab has changed it. */
async function find(id: string | undefined): Promise<Keeper | undefined> {
  if (id === undefined) return undefined;
  const before = previous.peek()?.maze.id === id ? previous.peek() : undefined;
  if (before && (before.savedAt === undefined || before.hasUnsavedWork.peek())) return before;
  const found = await shelf.read(id);
  if (!found) return undefined;
  if (before?.savedAt === found.entry.savedAt) return before;
  const { name, setup, savedAt } = found.entry;
  const maze = new OpenMaze({ id, name, maze: shelf.mazeOf(found), settings: fromSetup(setup) });
  return new Keeper(maze, "kept", savedAt);
}

/** Newest first; none if storage cannot be read. */
export function storedMazes(): Promise<shelf.Entry[]> {
  return shelf.list().catch((error) => {
    reportFault(error);
    return [];
  });
}

/** The newest stored maze but the one that is being left. */
async function newest(): Promise<Keeper> {
  const entry = (await storedMazes()).find(({ id }) => id !== own.peek().maze.id);
  return (await find(entry?.id)) ?? textbook();
}

/** Opens a copy of the user's maze, and keeps both. */
export function duplicate(name: string): Promise<unknown> {
  const original = own.peek().maze;
  original.rename(original.name);
  return openNew({ name, maze: original.document.snapshot(), settings: original.settings }, "kept");
}

/** Resolves to what `shelf.adopt` needs to restore it. */
export function deleteMaze(id: string): Promise<shelf.Shelved | undefined> {
  return inTurn(async () => {
    const keeper = own.peek();
    const isOpen = id === keeper.maze.id;
    if (isOpen) await keeper.save();
    const next = isOpen ? await newest() : undefined;
    const deleted = isOpen ? keeper.snapshot() : await shelf.read(id);
    if (!isOpen || keeper.savedAt !== undefined) await shelf.remove(id);
    if (next) await switchTo(next, { discard: true });
    if (id === previous.peek()?.maze.id) forgetPrevious();
    // There may be room again.
    await own.peek().save();
    return deleted;
  });
}
