// Takes the timeline through the run, and paints each stop for the worker that writes the GIF.

import { transfer, wrap } from "comlink";
import { whyNoReplay } from "../../../../controls/jump-words.ts";
import type { Seek } from "../../../../engine/index.ts";
import { markNotLoaded } from "../../../../engine/not-loaded.ts";
import { engine, settled } from "../../../../state/engine.ts";
import { seek, totalSteps } from "../../../../state/playback.ts";
import { showSearch } from "../../../../state/view.ts";
import { withBoardHeld } from "../held-board.ts";
import { layOut } from "../layout.ts";
import { t } from "../messages.ts";
import { Picture } from "../picture.ts";
import { pace } from "./pacing.ts";
import GifWorker from "./worker.ts?worker";
import type { GifWriter } from "./writer.ts";

const ROOM = { width: 1280, height: 720 };

export const hasGivenUp = () => engine.verdicts.value.some(({ status }) => status === "gave-up");

/** Why there is no run to animate, if there is none. One pane that plays is enough. */
export function whyNoAnimation(): string | undefined {
  const frame = engine.frame.value;
  if (!showSearch.value) return t.noSearch;
  if (!frame || !settled.value) return t.stillRunning;
  const excuses = frame.panes.map((_, pane) => whyNoReplay(frame, pane));
  if (excuses.every(Boolean)) return excuses[0];
  return totalSteps.value === 0 ? t.noSearch : undefined;
}

function presentPlace(): Seek {
  const { step = 0, line, atEnd = true } = engine.frame.peek() ?? {};
  return atEnd ? { to: "end" } : { to: "step", step, ...(line !== undefined && { line }) };
}

/** `onProgress` hears the share that is done. However it ends, the timeline is put back. */
export async function makeGif(
  signal: AbortSignal,
  onProgress: (share: number) => void,
): Promise<Blob> {
  const [layout, place, total] = [layOut(ROOM), presentPlace(), totalSteps.peek()];
  const stops = pace(total, hasGivenUp());
  const picture = Picture.onCanvas(document.createElement("canvas"), layout);
  const worker = new GifWorker();
  const writer = wrap<GifWriter>(worker);
  // Comlink would leave its calls hanging.
  const lost = new Promise<never>((_, reject) => {
    worker.onerror = () => reject(markNotLoaded(new Error("no worker script")));
  });
  lost.catch(() => {});
  try {
    return await withBoardHeld(layout, signal, async (awaitFrame) => {
      for (const [at, { step, delay }] of stops.entries()) {
        const isLast = step === total;
        seek(isLast ? { to: "end" } : { to: "step", step });
        await awaitFrame(
          (frame) =>
            !frame.seeking &&
            frame.line === undefined &&
            (isLast ? frame.atEnd : frame.step === step),
        );
        await picture.paintGently();
        const pixels = picture.pixels();
        await Promise.race([
          writer.add(transfer(pixels, [pixels.data.buffer]), delay, isLast),
          lost,
        ]);
        signal.throwIfAborted();
        // The time goes on painting frames, and in a long run on replaying steps.
        onProgress(((at + 1) / stops.length + step / total) / 2);
      }
      return Promise.race([writer.finish(), lost]);
    });
  } finally {
    worker.terminate();
    seek(place);
  }
}
