// Which earlier answers give way to new ones.

import type { Handed } from "mazewright/manual";

export const textOf = ({ content }: Handed) => ("text" in content ? content.text : undefined);

const isCopy = (a: Handed, b: Handed) =>
  a.file === b.file && a.from === b.from && textOf(a) === textOf(b);

export const isSameAnswer = (a: Handed, b: Handed) =>
  isCopy(a, b) && a.row === b.row && a.owner === b.owner;

/**
 * A student's file gives way to a new one of its name, and so does a whole spreadsheet that shares a
 * student with the new one. A file that names nobody may be another's, so it stays. So does whatever
 * the teacher has given to a student.
 */
export function handIn(
  earlier: readonly Handed[],
  later: readonly Handed[],
  strays: readonly Handed[],
): Handed[] {
  const keyOf = ({ file, from }: Handed) => JSON.stringify([file, from]);
  const arrived = new Set(later.map(keyOf));
  const renewed = new Set(earlier.filter((it) => arrived.has(keyOf(it))).map(({ file }) => file));
  const stays = (answer: Handed) =>
    !renewed.has(answer.file) ||
    answer.owner !== undefined ||
    (answer.row === undefined && strays.some((stray) => isSameAnswer(stray, answer)));
  const kept = earlier.filter(stays);
  const rivals = kept.filter(({ file }) => renewed.has(file));
  return [...kept, ...later.filter((answer) => !rivals.some((other) => isCopy(other, answer)))];
}
