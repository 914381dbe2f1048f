// Why a jump went nowhere.

import type { Frame } from "../engine/index.ts";
import { engine } from "../state/engine.ts";
import { t } from "./transport-messages.ts";

/** Why a pane's search cannot be stepped through, if it cannot. */
export function whyNoReplay(frame: Frame, pane: number): string | undefined {
  const { status, building } = engine.verdicts.value[pane] ?? {};
  if (status === "no-endpoints") return t.noEndpoints;
  if (status === "refused") return t.cannotRun;
  if (frame.declined) return t.notReplayed;
  return building === undefined ? undefined : t.building;
}

/** `never` is what to say if the whole search was looked through. */
export function wordMiss(frame: Frame, pane: number, never: string): string | undefined {
  if (frame.missed === "no-replay") return whyNoReplay(frame, pane);
  return frame.missed && (frame.missed === "never" ? never : t.outOfSteps);
}
