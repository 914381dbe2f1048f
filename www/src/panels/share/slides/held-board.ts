// Keeps the board still, and as detailed as a picture needs, while that is made.

import { effect } from "@preact/signals";
import { region, setPictureDensity } from "../../../board/camera.ts";
import type { Frame } from "../../../engine/index.ts";
import { wordErrors } from "../../../i18n/errors.ts";
import { engine } from "../../../state/engine.ts";
import { maze } from "../../../state/maze.ts";
import { paneOptions } from "../../../state/settings.ts";
import type { Layout } from "./layout.ts";

const INTERRUPTED = "picture-interrupted";

wordErrors({
  [INTERRUPTED]: [
    "The search changed or stopped meanwhile, so nothing was saved. Try again.",
    "搜索在此期间有变动或中断，因此没有保存。请再试一次。",
    "搜尋在此期間有變動或中斷，因此沒有儲存。請再試一次。",
  ],
});

/** Resolves once the board has a frame with the picture's detail that passes the test. */
export type AwaitFrame = (isWanted?: (frame: Frame) => boolean) => Promise<void>;

export async function withBoardHeld<Result>(
  { density }: Layout,
  signal: AbortSignal,
  work: (awaitFrame: AwaitFrame) => Promise<Result>,
): Promise<Result> {
  const run = () => JSON.stringify([maze.value.revision, paneOptions.value]);
  const began = run();
  const awaitFrame: AwaitFrame = async (isWanted = () => true) => {
    signal.throwIfAborted();
    const waiting = new AbortController();
    await new Promise<void>((resolve, reject) => {
      signal.addEventListener("abort", () => reject(signal.reason), { signal: waiting.signal });
      const stop = effect(() => {
        const frame = engine.frame.value;
        if (engine.fault.value || run() !== began) reject({ code: INTERRUPTED });
        else if (frame?.region.level === region.value.level && isWanted(frame)) resolve();
      });
      waiting.signal.addEventListener("abort", stop);
    }).finally(() => waiting.abort());
  };
  setPictureDensity(density);
  try {
    return await work(awaitFrame);
  } finally {
    setPictureDensity(0);
  }
}
