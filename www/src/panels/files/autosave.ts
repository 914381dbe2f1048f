// Stores the drawing as it changes.

import { effect, signal, untracked } from "@preact/signals";
import { loadLibrary, type MazeData, runJob } from "../../engine/index.ts";
import type * as Codec from "../../engine/jobs/files.ts";
import { drawing, maze } from "../../state/maze.ts";
import { embedded } from "../../state/view.ts";
import { toast } from "../../ui/toast.tsx";
import { current, dropLink, type Entry, fingerprint, followHistory, forkIfTaken } from "./entry.ts";
import { t } from "./messages.ts";
import { lastingSetup } from "./moment.ts";
import * as shelf from "./shelf.ts";

/** Up to this size a save takes under a millisecond, and follows every edit. */
const TINY_CELLS = 64 * 64;
/** Up to this size the main thread can encode a maze without dropping a frame. */
export const SMALL_CELLS = 520 * 520;
const PAUSE_MS = { small: 250, large: 1500 };

/** Why the drawing is not being saved, while it is not. */
export const fault = signal<shelf.StorageFault | "offline">();
/** A lesson's maze is on the board, and the user's is set aside. */
export const visiting = signal(false);

let codec: typeof Codec | undefined;

/** The readers and writers of mazes, which the first view does without. */
export async function loadCodec(): Promise<typeof Codec> {
  [codec] = await Promise.all([import("../../engine/jobs/files.ts"), loadLibrary()]);
  return codec;
}

let unsaved: "nothing" | "settings" | "maze" = "nothing";
let timer = 0;
/** For each entry, the newest save that is still being encoded. */
const encoding = new Map<Entry, Codec.Writing<object>>();

/** Saves what has changed. The maze is copied at once; a large one is written a little later. */
export function save(): void {
  clearTimeout(timer);
  if (unsaved === "nothing" || visiting.peek() || embedded.peek()) return;
  const [changed, data] = [unsaved, drawing.snapshot()];
  unsaved = "nothing";
  followHistory(data, () => data);
  const entry = current.peek();
  if (entry.untouched && entry.untouched !== withEnds(data)) entry.untouched = undefined;
  if (entry.isLinked && entry.untouched) return;
  if (changed === "settings" && (entry.savedAt === undefined || entry.isShared)) return;

  const writing = { maze: data, options: untracked(lastingSetup) };
  encoding.set(entry, writing);
  const isSmall = data.weights.length <= SMALL_CELLS;
  const notLoaded = () => report("offline");
  if (!isSmall) saveLarge(entry, writing).catch(notLoaded);
  else if (codec) finishSaves();
  else loadCodec().then(finishSaves, notLoaded);
}

async function saveLarge(entry: Entry, writing: Codec.Writing<object>): Promise<void> {
  const [file] = await Promise.all([runJob("writeFile", writing), loadCodec()]);
  if (encoding.get(entry) === writing) store(entry, writing.maze, file);
}

function finishSaves(): void {
  if (!codec) return;
  for (const [entry, writing] of encoding) store(entry, writing.maze, codec.writeFile(writing));
}

function store(entry: Entry, { width, height }: MazeData, file: string): void {
  encoding.delete(entry);
  const isShown = entry === current.peek();
  if (entry.untouched && !isShown) return;
  if (forkIfTaken(entry)) entry.name = t.copyOf(entry.name || t.untitled);
  const savedAt = Math.max(Date.now(), (entry.savedAt ?? 0) + 1);
  const failure = shelf.put(entry.id, {
    version: 1,
    name: entry.name,
    width,
    height,
    savedAt,
    file,
  });
  report(failure);
  if (failure) return;
  entry.savedAt = savedAt;
  if (isShown) shelf.rememberForTab(entry.id);
  if (isShown && entry.isLinked) dropLink();
  entry.isLinked = false;
}

function report(failure: typeof fault.value): void {
  if (failure && !fault.peek()) toast(t[failure], { tone: "warning" });
  fault.value = failure;
}

/** A fingerprint that a moved marker changes too. */
export const withEnds = (data: MazeData) => `${fingerprint(data)} ${data.start} ${data.goals}`;

export function noteChange(what: typeof unsaved): void {
  if (visiting.peek()) return;
  if (unsaved !== "maze" || what === "nothing") unsaved = what;
  const cells = maze.peek().width * maze.peek().height;
  clearTimeout(timer);
  if (cells <= TINY_CELLS) queueMicrotask(save);
  else timer = window.setTimeout(save, cells <= SMALL_CELLS ? PAUSE_MS.small : PAUSE_MS.large);
}

export function startAutosave(): void {
  let before = maze.peek();
  maze.subscribe((now) => {
    const isResized = now.width !== before.width || now.height !== before.height;
    if (now.revision !== before.revision) noteChange("maze");
    // Not at once, so that whatever replaced the maze has named its entry first.
    if (isResized)
      queueMicrotask(() => visiting.peek() || followHistory(maze.peek(), () => drawing.snapshot()));
    before = now;
  });
  let isFirst = true;
  effect(() => {
    lastingSetup();
    if (!isFirst) noteChange("settings");
    isFirst = false;
  });
  const saveNow = () => {
    save();
    finishSaves();
  };
  addEventListener("pagehide", saveNow);
  document.addEventListener("visibilitychange", saveNow);
  // Fetched ahead of the first edit, so that even that one survives a reload.
  for (const type of ["pointerover", "keydown"]) {
    addEventListener(type, () => loadCodec().catch(() => {}), { once: true });
  }
  if (shelf.isBlocked()) fault.value = "blocked";
}
