import { transfer } from "comlink";
import type { MazeData } from "mazewright/manual";
import { Connection } from "./connection.ts";
import { Drawing } from "./drawing.ts";
import type { JobResult, Jobs } from "./worker.ts";

/** A drawing can stand for a job's maze. The job gets it as it is at the call. */
type WithDrawing<Fields> = {
  [Key in keyof Fields]: MazeData extends Fields[Key] ? Fields[Key] | Drawing : Fields[Key];
};
type Input<Name extends keyof Jobs> = WithDrawing<Parameters<Jobs[Name]>[0]>;
type Output<Name extends keyof Jobs> = Awaited<ReturnType<Jobs[Name]>>;
type OnProgress<Name extends keyof Jobs> = Jobs[Name] extends (
  input: never,
  report: infer Report,
) => unknown
  ? Report
  : never;

/** The snapshot is nobody else's, so its cells are handed over rather than copied again. */
async function withSnapshot(input: unknown): Promise<unknown> {
  // Some jobs take nothing, or text or bytes, which would be slow to list.
  if (!(input instanceof Object) || input.constructor !== Object) return input;
  for (const [key, value] of Object.entries(input)) {
    if (!(value instanceof Drawing)) continue;
    const maze = await value.snapshot();
    return transfer({ ...input, [key]: maze }, [maze.weights.buffer]);
  }
  return input;
}

/** A worker for jobs, one at a time. What a job's module keeps is there for the next call. */
export class JobWorker {
  #onProgress: ((progress: unknown) => void) | undefined;
  readonly #connection = new Connection("library", (progress) => this.#onProgress?.(progress));

  async run<Name extends keyof Jobs>(
    name: Name,
    input: Input<Name>,
    onProgress?: OnProgress<Name>,
  ): Promise<Output<Name>> {
    if (onProgress) this.#onProgress = onProgress as (progress: unknown) => void;
    const sent = await withSnapshot(input);
    const outcome = await this.#connection.call<JobResult>((service) => service.job(name, sent));
    if ("error" in outcome) throw Object.assign(outcome.error as Error, outcome.fields);
    return outcome.value as Output<Name>;
  }

  /** Stops at once and frees the memory. Unfinished calls reject with an `AbortError`. */
  close(): void {
    this.#connection.close();
  }
}

/** Runs one job in a worker of its own. */
export async function runJob<Name extends keyof Jobs>(
  name: Name,
  input: Input<Name>,
  { onProgress, signal }: { onProgress?: OnProgress<Name>; signal?: AbortSignal } = {},
): Promise<Output<Name>> {
  signal?.throwIfAborted();
  const worker = new JobWorker();
  const close = () => worker.close();
  signal?.addEventListener("abort", close);
  try {
    return await worker.run(name, input, onProgress);
  } finally {
    signal?.removeEventListener("abort", close);
    close();
  }
}
