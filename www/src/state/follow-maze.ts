import { computed, effect, untracked } from "@preact/signals";
import { type Drawing, JobWorker } from "../engine/index.ts";
import { drawing, maze } from "./maze.ts";
import { rules } from "./settings.ts";

interface Follower<Request> {
  /** Reads the signals that the job depends on, besides the maze and the rules. */
  request(): Request;
  /** Runs the job. `changed` is the maze, if it or the rules differ from the last time. */
  run(worker: JobWorker, request: Request, changed: Drawing | undefined): Promise<void>;
  onError(error: unknown): void;
}

/** Changes whenever a search of the maze could. */
export const mazeAndRules = computed(() => `${maze.value.revision} ${JSON.stringify(rules.value)}`);

/**
 * Runs a job in a worker of its own whenever its inputs change, one call at a time and always with
 * the latest. Returns what stops it.
 */
export function followMaze<Request>({ request, run, onError }: Follower<Request>): () => void {
  const worker = new JobWorker();
  let due: { request: Request; version: string } | undefined;
  let sent: string | undefined;
  let [busy, stopped] = [false, false];

  async function catchUp(): Promise<void> {
    busy = true;
    while (due) {
      const { request, version } = due;
      const changed = version === sent ? undefined : drawing.value;
      [due, sent] = [undefined, version];
      await run(worker, request, changed);
    }
    busy = false;
  }

  const stopWatching = effect(() => {
    due = { request: request(), version: mazeAndRules.value };
    if (!busy) untracked(catchUp).catch((error) => stopped || onError(error));
  });
  return () => {
    stopped = true;
    stopWatching();
    worker.close();
  };
}
