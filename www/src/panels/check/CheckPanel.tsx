import "./check.css";
import { signal, useSignal, useSignalEffect } from "@preact/signals";
import type { Marking, Notation } from "mazewright/manual";
import { runJob } from "../../engine/index.ts";
import { axesLabel } from "../../i18n/axes.ts";
import { explain } from "../../i18n/errors.ts";
import { drawing, maze } from "../../state/maze.ts";
import { rules } from "../../state/settings.ts";
import { Button } from "../../ui/Button.tsx";
import { Field } from "../../ui/Field.tsx";
import { Notice } from "../../ui/Notice.tsx";
import { Select } from "../../ui/Select.tsx";
import { dragging } from "../files/arrivals.ts";
import { answer, setAnswer } from "./answer.ts";
import { Grading } from "./Grading.tsx";
import { t } from "./messages.ts";
import { useAnswerOnBoard } from "./on-board.ts";
import { Sources } from "./Sources.tsx";

const TYPING_PAUSE_MS = 200;
const MOST_LINES_LISTED = 6;
const NOTATIONS: readonly Notation[] = [
  { axes: "row-col", base: 0 },
  { axes: "row-col", base: 1 },
  { axes: "x-y", base: 0 },
  { axes: "x-y", base: 1 },
];

// Like the answer, it outlives the panel.
const settled = signal<Notation>();

const notationName = ({ axes, base }: Notation) => t.notation(axesLabel(axes), base);

/** The marking of the answer as it stands, or why it has none. Undefined while that is unknown. */
function useOutcome() {
  const outcome = useSignal<{ marking?: Marking; error?: unknown }>();
  useSignalEffect(() => {
    const { start, goals } = maze.value;
    const fromOne = settled.value && settled.value.base === 1;
    const options = { ...rules.value, axes: settled.value?.axes, fromOne };
    const text = answer.value;
    outcome.value = undefined;
    if (!text.trim() || !start || goals.length === 0) return;
    const superseded = new AbortController();
    const timer = setTimeout(async () => {
      try {
        const input = { maze: drawing.value.snapshot(), start, answer: text, options };
        outcome.value = { marking: await runJob("check", input, superseded) };
      } catch (error) {
        if (!superseded.signal.aborted) outcome.value = { error };
      }
    }, TYPING_PAUSE_MS);
    return () => {
      clearTimeout(timer);
      superseded.abort();
    };
  });
  return outcome.value;
}

export function CheckPanel() {
  const outcome = useOutcome();
  const marking = outcome?.marking;
  const hasEnds = maze.value.start && maze.value.goals.length > 0;
  const isBlank = !answer.value.trim();
  useAnswerOnBoard(!isBlank, marking);
  return (
    <div class="check stack">
      <h2>{t.title}</h2>
      <textarea
        class="input mono"
        rows={5}
        spellcheck={false}
        autocapitalize="off"
        aria-label={t.answer}
        placeholder="(1,1) (1,2) (2,2) …"
        value={answer.value}
        onInput={(event) => setAnswer(event.currentTarget.value)}
      />
      {isBlank && <p class="muted">{t.help}</p>}
      <section class="stack" aria-label={t.marking} aria-live="polite">
        {!hasEnds && <Notice tone="warning">{t.needsEnds}</Notice>}
        {hasEnds && !isBlank && !outcome && <p class="muted">{t.checking}</p>}
        {outcome && !marking && <Notice tone="warning">{explain(outcome.error)}</Notice>}
        {marking && <Grading marking={marking} />}
        {marking && <HowRead marking={marking} />}
        {marking && marking.outcome.grade !== "wrong" && <Sources marking={marking} />}
      </section>
      {!isBlank && (!marking || marking.reading.notation) && <NotationChoice />}
      {dragging.value && <div class="drop-target">{t.drop}</div>}
    </div>
  );
}

function HowRead({ marking }: { marking: Marking }) {
  const { cells, reading, rivals, skippedLines } = marking;
  const listed = skippedLines.slice(0, MOST_LINES_LISTED).join(t.comma);
  const more = skippedLines.length > MOST_LINES_LISTED ? "…" : "";
  const fitting = [reading, ...rivals].flatMap(({ notation }) => notation ?? []);
  const choices = NOTATIONS.filter((known) =>
    fitting.some(({ axes, base }) => axes === known.axes && base === known.base),
  );
  return (
    <>
      <p class="muted">
        {reading.notation
          ? t.readCells(cells.length, notationName(reading.notation), reading.backwards)
          : t.readMoves(cells.length - 1, reading.backwards)}
        {listed && t.skipped(listed + more, skippedLines.length)}
      </p>
      {choices.length > 1 && (
        <Notice>
          <div class="stack">
            {t.ambiguous}
            <div class="row">
              {choices.map((choice) => (
                <Button key={choice} onClick={() => (settled.value = choice)}>
                  {notationName(choice)}
                </Button>
              ))}
            </div>
          </div>
        </Notice>
      )}
    </>
  );
}

function NotationChoice() {
  const options = NOTATIONS.map((notation, value) => ({ value, label: notationName(notation) }));
  return (
    <Field label={t.readAs}>
      <Select
        label={t.readAs}
        value={settled.value ? NOTATIONS.indexOf(settled.value) : -1}
        options={[{ value: -1, label: t.automatic }, ...options]}
        onChange={(index) => (settled.value = NOTATIONS[index])}
      />
    </Field>
  );
}
