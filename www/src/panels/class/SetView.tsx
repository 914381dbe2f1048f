import type { HomeworkChoices, HomeworkSummary } from "mazewright/manual";
import { useEffect, useState } from "preact/hooks";
import { runJob } from "../../engine/index.ts";
import { explain } from "../../i18n/errors.ts";
import { language } from "../../i18n/language.ts";
import type { KeptSet } from "../../state/keeping/class-shelf.ts";
import { Notice } from "../../ui/Notice.tsx";
import { useOutcome } from "../../ui/outcome.ts";
import { toastError } from "../../ui/toast.tsx";
import { Answers } from "./Answers.tsx";
import { Handouts } from "./Handouts.tsx";
import { MarkTable, useMarks } from "./MarkTable.tsx";
import { t } from "./messages.ts";
import { readSheetLink, showMaze, useClicks } from "./on-board.ts";
import { Programs } from "./Programs.tsx";
import { SetHeading } from "./SetHeading.tsx";
import { SheetStage } from "./Stage.tsx";
import { asShown } from "./sets.ts";

/** Puts a student's maze on the board. Returns the place of the one that is there by now. */
function useSheetOnBoard(summary: HomeworkSummary | undefined, place: number): number | undefined {
  const [shown, setShown] = useState<number>();
  const link = summary?.sheets[place].link;
  useEffect(() => {
    if (!link) return;
    const stop = new AbortController();
    readSheetLink(link, stop).then(
      ({ maze, settings }) => {
        if (stop.signal.aborted) return;
        showMaze(maze, { ...settings, visitOrder: summary?.question === "visits" });
        setShown(place);
      },
      (error) => stop.signal.aborted || toastError(error),
    );
    return () => stop.abort();
  }, [link]);
  return shown;
}

export function SetView({ set, choices }: { set: KeptSet; choices: HomeworkChoices }) {
  useClicks(() => {});
  const { value: summary, error } = useOutcome(
    (signal) => runJob("summariseSet", asShown(set.file), { signal }),
    [set.file, language.value],
  );
  const marks = useMarks(set);
  const [student, setStudent] = useState(0);
  const shown = useSheetOnBoard(summary, student);
  const failure = error ?? marks.error;
  return (
    <>
      {summary && shown !== undefined && (
        <SheetStage
          key={shown}
          title={summary.sheets[shown].student}
          question={summary.question}
          sheet={summary.sheets[shown]}
          mark={marks.value?.rows[shown]}
          answerLabel={t.theirAnswer}
        />
      )}
      <section class="side class-panel" data-wide="true" aria-label={t.set}>
        <div class="stack">
          <SetHeading set={set} summary={summary} />
          {!!failure && <Notice tone="error">{explain(failure)}</Notice>}
          {summary && <Handouts set={set} summary={summary} />}
          <Answers
            set={set}
            choices={choices}
            marks={marks.value?.answers === set.answers ? marks.value : undefined}
          />
          {marks.value && <Programs set={set} marks={marks.value} />}
          {summary && marks.value && (
            <MarkTable set={set} summary={summary} marks={marks.value} onStudent={setStudent} />
          )}
        </div>
      </section>
    </>
  );
}
