// Which of the user's mazes is on the board, and whether this tab may write it.

import { signal } from "@preact/signals";
import type { MazeData } from "../../engine/index.ts";
import * as shelf from "./shelf.ts";

export interface Entry {
  id: string;
  name: string;
  /** The stamp of the stored copy that this tab last read or wrote. */
  savedAt?: number;
  /** Another tab has it open, so an edit here makes a copy. */
  isShared?: boolean;
  /**
   * The fingerprint of a maze that was opened or generated and not yet drawn on. Nobody's work is
   * in it, so it is kept only until the next one.
   */
  untouched?: string | undefined;
  /** It came from a link, and is not stored at all until it is drawn on. */
  isLinked?: boolean;
}

const newId = () => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);

export const newEntry = (name: string): Entry => ({ id: newId(), name });

export const current = signal(newEntry(""));

/** Mazes that an undo or a redo may bring back, by fingerprint. */
const replaced = new Map<string, Entry>();

let releaseLock: (() => void) | undefined;

const hashes = new WeakMap<Uint8Array, string>();

export function fingerprint({ width, height, weights }: MazeData): string {
  const hash = hashes.get(weights) ?? hashOf(weights);
  hashes.set(weights, hash);
  return `${width}×${height} ${hash}`;
}

/** Four hashes that do not wait for each other, since a huge maze is hashed on the main thread. */
function hashOf(bytes: Uint8Array): string {
  const words = new Int32Array(bytes.buffer, bytes.byteOffset, (bytes.length >> 4) * 4);
  let [a, b, c, d] = [0, 0, 0, 0];
  for (let at = 0; at < words.length; at += 4) {
    a = mix(a, words[at]);
    b = mix(b, words[at + 1]);
    c = mix(c, words[at + 2]);
    d = mix(d, words[at + 3]);
  }
  return `${a} ${b} ${c} ${d} ${bytes.slice(words.length * 4)}`;
}

function mix(hash: number, word: number): number {
  const mixed = Math.imul(hash ^ word, 0x5bd1e995);
  return mixed ^ (mixed >>> 15);
}

export function rememberAs(entry: Entry, maze: MazeData): void {
  replaced.set(fingerprint(maze), entry);
}

/** Switches to the entry that a maze belongs to, if an undo or a redo has crossed from another. */
export function followHistory(size: { width: number; height: number }, read: () => MazeData): void {
  const prefix = `${size.width}×${size.height} `;
  const isRival = ([key, entry]: [string, Entry]) =>
    key.startsWith(prefix) && entry !== current.peek();
  const owner = [...replaced].some(isRival) && replaced.get(fingerprint(read()));
  if (owner) switchTo(owner);
}

export function switchTo(entry: Entry): void {
  const left = current.peek();
  if (left === entry) return;
  if (left.untouched && !left.isShared) shelf.remove(left.id);
  if (left.isLinked) dropLink();
  current.value = entry;
  claim(entry);
}

/** The address would bring the link's maze back on a reload. */
export function dropLink(): void {
  if (location.hash) history.replaceState(null, "", location.href.split("#")[0]);
}

/** Holds a lock named after the entry, by which other tabs know that it is open here. */
export function claim(entry: Entry): void {
  releaseLock?.();
  const released = new Promise<void>((release) => {
    releaseLock = release;
  });
  // There are no locks outside secure contexts, where `savedAt` alone keeps tabs apart.
  navigator.locks
    ?.request(`mazewright.${entry.id}`, { ifAvailable: true }, (lock) => {
      entry.isShared = !lock;
      return lock && released;
    })
    .catch(() => {});
}

/** Gives the entry a new place on the shelf if its own is another tab's. Says whether it did. */
export function forkIfTaken(entry: Entry): boolean {
  const stored = shelf.take(entry.id);
  if (!stored || (!entry.isShared && stored.savedAt === entry.savedAt)) return false;
  Object.assign(entry, { id: newId(), isShared: false });
  if (entry === current.peek()) claim(entry);
  return true;
}
