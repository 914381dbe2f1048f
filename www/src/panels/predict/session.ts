// Runs the quiz on the board. It lasts until it is stopped, whichever tab is showing.

import { computed } from "@preact/signals";
import { addOverlay } from "../../board/overlays.ts";
import { crossCell } from "../../board/paint/lines.ts";
import { JobWorker } from "../../engine/index.ts";
import { takeOverClicks } from "../../state/click-taker.ts";
import type { Cell } from "../../state/coordinates.ts";
import { engine } from "../../state/engine.ts";
import { drawing, maze, openMaze } from "../../state/maze.ts";
import { owned } from "../../state/owned.ts";
import { seek } from "../../state/playback.ts";
import { paneOptions } from "../../state/settings.ts";
import { toastError } from "../../ui/toast.tsx";
import { headline, t } from "./messages.ts";
import { NO_QUIZ, next, type Playhead, type QuizEvent, samePlayhead } from "./quiz.ts";

const [quiz, setQuiz] = owned(NO_QUIZ);

export { quiz };

const cleanups: (() => void)[] = [];

/** Changes whenever the search that is asked about does. */
const search = computed(() => `${maze.value.revision} ${JSON.stringify(paneOptions.value)}`);

/** Applies an event, and takes the board to wherever that has moved the question. */
function happen(event: QuizEvent): void {
  const before = quiz.peek();
  const after = next(before, event);
  setQuiz(after);
  if (after.phase === "finished" && before.phase === "asking") seek({ to: "end" });
  else if (after.phase === "asking" && after.at !== before.at && event.is !== "shown") {
    const { step, line } = after.at;
    seek({ to: "step", step, ...(line !== undefined && { line }) });
  }
}

export const reveal = () => happen({ is: "revealed" });

export function stopQuiz(): void {
  for (const cleanup of cleanups.splice(0)) cleanup();
  happen({ is: "stopped" });
}

// The score is of one maze.
openMaze.subscribe(() => {
  stopQuiz();
  setQuiz(NO_QUIZ);
});

/** Asks from the place on show, or from the beginning if the search is at its end. */
export function startQuiz(): void {
  stopQuiz();
  const frame = engine.frame.value;
  const isUnderWay = frame && !frame.atEnd && frame.step > 0;
  happen({ is: "started", at: isUnderWay ? { step: frame.step, line: frame.line } : { step: 1 } });

  const worker = new JobWorker();
  const fail = (error: Error) => {
    if (error.name === "AbortError") return;
    stopQuiz();
    toastError(error);
  };
  // Quick clicks are judged in turn, each against the step that the last one led to.
  let turn = worker.run("preparePredictions", { maze: drawing.value }).catch(fail);
  const onCell = (cell: Cell) => {
    turn = turn.then(() => submitGuess(worker, cell)).catch(fail);
  };
  const asked = search.value;
  cleanups.push(
    () => worker.close(),
    takeOverClicks({ hint, onCell, onCancel: stopQuiz }),
    addOverlay((context, view) => {
      const { feedback } = quiz.value;
      if (feedback?.kind === "wrong") crossCell(context, view, feedback.guess);
    }, "top"),
    search.subscribe((now) => now !== asked && stopQuiz()),
    followTimeline(frame),
  );
}

async function submitGuess(worker: JobWorker, guess: Cell): Promise<void> {
  const [{ starts, goals }, { phase, at }] = [maze.value, quiz.value];
  if (starts.length === 0 || phase !== "asking") return;
  const input = { starts, goals, ...at, guess, options: paneOptions.value[0] };
  happen({ is: "judged", at, guess, prediction: await worker.run("predict", input) });
}

/** It carries the verdict and the score, for when the panel is out of sight. */
function hint(): string {
  const { phase, feedback, right, asked } = quiz.value;
  if (phase === "finished") return t.hintAtEnd(right, asked);
  return feedback ? t.hintAfter(headline(feedback), right, asked) : t.hint;
}

function followTimeline(shown: Playhead | undefined): () => void {
  return engine.frame.subscribe((frame) => {
    if (!frame || frame.seeking || (shown && samePlayhead(frame, shown))) return;
    const at = { step: frame.step, line: frame.line };
    shown = at;
    happen({ is: "shown", at });
  });
}
