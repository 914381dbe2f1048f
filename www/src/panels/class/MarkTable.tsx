import { Link, Trash2 } from "lucide-preact";
import type { Handed, HomeworkMarks, HomeworkSummary, MarkRow } from "mazewright/manual";
import { Fragment } from "preact";
import { useEffect, useState } from "preact/hooks";
import { runJob } from "../../engine/index.ts";
import { language } from "../../i18n/language.ts";
import type { KeptSet } from "../../state/keeping/class-shelf.ts";
import { Button, IconButton } from "../../ui/Button.tsx";
import { copyText } from "../../ui/copy.ts";
import { Field } from "../../ui/Field.tsx";
import { Select } from "../../ui/Select.tsx";
import { toast } from "../../ui/toast.tsx";
import { warnIfLinksAreLocal } from "./Handouts.tsx";
import { t } from "./messages.ts";
import { asShown, changeAnswers, isSameAnswer, textOf } from "./sets.ts";

/** With the answers that its rows refer to, which are a moment behind the set's. */
export type Marks = HomeworkMarks & { answers: Handed[] };

const MOST_CHARACTERS_SHOWN = 20_000;
const KINDS = ["passed", "wrong", "doubtful", "unreadable", "missing", "unmatched"] as const;
const kindOf = ({ standing }: MarkRow) => standing ?? "unmatched";

/** The last marks stay on show until the next are ready. */
export function useMarks({ file, answers }: KeptSet) {
  const [outcome, setOutcome] = useState<{ value?: Marks; error?: unknown }>({});
  useEffect(() => {
    const stop = new AbortController();
    runJob("markSet", { ...asShown(file), answers }, stop).then(
      (marks) => stop.signal.aborted || setOutcome({ value: { ...marks, answers } }),
      (error) => stop.signal.aborted || setOutcome({ error }),
    );
    return () => stop.abort();
  }, [file, answers, language.value]);
  return outcome;
}

interface TableProps {
  set: KeptSet;
  summary: HomeworkSummary;
  marks: Marks;
  onStudent(place: number): void;
}

export function MarkTable({ set, summary, marks, onStudent }: TableProps) {
  const [wanted, setWanted] = useState<(typeof KINDS)[number]>();
  const [opened, setOpened] = useState<number>();
  const groups = KINDS.map((kind) => ({
    kind,
    rows: marks.rows.filter((row) => kindOf(row) === kind),
  })).filter(({ rows }) => rows.length > 0);
  const only = groups.find(({ kind }) => kind === wanted)?.kind;
  const hasAnswers = marks.answers.length > 0;
  // What is nobody's comes first, where it cannot be overlooked.
  const places = [...marks.rows.keys()]
    .filter((place) => !only || kindOf(marks.rows[place]) === only)
    .sort((a, b) => Number(!marks.rows[b].standing) - Number(!marks.rows[a].standing));
  const open = (place: number) => {
    setOpened(place === opened ? undefined : place);
    if (place < summary.sheets.length) onStudent(place);
  };
  return (
    <>
      {hasAnswers && (
        <div class="row" role="status" aria-label={t.counts}>
          {groups.map(({ kind, rows }) => (
            <Button
              key={kind}
              class={`standing ${kind}`}
              pressed={kind === only}
              onClick={() => setWanted(kind === only ? undefined : kind)}
            >
              {rows.length} {rows[0].result}
            </Button>
          ))}
        </div>
      )}
      <table class="table class-marks" aria-label={t.marks}>
        <thead>
          <tr>
            <th scope="col">{t.student}</th>
            <th scope="col">{t.result}</th>
            <th scope="col">{t.why}</th>
          </tr>
        </thead>
        <tbody>
          {places.map((place) => {
            const row = marks.rows[place];
            return (
              <Fragment key={place}>
                <tr data-open={place === opened}>
                  <th scope="row">
                    <button
                      type="button"
                      aria-expanded={place === opened}
                      onClick={() => open(place)}
                    >
                      {summary.sheets[place]?.student ?? (row.name || row.sources[0])}
                    </button>
                  </th>
                  <td>
                    {hasAnswers && <span class={`standing ${kindOf(row)}`}>{row.result}</span>}
                  </td>
                  <td>
                    {row.answers.length > 0 && row.why} {row.fits && <b>{t.fits(row.fits)}</b>}
                  </td>
                </tr>
                {place === opened && (
                  <tr data-open="true">
                    <td colSpan={3}>
                      <Detail {...{ set, summary, marks, place }} />
                    </td>
                  </tr>
                )}
              </Fragment>
            );
          })}
        </tbody>
      </table>
    </>
  );
}

function Detail({ set, summary, marks, place }: Omit<TableProps, "onStudent"> & { place: number }) {
  const { answers, sources } = marks.rows[place];
  const sheet = summary.sheets.at(place);
  const copyLink = (link: string) => copyText(link).then(warnIfLinksAreLocal);
  return (
    <div class="stack class-detail">
      {answers.map((at, nth) => (
        <Answer
          key={at}
          set={set}
          summary={summary}
          answer={marks.answers[at]}
          source={sources[nth]}
          owner={sheet && place}
        />
      ))}
      {sheet && (
        <>
          <div>
            <h3 class="section-title">{t.key}</h3>
            <p class="mono">{sheet.key}</p>
          </div>
          <Button icon={Link} onClick={() => copyLink(sheet.link)}>
            {t.copyTheirLink}
          </Button>
        </>
      )}
    </div>
  );
}

interface AnswerProps extends Pick<TableProps, "set" | "summary"> {
  answer: Handed;
  source: string;
  owner: number | undefined;
}

function Answer({ set, summary, answer, source, owner }: AnswerProps) {
  const others = (all: Handed[]) => all.filter((other) => !isSameAnswer(other, answer));
  const remove = () => {
    void changeAnswers(set, others);
    const run = () => changeAnswers(set, (all) => [...others(all), answer]);
    toast(t.removed(source), { action: { label: t.restore, run } });
  };
  const giveTo = (owner: number) =>
    changeAnswers(set, (all) => [...others(all), { ...answer, owner }]);
  const run = answer.content.kind === "program" ? answer.content.run : undefined;
  const text = (run?.kind === "printed" ? run.output : textOf(answer))?.trim() ?? "";
  const students = summary.sheets.map(({ student }, value) => ({ value, label: student }));
  return (
    <div class="class-answer">
      <h3 class="section-title">{run?.kind === "printed" ? t.printedBy(source) : source}</h3>
      <IconButton icon={Trash2} label={t.remove(source)} onClick={remove} />
      {text && (
        <textarea
          class="input mono"
          readOnly
          rows={text.length > 200 || text.includes("\n") ? 6 : 3}
          aria-label={source}
          value={text.slice(0, MOST_CHARACTERS_SHOWN)}
        />
      )}
      <Field label={t.whose}>
        <Select
          label={t.whose}
          value={owner ?? -1}
          options={[{ value: -1, label: t.chooseStudent, disabled: true }, ...students]}
          onChange={giveTo}
        />
      </Field>
    </div>
  );
}
