// Which maze is on the board. It is the user's own, unless a lesson is visiting.

import { batch, computed } from "@preact/signals";
import { Drawing } from "../engine/drawing.ts";
import { Keeper } from "./keeping/keeper.ts";
import { isBlocked } from "./keeping/shelf.ts";
import { OpenMaze } from "./open-maze.ts";
import { owned } from "./owned.ts";
import { OPENING_SETTINGS, type Settings } from "./setup.ts";
import { TEXTBOOK } from "./sketch.ts";

/** What the page shows when it has nothing else. */
export function textbook(): Keeper {
  return new Keeper(
    new OpenMaze({ name: "", document: Drawing.atOnce(TEXTBOOK), settings: OPENING_SETTINGS }),
    "unstored",
  );
}

/** The keeper of the user's own maze. */
const [own, setOwn] = owned(textbook());
/** That of the maze before, which is still in memory with its undo history. */
const [previous, setPrevious] = owned<Keeper>();
const [visitor, setVisitor] = owned<OpenMaze>();
/** Set while the user must say whether to leave work that could not be saved. */
const [leaving, setLeaving] = owned<{ answer(leave: boolean): void }>();
own.peek().start();

export { leaving, own, previous };

/** Why the user's maze is not being saved, while it is not. */
export const fault = computed(() => own.value.failure ?? (isBlocked.value ? "blocked" : undefined));

export const openMaze = computed(() => visitor.value ?? own.value.maze);
export const drawing = computed(() => openMaze.value.document);
/** The maze's size, markers and undo state: a new object after every change. */
export const maze = computed(() => drawing.value.info.value);
export const settings = computed(() => openMaze.value.shownSettings.value);

export function changeSettings(change: Partial<Settings>): void {
  openMaze.peek().change(change);
}

/** Puts some settings in force without saving them. Returns what gives them back. */
export function borrowSettings(lent: Partial<Settings>): () => void {
  return openMaze.peek().borrow(lent);
}

let switches: Promise<unknown> = Promise.resolve();

/** Runs changes of maze one at a time, in the order that they were asked for. */
export function inTurn<Result>(change: () => Promise<Result>): Promise<Result> {
  const result = switches.then(change);
  switches = result.catch(() => {});
  return result;
}

/**
 * Makes another maze the user's own, once the present one is safe. Resolves to false if it was not,
 * and the user chose to stay. With `discard`, the present one is dropped from storage and memory.
 */
export async function switchTo(next: Keeper, { discard = false } = {}): Promise<boolean> {
  const [left, before] = [own.peek(), previous.peek()];
  if (!discard && !(await left.finish()) && !(await askToLeave())) {
    if (next !== before) next.maze.document.free();
    return false;
  }
  const stopped = left.stop(discard);
  batch(() => {
    endVisit();
    setOwn(next);
    if (!discard || next === before) setPrevious(discard ? undefined : left);
  });
  next.start();
  const dropped = discard ? left : before;
  if (dropped !== next) dropped?.maze.document.free();
  await stopped;
  return true;
}

export function forgetPrevious(): void {
  previous.peek()?.maze.document.free();
  setPrevious(undefined);
}

async function askToLeave(): Promise<boolean> {
  const leave = await new Promise<boolean>((answer) => setLeaving({ answer }));
  setLeaving(undefined);
  return leave;
}

/** Shows a maze that is never stored. The user's own waits as it is until `endVisit`. */
export function visit(next: OpenMaze | undefined): void {
  const left = visitor.peek();
  drawing.peek().end();
  setVisitor(next);
  left?.document.free();
}

export function endVisit(): void {
  visit(undefined);
}
