// Which earlier answers give way to new ones.

import type { Handed } from "mazewright/manual";

export const textOf = ({ content }: Handed) => ("text" in content ? content.text : undefined);

/** Whether two came under one name, in files of one name. */
export const hasSameOrigin = (a: Handed, b: Handed) =>
  a.file === b.file && a.from.toLowerCase() === b.from.toLowerCase();

const isCopy = (a: Handed, b: Handed) => hasSameOrigin(a, b) && textOf(a) === textOf(b);

export const isSameAnswer = (a: Handed, b: Handed) =>
  isCopy(a, b) && a.row === b.row && a.owner === b.owner;

/**
 * A student's answer gives way to a new one of theirs from a file of the same name. One that names
 * nobody may be another's, so it stays. So does whatever the teacher has given to a student.
 */
export function handIn(
  earlier: readonly Handed[],
  later: readonly Handed[],
  strays: readonly Handed[],
): Handed[] {
  // Each of two groups may return the whole class's table, with only its own rows filled in.
  const filled = later.filter((answer) => textOf(answer)?.trim() !== "");
  const stays = (answer: Handed) =>
    !filled.some((other) => hasSameOrigin(other, answer)) ||
    answer.owner !== undefined ||
    strays.some((stray) => isSameAnswer(stray, answer));
  const kept = earlier.filter(stays);
  return [...kept, ...later.filter((answer) => !kept.some((other) => isCopy(other, answer)))];
}
