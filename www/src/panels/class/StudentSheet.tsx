// What a student's link opens. The search stays off the board until they have answered.

import { useSignal, useSignalEffect } from "@preact/signals";
import { Check, Copy, Download } from "lucide-preact";
import type { HomeworkSummary, MarkRow, MarkStanding } from "mazewright/manual";
import { useLayoutEffect, useRef } from "preact/hooks";
import { runJob } from "../../engine/index.ts";
import { explain } from "../../i18n/errors.ts";
import { language } from "../../i18n/language.ts";
import { formatCell } from "../../state/coordinates.ts";
import { changeSettings, drawing, settings } from "../../state/maze.ts";
import { openNew } from "../../state/my-mazes.ts";
import { ifStorageAllows } from "../../state/preference.ts";
import { hideSearch } from "../../state/view.ts";
import { Button } from "../../ui/Button.tsx";
import { copyText } from "../../ui/copy.ts";
import { download } from "../../ui/download.ts";
import { Notice, type Tone } from "../../ui/Notice.tsx";
import { useOutcome } from "../../ui/outcome.ts";
import { toastError } from "../../ui/toast.tsx";
import { typingPause } from "../../ui/typing-pause.ts";
import { t } from "./messages.ts";
import { useCellsOnBoard, useClicks } from "./on-board.ts";
import { SheetStage, Stage } from "./Stage.tsx";
import { titleOf } from "./sets.ts";

const TONES: Partial<Record<MarkStanding, Tone>> = { passed: "success", wrong: "error" };

/** It outlasts a reload, but not the tab, since the computer may be a school's. */
function useAnswer(link: string) {
  const key = `mazewright.answer.${link}`;
  const answer = useSignal(ifStorageAllows(() => sessionStorage.getItem(key)) ?? "");
  useSignalEffect(() => {
    const text = answer.value;
    ifStorageAllows(() => sessionStorage.setItem(key, text));
  });
  return answer;
}

/** A second click on the last cell takes it back. */
function withCell(answer: string, cell: string): string {
  const typed = answer.trimEnd();
  return typed.endsWith(cell)
    ? typed.slice(0, -cell.length).trimEnd()
    : `${typed} ${cell}`.trimStart();
}

async function openInPlayground(name: string): Promise<void> {
  const maze = await drawing.peek().snapshot();
  // Back then returns to the sheet.
  history.pushState(null, "");
  await openNew({ name, maze, settings: settings.peek() }, "draft");
}

export function StudentSheet({ link }: { link: string }) {
  const answer = useAnswer(link);
  const checked = useSignal<string>();
  const hasAnswered = useRef(false);
  const { value, error, isStale } = useOutcome(
    async (signal) => {
      const text = answer.peek();
      if (text && text !== checked.peek()) await typingPause(signal);
      return runJob("readSheet", { link, answer: text, language: language.peek() }, { signal });
    },
    [answer.value, language.value],
  );
  const question = useRef<HomeworkSummary["question"]>(undefined);
  question.current = value?.summary.question;
  useClicks((cell) => {
    if (question.current !== "length") answer.value = withCell(answer.peek(), formatCell(cell));
  });
  useLayoutEffect(
    () => changeSettings({ visitOrder: question.current === "visits" }),
    [question.current],
  );
  if (!value)
    return <div class="stage">{!!error && <Notice tone="error">{explain(error)}</Notice>}</div>;

  const { summary, mark } = value;
  const [sheet] = summary.sheets;
  const result = !isStale && checked.value === answer.value ? mark : undefined;
  const tone = result?.standing && TONES[result.standing];
  hasAnswered.current ||= Boolean(tone);
  const check = (event: Event) => {
    event.preventDefault();
    checked.value = answer.value;
  };
  return (
    <>
      {hasAnswered.current ? (
        <SheetStage
          title={titleOf(summary)}
          question={summary.question}
          sheet={sheet}
          mark={mark}
          answerLabel={t.myAnswer}
        />
      ) : (
        <SealedStage summary={summary} mark={mark} />
      )}
      <section class="side class-panel" aria-labelledby="class-title">
        <form class="stack" onSubmit={check}>
          <h2 id="class-title">{sheet.student}</h2>
          <p class="class-question">{summary.task[0]}</p>
          <ul class="muted">
            {summary.task[1].map((condition) => (
              <li key={condition}>{condition}</li>
            ))}
          </ul>
          <textarea
            class="input mono"
            rows={summary.question === "length" ? 2 : 5}
            required
            spellcheck={false}
            autocapitalize="off"
            aria-label={t.myAnswer}
            placeholder={summary.question === "length" ? t.aNumber : "(1,1) (1,2) (2,2) …"}
            value={answer.value}
            onInput={({ currentTarget }) => (answer.value = currentTarget.value)}
          />
          <div class="row">
            <Button type="submit" variant="primary" icon={Check}>
              {t.checkMine}
            </Button>
            <Button
              icon={Download}
              disabled={!answer.value.trim()}
              onClick={() => download(`${sheet.student}.txt`, answer.value, "text/plain")}
            >
              {t.saveMine}
            </Button>
          </div>
          <div role="status" aria-label={t.myMark}>
            {result && (
              <Notice tone={tone ?? "warning"} quiet>
                {result.why}
              </Notice>
            )}
          </div>
          <p class="muted">{t.nothingIsSent}</p>
          <div class="row">
            <Button variant="quiet" icon={Copy} onClick={() => copyText(sheet.maze)}>
              {t.copyMaze}
            </Button>
            {hasAnswered.current && (
              <Button
                variant="quiet"
                onClick={() => openInPlayground(titleOf(summary)).catch(toastError)}
              >
                {t.openInPlayground}
              </Button>
            )}
          </div>
        </form>
      </section>
    </>
  );
}

function SealedStage({ summary, mark }: { summary: HomeworkSummary; mark: MarkRow }) {
  const { question } = summary;
  useCellsOnBoard({ cells: mark.cells, isPath: question === "path" });
  useLayoutEffect(hideSearch, []);
  return (
    <Stage title={titleOf(summary)} caption={question === "length" ? "" : t.clickCells} isSealed />
  );
}
