// The form for a new set. It outlives the view, so that a look at another loses nothing.

import type { HomeworkOptions, HomeworkSummary } from "mazewright/manual";
import { runJob } from "../../engine/index.ts";
import { language } from "../../i18n/language.ts";
import { changeSet, type KeptSet, sets } from "../../state/keeping/class-shelf.ts";
import { owned } from "../../state/owned.ts";
import { OPENING_SETTINGS, type Settings } from "../../state/setup.ts";
import { toast } from "../../ui/toast.tsx";
import { t } from "./messages.ts";
import { readSheetLink } from "./on-board.ts";
import { adoptSet } from "./sets.ts";

export const MOST_SEED = 2 ** 32 - 1;

interface Draft extends Pick<HomeworkOptions, "title" | "question" | "seed"> {
  roster: string;
  /** Left out, these suit the class. */
  pushes?: number | undefined;
  size?: [number, number] | undefined;
  /** Left out, the page's. */
  language?: HomeworkOptions["language"];
  search: Settings;
  /** The set that students are being added to. */
  earlier?: KeptSet;
}

const blank = (): Draft => ({
  roster: "",
  title: "",
  question: "path",
  seed: Math.floor(Math.random() * 1e6),
  search: OPENING_SETTINGS,
});

const [draft, setDraft] = owned(blank());
/** Whether the form is on show although there are sets. */
const [isDrafting, setDrafting] = owned(false);

export { draft, isDrafting };

export function changeDraft(change: Partial<Draft>): void {
  setDraft({ ...draft.peek(), ...change });
}

export function endDraft(): void {
  if (draft.peek().earlier) setDraft(blank());
  setDrafting(false);
}

/** The next homework is most likely for the same class. */
export function draftAfter({ roster }: HomeworkSummary): void {
  if (!draft.peek().roster.trim()) setDraft({ ...blank(), roster });
  setDrafting(true);
}

export async function draftAddition(earlier: KeptSet, summary: HomeworkSummary): Promise<void> {
  const { roster, title, question, seed, pushes, size, language, sheets } = summary;
  const { settings: search } = await readSheetLink(sheets[0].link);
  setDraft({ roster, title, question, seed, pushes, size, language, search, earlier });
  setDrafting(true);
}

/** Another tab may have added students since the form opened, and answers refer to their places. */
async function extend(earlier: KeptSet, file: string, signal: AbortSignal): Promise<void> {
  const fileNow = () => sets.peek().find(({ id }) => id === earlier.id)?.file ?? earlier.file;
  const base = fileNow();
  if (await runJob("extendsSet", { set: file, earlier: base }, { signal })) {
    await changeSet(earlier, (latest) => (latest.file === base ? { ...latest, file } : latest));
  }
  if (fileNow() !== file)
    throw { code: base === earlier.file ? "not-an-addition" : "changed-elsewhere" };
}

export async function makeSet(signal: AbortSignal): Promise<void> {
  const { roster, search, earlier, pushes, size, ...chosen } = draft.peek();
  const options = {
    language: language.peek(),
    ...chosen,
    ...(pushes && { pushes }),
    ...(size && { size }),
  };
  const input = { roster, options, search: { ...search.panes[0], ...search.rules } };
  const file = await runJob("makeSet", input, { signal });
  if (earlier) await extend(earlier, file, signal);
  else if (!(await adoptSet(file))) toast(t.madeBefore);
  setDraft(blank());
  endDraft();
}
