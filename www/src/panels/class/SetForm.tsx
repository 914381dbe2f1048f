import { effect, untracked } from "@preact/signals";
import { FolderOpen } from "lucide-preact";
import type { HomeworkChoices } from "mazewright/manual";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { runJob } from "../../engine/index.ts";
import { explain } from "../../i18n/errors.ts";
import { language } from "../../i18n/language.ts";
import { sets } from "../../state/keeping/class-shelf.ts";
import { TEXTBOOK } from "../../state/sketch.ts";
import { Button } from "../../ui/Button.tsx";
import { Notice } from "../../ui/Notice.tsx";
import { useOutcome } from "../../ui/outcome.ts";
import { toast } from "../../ui/toast.tsx";
import { typingPause } from "../../ui/typing-pause.ts";
import { Assignment } from "./Assignment.tsx";
import { bytesOf, DropTarget, FileChooser, type Receive } from "./arrivals.tsx";
import { changeDraft, draft, endDraft, makeSet } from "./draft.ts";
import { t } from "./messages.ts";
import { showMaze, useClicks } from "./on-board.ts";
import { DeletedSets } from "./SetHeading.tsx";
import { Stage } from "./Stage.tsx";

/** The search's usual controls work on the maze on the board, so that is where it is chosen. */
function useSample(): void {
  useLayoutEffect(() => {
    const sample = showMaze(TEXTBOOK, draft.peek().search);
    return effect(() => {
      const search = sample.settings;
      untracked(() => changeDraft({ search }));
    });
  }, []);
}

export function SetForm({ choices }: { choices: HomeworkChoices }) {
  useSample();
  useClicks(() => {});
  const [making, setMaking] = useState<AbortController>();
  const [error, setError] = useState<unknown>();
  useEffect(() => () => making?.abort(), [making]);
  useEffect(() => setError(undefined), [draft.value]);
  const submit = async (event: Event) => {
    event.preventDefault();
    const stop = new AbortController();
    setMaking(stop);
    await makeSet(stop.signal).catch((failure) => stop.signal.aborted || setError(failure));
    setMaking(undefined);
  };
  const { earlier } = draft.value;
  return (
    <>
      <Stage title={t.sample} />
      <section class="side class-panel" data-wide="true" aria-labelledby="class-title">
        <form class="stack" onSubmit={submit}>
          <h2 id="class-title">{earlier ? t.addStudents : t.newTitle}</h2>
          <p class="muted">{earlier ? t.addIntro : t.intro}</p>
          <DeletedSets />
          <Roster choices={choices} />
          {!earlier && <Assignment choices={choices} />}
          {!!error && <Notice tone="error">{explain(error)}</Notice>}
          <div class="row class-actions">
            {making && <progress aria-label={t.making} />}
            {(making || earlier || sets.value.length > 0) && (
              <Button onClick={making ? () => setMaking(undefined) : endDraft}>{t.cancel}</Button>
            )}
            <Button type="submit" variant="primary" disabled={Boolean(making)}>
              {earlier ? t.addStudents : t.make}
            </Button>
          </div>
        </form>
      </section>
    </>
  );
}

function Roster({ choices: { mostBytes } }: { choices: HomeworkChoices }) {
  const { roster, earlier } = draft.value;
  const read = (bytes: Uint8Array, signal?: AbortSignal) =>
    runJob("readRoster", { bytes, language: language.peek() }, signal && { signal });
  const { value: reading, error } = useOutcome(
    async (signal) => {
      if (!roster.trim()) return undefined;
      await typingPause(signal);
      return read(new TextEncoder().encode(roster), signal);
    },
    [roster],
  );
  const receive: Receive = async (arrival) => {
    if (typeof arrival === "string") {
      return changeDraft({ roster: [roster.trimEnd(), arrival].filter(Boolean).join("\n") });
    }
    if (arrival.length !== 1) return toast(t.oneRoster, { tone: "warning" });
    const { text, passedOver } = await read(await bytesOf(arrival[0].file, mostBytes));
    changeDraft({ roster: text });
    if (passedOver.length > 0) toast(t.passedOver(passedOver), { tone: "warning" });
  };
  return (
    <div class="class-roster">
      <div class="row">
        <label class="section-title" for="class-roster">
          {t.roster}
        </label>
        <FileChooser icon={FolderOpen} label={t.openRoster} takes="file" receive={receive} />
      </div>
      <textarea
        id="class-roster"
        class="input"
        rows={earlier ? 12 : 5}
        required
        spellcheck={false}
        placeholder={t.rosterHint}
        value={roster}
        onInput={({ currentTarget }) => changeDraft({ roster: currentTarget.value })}
      />
      <div aria-live="polite">
        {!!error && <Notice tone="warning">{explain(error)}</Notice>}
        {reading && (
          <p class="muted">
            {t.rosterRead(reading.students)}{" "}
            {reading.passedOver.length > 0 && <b>{t.passedOver(reading.passedOver)}</b>}
          </p>
        )}
      </div>
      <DropTarget hint={t.dropRoster} mostFiles={1} receive={receive} />
    </div>
  );
}
