import { computed, effect } from "@preact/signals";
import type { Seek } from "../engine/index.ts";
import { engine, settled } from "./engine.ts";
import { reducedMotion } from "./environment.ts";
import { openMaze, settings } from "./maze.ts";
import { owned } from "./owned.ts";

/** Steps a second. At 0 the speed is automatic, and a run of any size takes a few seconds. */
export const SPEEDS = [0, 1, 3, 10, 30, 100, 1000, 10_000, 100_000, 1_000_000];

const AUTOMATIC_SECONDS = 6;
const SLOWEST_AUTOMATIC = 8;
const CALM_INTERVAL_MS = 400;

export const [speed, setSpeed] = owned(0);
const [playing, setPlaying] = owned(false);

// These three keep their last values through the moment between an edit and its first frame,
// which would otherwise flicker in the controls.
const [verdicts, setVerdicts] = owned(engine.verdicts.value);
const [cursor, setCursor] = owned({ step: 0, atEnd: true, seeking: false, inStep: false });
export const totalSteps = computed(() =>
  Math.max(cursor.value.step, ...verdicts.value.map((verdict) => verdict.steps)),
);

export { cursor, playing, verdicts };

/** Whether the search stands at its end, so that an answer may take its place on the board. */
export const isAtRest = computed(() => cursor.value.atEnd && !playing.value);

/** Whether the answers are kept from the audience for now. */
export const isVerdictHeld = computed(() => settings.value.holdVerdict && !cursor.value.atEnd);

effect(() => {
  if (settled.value || !engine.holdPaint.value) setVerdicts(engine.verdicts.value);
});

effect(() => {
  if (!engine.frame.value) return;
  const { step, atEnd, seeking, line } = engine.frame.value;
  setCursor({ step, atEnd, seeking, inStep: line !== undefined });
});

let animation = 0;

export function pause(): void {
  cancelAnimationFrame(animation);
  setPlaying(false);
}

/** Moves every pane's cursor, and stops playback. */
export function seek(to: Seek): void {
  pause();
  engine.seek(to);
}

// A place in one maze's search means nothing in another's.
openMaze.subscribe(() => seek({ to: "end" }));

/** Plays from the cursor, or from the start if the cursor is at the end. */
export function play(): void {
  const { step, atEnd, seeking } = cursor.value;
  playFrom(atEnd || seeking ? 0 : step);
}

export function playFrom(step: number): void {
  pause();
  setPlaying(true);
  let position = step;
  let [before, shownAt, shown] = [performance.now(), 0, -1];
  const tick = (now: number) => {
    // A hidden tab gets no frames, and must not leap ahead when it comes back.
    const seconds = Math.min(Math.max(now - before, 0) / 1000, 0.25);
    before = now;
    position = Math.min(position + stepsPerSecond(position) * seconds, totalSteps.value);
    if (settled.value && position >= totalSteps.value) return seek({ to: "end" });
    const due = !reducedMotion.value || now - shownAt >= CALM_INTERVAL_MS;
    if (due && Math.floor(position) !== shown) {
      [shown, shownAt] = [Math.floor(position), now];
      engine.seek({ to: "step", step: shown });
    }
    animation = requestAnimationFrame(tick);
  };
  animation = requestAnimationFrame(tick);
}

function stepsPerSecond(position: number): number {
  if (speed.value > 0) return speed.value;
  const even = Math.max(totalSteps.value / AUTOMATIC_SECONDS, SLOWEST_AUTOMATIC);
  const endless = verdicts.value.some(({ status }) => status === "running" || status === "gave-up");
  // An endless run starts slowly enough to follow, and gathers pace.
  return endless ? Math.min(even, SLOWEST_AUTOMATIC + position) : even;
}
