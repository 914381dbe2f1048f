// The view's stay with one of the user's mazes, and the mazes that it puts on the board meanwhile.

import { batch } from "@preact/signals";
import type { Habits, MazeData, SavedProgram } from "mazewright/manual";
import { drawing, maze, openMaze } from "../../state/maze.ts";
import { openNew } from "../../state/my-mazes.ts";
import type { OpenMaze } from "../../state/open-maze.ts";
import { owned } from "../../state/owned.ts";
import { TEXTBOOK } from "../../state/sketch.ts";
import { Correspondence, cellsApart, sameMaze } from "./correspondence.ts";
import { conclude } from "./findings.ts";
import { t } from "./messages.ts";
import { changeProgram, program } from "./program.ts";
import { cancel } from "./tasks.ts";

class Sitting {
  /** The maze on the board, as far as the view has noticed. */
  maze: OpenMaze | undefined;
  /** The board's revision when it was last dealt with. */
  seen = -1;
  /** The last maze that came from the program, and so is no work of the user's. */
  placed: MazeData | undefined;
  /** Until then nothing runs: the program may be a stranger's. */
  hasPressedRun = false;
  texts = new Correspondence();
  /** What earlier runs of a source showed, which a run on a tiny maze cannot. */
  habits: { source: string; known: Habits } | undefined;
  /** The view is itself changing the board. */
  isMoving = false;
}

type Visitor = "own" | "failing";

const [sitting, setSitting] = owned(new Sitting());
/** The id of the user's maze, while the program's own, or one that it fails on, stands in for it. */
const [detour, setDetour] = owned<{ from: string; to: Visitor }>();
/** The program of an earlier maze, which the user may want for this one. */
const [leftBehind, setLeftBehind] = owned<SavedProgram>();

export { detour, leftBehind, sitting };

export const revision = () => maze.peek().revision;
export const board = () => drawing.peek().snapshotAtOnce();

/** Starts afresh if the user has opened another maze. */
export function takeUpMaze(): Sitting {
  const last = sitting.peek();
  if (last.isMoving || last.maze === openMaze.peek()) return last;
  cancel();
  const left = last.maze?.program;
  batch(() => {
    if (left?.source || left?.log) setLeftBehind(left);
    setSitting(Object.assign(new Sitting(), { maze: openMaze.peek() }));
    setDetour(undefined);
    conclude({});
  });
  return sitting.peek();
}

/** A change of maze that is the view's own, and so no reason to start afresh. It ends any detour. */
export async function move(change: () => Promise<unknown>): Promise<void> {
  const now = sitting.peek();
  now.isMoving = true;
  try {
    await change();
  } finally {
    now.isMoving = false;
  }
  // The user chose to stay with a maze that could not be saved.
  if (now.maze === openMaze.peek()) return cancel();
  [now.maze, now.seen] = [openMaze.peek(), revision()];
  setDetour(undefined);
}

/** Whether the board holds no work of the user's that `next` would wipe out, rather than amend. */
function isExpendable(next: MazeData, kind: Visitor): boolean {
  const [now, { placed, texts }] = [board(), sitting.peek()];
  if (kind === "failing") return detour.peek()?.to === "failing" && sameMaze(now, placed);
  if (sameMaze(now, placed) || sameMaze(now, TEXTBOOK)) return true;
  return cellsApart(now, next) <= (sameMaze(now, texts.agreed) ? now.weights.length / 4 : 0);
}

/** Puts a maze on the board: as an edit that can be undone, or else as a maze of its own. */
export async function place(
  next: MazeData,
  kind: Visitor,
  change: Partial<SavedProgram> = {},
): Promise<void> {
  const [now, from] = [sitting.peek(), openMaze.peek()];
  if (isExpendable(next, kind)) {
    // An amended maze is still the user's work.
    if (kind === "failing" || !sameMaze(board(), now.texts.agreed) || sameMaze(board(), now.placed))
      now.placed = next;
    batch(() => {
      from.document.end();
      from.document.replace(next);
      from.setCamera(undefined);
      changeProgram(change);
      now.seen = revision();
    });
    return;
  }
  const name = kind === "own" ? t.programsMaze : t.failingMaze;
  const contents = {
    name,
    maze: next,
    settings: from.settings,
    program: { ...program.peek(), ...change },
  };
  await move(() => openNew(contents, "kept"));
  if (openMaze.peek() === from) return;
  now.placed = next;
  setDetour({ from: from.id, to: kind });
}
