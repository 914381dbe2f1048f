// Which set the teacher has open, and the ways to get one.

import { computed } from "@preact/signals";
import type { Handed } from "mazewright/manual";
import { runJob } from "../../engine/index.ts";
import { language } from "../../i18n/language.ts";
import { changeSet, type KeptSet, loadSets, sets } from "../../state/keeping/class-shelf.ts";
import { newId } from "../../state/open-maze.ts";
import { owned } from "../../state/owned.ts";
import { hasSameOrigin } from "./handing-in.ts";
import { t } from "./messages.ts";

const [chosenId, chooseSet] = owned<string>();

export { chooseSet };

export const openSet = computed(
  () => sets.value.find(({ id }) => id === chosenId.value) ?? sets.value.at(0),
);

export const titleOf = ({ title }: { title: string }) => title || t.untitled;

/** What a job needs to word a set and to link to its sheets. */
export const asShown = (set: string) => ({ set, site: location.href, language: language.value });

export const changeAnswers = (set: KeptSet, change: (answers: Handed[]) => Handed[]) =>
  changeSet(set, (latest) => ({ ...latest, answers: change(latest.answers) }));

/**
 * Keeps and opens the set in a file's text. If it is kept already, that gains the
 * answers that it has no version of. Resolves to whether it was new.
 */
export async function adoptSet(text: string, answers: Handed[] = [], madeAt = Date.now()) {
  const file = await runJob("readSet", text);
  const { title } = await runJob("summariseSet", asShown(file));
  // This refuses answers that are damaged.
  if (answers.length > 0) await runJob("markSet", { ...asShown(file), answers });
  await loadSets().catch(console.warn);
  const known = sets.peek().find((set) => set.file === file);
  const set = known ?? { id: newId(), title, madeAt, file, answers: [] };
  const stored = changeAnswers(set, (own) => [
    ...own,
    ...answers.filter((answer) => !own.some((other) => hasSameOrigin(other, answer))),
  ]);
  chooseSet(set.id);
  await stored;
  navigator.storage?.persist?.().catch(console.warn);
  return !known;
}
