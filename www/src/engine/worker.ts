// The one worker script. A worker either holds the engine's stage or runs jobs.

import { expose, transfer } from "comlink";
import { type IndexGraph, initSync, type MazewrightError, type Region } from "mazewright/manual";
import * as jobs from "./jobs/index.ts";
import { type Orders, type Report, Stage } from "./stage.ts";

const JOBS = { ...jobs };

export type Jobs = typeof JOBS;

/** An error's own fields do not survive `postMessage`, so they travel beside it. */
export type Outcome = { value: unknown } | { error: unknown; fields: Partial<MazewrightError> };

let stage: Stage | undefined;

const service = {
  start(module: WebAssembly.Module): void {
    initSync({ module });
  },

  turn({ maze, ...orders }: Orders): Report {
    if (maze && !stage) stage = new Stage(maze);
    else if (maze) Object.assign(orders, { maze });
    const report = stage?.turn(orders) ?? { busy: false };
    return transfer(report, report.frame?.panes.map((pane) => pane.overlay.pixels.buffer) ?? []);
  },

  path(pane: number): Uint32Array {
    return stage?.path(pane) ?? new Uint32Array();
  },

  indexGraph(pane: number, region: Region): IndexGraph | undefined {
    return stage?.indexGraph(pane, region);
  },

  async job(name: keyof Jobs, input: unknown): Promise<Outcome> {
    const job = JOBS[name] as (input: unknown, report: (progress: unknown) => void) => unknown;
    try {
      // Progress shares the result's channel, so none of it can arrive after the result.
      const value = await job(input, (progress) => postMessage({ progress }));
      return transfer({ value }, buffersOf(value));
    } catch (error) {
      return { error, fields: { ...(error as object) } };
    }
  },
};

/** The weights of a maze in a result, which are too large to copy on the main thread. */
function buffersOf(value: unknown): ArrayBuffer[] {
  const { weights, maze } = (value ?? {}) as { weights?: unknown; maze?: unknown };
  if (weights instanceof Uint8Array) return [weights.buffer as ArrayBuffer];
  return maze ? buffersOf(maze) : [];
}

export type Service = typeof service;

expose(service);
