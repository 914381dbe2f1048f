import { effect } from "@preact/signals";
import { engine } from "../../state/engine.ts";
import { clear, paintPane, prepareTerrain } from "./pane.ts";
import { Stamp } from "./stamp.ts";

/** However fast edits follow each other, the board is not held back for longer than this. */
const LONGEST_HOLD_MS = 30;

/** Repaints a pane, at most once a frame, when a signal that painting read has changed. */
export function keepPainted(canvas: HTMLCanvasElement, pane: number): () => void {
  const search = new Stamp();
  let stopWatching = () => {};
  let frame = 0;
  let heldSince: number | undefined;
  let stopped = false;

  /** Runs `read`, then calls `changed` the first time that any signal it read changes. */
  const watch = (read: () => void, changed: () => void) => {
    stopWatching();
    let first = true;
    stopWatching = effect(() => {
      if (first) read();
      else changed();
      first = false;
    });
  };

  const nextFrame = () => {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(paint);
  };

  function paint(): void {
    if (stopped) return;
    cancelAnimationFrame(frame);
    heldSince ??= performance.now();
    if (engine.holdPaint.peek() && performance.now() - heldSince < LONGEST_HOLD_MS) {
      prepareTerrain();
      // Paint the moment that the search catches up: by the next frame there may be another edit.
      watch(
        () => engine.holdPaint.value,
        () => queueMicrotask(paint),
      );
      nextFrame();
      return;
    }
    heldSince = undefined;
    watch(() => paintPane(clear(canvas), pane, search), nextFrame);
  }

  canvas.addEventListener("contextrestored", nextFrame);
  nextFrame();
  return () => {
    stopped = true;
    stopWatching();
  };
}
