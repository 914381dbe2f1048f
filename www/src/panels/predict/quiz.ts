import { batch, effect } from "@preact/signals";
import type { Prediction } from "mazewright/manual";
import { addOverlay } from "../../board/overlays.ts";
import { crossCell } from "../../board/paint/lines.ts";
import { JobWorker } from "../../engine/index.ts";
import { takeOverClicks } from "../../state/click-taker.ts";
import type { Cell } from "../../state/coordinates.ts";
import { drawing, maze } from "../../state/maze.ts";
import { owned } from "../../state/owned.ts";
import { cursor, seek } from "../../state/playback.ts";
import { paneOptions } from "../../state/settings.ts";
import { toastError } from "../../ui/toast.tsx";
import { t } from "./messages.ts";

/** The latest guess and its verdict. A wrong one may have been followed by the answer. */
const [latest, setLatest] = owned<Prediction & { guess: Cell; revealed: boolean }>();

export { latest };

const [score, setScore] = owned({ right: 0, asked: 0 });

export { score };

const [state, setState] = owned<"idle" | "asking" | "finished">("idle");

export { state };

let cleanups: (() => void)[] = [];
/** The step that the question is about. It runs ahead of the board while a seek is on its way. */
let step = 1;

export function stopQuiz(): void {
  for (const cleanup of cleanups.splice(0)) cleanup();
  batch(() => {
    setState("idle");
    setLatest(undefined);
    setScore({ right: 0, asked: 0 });
  });
}

function finish(): void {
  for (const cleanup of cleanups.splice(0)) cleanup();
  setState("finished");
  seek({ to: "end" });
}

function moveOn({ arrival, isLast }: Prediction): void {
  step = arrival.step;
  if (isLast) finish();
  else seek({ to: "step", step });
}

/** Answers the question that was just got wrong. */
export function reveal(): void {
  if (!latest.value) return;
  setLatest({ ...latest.value, revealed: true });
  moveOn(latest.value);
}

async function judge(worker: JobWorker, guess: Cell): Promise<void> {
  const { start, goals } = maze.value;
  if (!start) return;
  const input = { start, goals, step, guess, options: paneOptions.value[0] };
  const prediction = await worker.run("predict", input);
  if (!prediction) return finish();
  const isRetry = latest.value?.miss && !latest.value.revealed;
  const { right, asked } = score.value;
  batch(() => {
    if (!isRetry) setScore({ right: right + (prediction.miss ? 0 : 1), asked: asked + 1 });
    setLatest({ ...prediction, guess, revealed: false });
  });
  if (!prediction.miss) moveOn(prediction);
}

/** Asks from the step on show, or from the beginning if the search is at its end. */
export function startQuiz(): void {
  stopQuiz();
  setState("asking");
  step = cursor.value.atEnd ? 1 : Math.max(cursor.value.step, 1);
  seek({ to: "step", step });

  const worker = new JobWorker();
  const fail = (error: Error) => {
    if (error.name === "AbortError") return;
    stopQuiz();
    toastError(error);
  };
  // Quick clicks are judged in turn, each against the step that the last one led to.
  let turn = worker.run("preparePredictions", drawing.value.snapshot()).catch(fail);
  const onCell = (cell: Cell) => {
    turn = turn.then(() => judge(worker, cell)).catch(fail);
  };
  const [asked, options] = [maze.value, JSON.stringify(paneOptions.value)];
  cleanups = [
    () => worker.close(),
    takeOverClicks({ hint: () => t.hint, onCell, onCancel: stopQuiz }),
    addOverlay((context, view) => {
      const last = latest.value;
      if (last?.miss && !last.revealed) crossCell(context, view, last.guess);
    }, "top"),
    effect(() => {
      if (maze.value !== asked || JSON.stringify(paneOptions.value) !== options) stopQuiz();
    }),
    followTimeline(),
  ];
}

/** Moving along the timeline by hand asks about the step that it stops at. */
function followTimeline(): () => void {
  let shown = cursor.peek().step;
  return cursor.subscribe((now) => {
    if (now.seeking || now.step === shown) return;
    const isOwnSeek = now.step > shown && now.step <= step;
    shown = now.step;
    if (isOwnSeek || now.step === step) return;
    step = now.step;
    setLatest(undefined);
  });
}
