import type { Handed, HomeworkMarks, HomeworkSummary, MarkRow } from "mazewright/manual";
import { Fragment } from "preact";
import { useState } from "preact/hooks";
import { runJob } from "../../engine/index.ts";
import { language } from "../../i18n/language.ts";
import type { KeptSet } from "../../state/keeping/class-shelf.ts";
import { Button } from "../../ui/Button.tsx";
import { useOutcome } from "../../ui/outcome.ts";
import { MarkDetail } from "./MarkDetail.tsx";
import { t } from "./messages.ts";
import { asShown } from "./sets.ts";

/** With the answers that its rows refer to, which are a moment behind the set's. */
export type Marks = HomeworkMarks & { answers: Handed[] };

const KINDS = ["passed", "wrong", "doubtful", "unreadable", "missing", "unmatched"] as const;
const kindOf = ({ standing }: MarkRow) => standing ?? "unmatched";

/** The last marks stay on show until the next are ready. */
export function useMarks({ file, answers }: KeptSet) {
  const mark = async (signal: AbortSignal): Promise<Marks> => {
    const marks = await runJob("markSet", { ...asShown(file), answers }, { signal });
    return { ...marks, answers };
  };
  return useOutcome(mark, [file, answers, language.value]);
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
                      <MarkDetail {...{ set, summary, marks, place }} />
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
