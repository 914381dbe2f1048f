import "./check.css";
import "../../i18n/rule-errors.ts";
import { signal, useSignal, useSignalEffect } from "@preact/signals";
import type { Marking, Notation, Rule } from "mazewright/manual";
import { runJob } from "../../engine/index.ts";
import { explain } from "../../i18n/errors.ts";
import { drawing, maze } from "../../state/maze.ts";
import { changeRules, rules, rulesInUse } from "../../state/settings.ts";
import { isForGames } from "../../state/setup.ts";
import { Button } from "../../ui/Button.tsx";
import { Field } from "../../ui/Field.tsx";
import { Notice } from "../../ui/Notice.tsx";
import { Select } from "../../ui/Select.tsx";
import { typingPause } from "../../ui/typing-pause.ts";
import { dragging } from "../files/arrivals.ts";
import { answer, setAnswer } from "./answer.ts";
import { Grading } from "./Grading.tsx";
import { notationName, t } from "./messages.ts";
import { useAnswerOnBoard } from "./on-board.ts";
import { foremostPath, PathChoice } from "./PathChoice.tsx";
import { Sources } from "./Sources.tsx";

const MOST_LINES_LISTED = 6;
const NOTATIONS: readonly Notation[] = [
  { axes: "row-col", base: 0 },
  { axes: "row-col", base: 1 },
  { axes: "x-y", base: 0 },
  { axes: "x-y", base: 1 },
];

// Like the answer, it outlives the panel.
const settled = signal<Notation>();

/** The marking of the answer as it stands, or why it has none. Undefined while that is unknown. */
function useOutcome() {
  const outcome = useSignal<{ marking?: Marking; shown?: number; error?: unknown }>();
  useSignalEffect(() => {
    const { starts, goals } = maze.value;
    const fromOne = settled.value && settled.value.base === 1;
    const options = { ...rules.value, axes: settled.value?.axes, fromOne };
    const text = answer.value;
    outcome.value = undefined;
    if (!text.trim() || starts.length === 0 || goals.length === 0) return;
    const superseded = new AbortController();
    const { signal } = superseded;
    typingPause(signal)
      .then(() => runJob("check", { maze: drawing.value, answer: text, options }, { signal }))
      .then(
        (marking) => (outcome.value = { marking, shown: foremostPath(marking) }),
        (error) => {
          if (!signal.aborted) outcome.value = { error };
        },
      );
    return () => superseded.abort();
  });
  const show = (shown: number) => (outcome.value = { ...outcome.value, shown });
  return [outcome.value, show] as const;
}

export function CheckPanel() {
  const [outcome, show] = useOutcome();
  const { marking: whole, shown = -1 } = outcome ?? {};
  const marking = whole?.paths[shown] ?? whole;
  const isPath = marking && !marking.claim && "moves" in marking.outcome;
  const hasEnds = maze.value.starts.length > 0 && maze.value.goals.length > 0;
  const hasGameRules = isForGames(rules.value);
  const dropGameRules = () => changeRules({ size: 1, within: 0, closest: false });
  const isBlank = !answer.value.trim();
  // A claim has no cells, so the maze's own path stays to show what is so.
  useAnswerOnBoard(!isBlank && !marking?.claim, marking);
  return (
    <div class="check stack">
      <h2>{t.title}</h2>
      <textarea
        class="input mono"
        rows={5}
        spellcheck={false}
        autocapitalize="off"
        aria-label={t.answer}
        placeholder={rules.value.moves === "knight" ? "(1,1) (2,3) (4,4) …" : "(1,1) (1,2) (2,2) …"}
        value={answer.value}
        onInput={(event) => setAnswer(event.currentTarget.value)}
      />
      {isBlank && (
        <p class="muted">
          {t.help} {helpOnRules()}
        </p>
      )}
      <section class="stack" aria-label={t.marking} aria-live="polite">
        {!hasEnds && <Notice tone="warning">{t.needsEnds}</Notice>}
        {hasGameRules && (
          <Notice
            tone="warning"
            actions={<Button onClick={dropGameRules}>{t.dropGameRules}</Button>}
          >
            {t.notForGames}
          </Notice>
        )}
        {hasEnds && !isBlank && !outcome && <p class="muted">{t.checking}</p>}
        {outcome && !marking && !hasGameRules && (
          <Notice tone="warning">{explain(outcome.error)}</Notice>
        )}
        {whole && shown >= 0 && <PathChoice marking={whole} shown={shown} onChange={show} />}
        {marking && <Grading marking={marking} />}
        {marking && whole && <HowRead marking={marking} skippedLines={whole.skippedLines} />}
        {isPath && <Sources marking={marking} />}
      </section>
      {!isBlank && (!marking || marking.reading.notation) && <NotationChoice />}
      {dragging.value && <div class="drop-target">{t.drop}</div>}
    </div>
  );
}

function helpOnRules(): string {
  const names = rules.value.hex.endsWith("r") ? "NE E SE SW W NW" : "N NE SE S SW NW";
  const help: Partial<Record<Rule, string>> = {
    hexagons: t.hexagonHelp(names.replaceAll(" ", t.comma)),
    knight: t.knightHelp,
    portals: t.portalHelp,
  };
  return rulesInUse.value.flatMap((rule) => help[rule] ?? []).join(" ");
}

function formText({ form, cells, jumps, reading, omitted, omittedPortalEnds }: Marking): string {
  if (form === "claim") return "";
  if (form === "drawing") return t.readDrawing;
  if (!reading.notation) return t.readMoves(cells.length - jumps.length - 1, reading.backwards);
  const written = cells.length - Number(omitted.start) - Number(omitted.goal) - omittedPortalEnds;
  const ends =
    (omitted.start ? t.noStart : "") +
    (omitted.goal ? t.noGoal : "") +
    (omittedPortalEnds > 0 ? t.onePortalEnd : "");
  return t.readCells(written, notationName(reading.notation), reading.backwards) + ends;
}

function HowRead({ marking, skippedLines }: { marking: Marking; skippedLines: number[] }) {
  const { outcome, reading, rivals } = marking;
  const needsItsAxes = outcome.grade === "unsure" && outcome.doubt === "swapped-axes";
  const listed = skippedLines.slice(0, MOST_LINES_LISTED).join(t.comma);
  const more = skippedLines.length > MOST_LINES_LISTED ? "…" : "";
  const told = formText(marking) + (listed && t.skipped(listed + more, skippedLines.length));
  const fitting = [reading, ...rivals].flatMap(({ notation }) => notation ?? []);
  const choices = NOTATIONS.filter((known) =>
    fitting.some(({ axes, base }) => axes === known.axes && base === known.base),
  );
  return (
    <>
      {needsItsAxes && choices.length === 1 && (
        <Button onClick={() => (settled.value = choices[0])}>
          {t.iMeant(notationName(choices[0]))}
        </Button>
      )}
      {told && <p class="muted">{told}</p>}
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
