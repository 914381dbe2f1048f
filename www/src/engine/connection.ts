import { type Remote, wrap } from "comlink";
import StarterWorker from "./starter-worker.ts?worker";
import { loadLibrary, loadStarter } from "./wasm.ts";
import type { Service } from "./worker.ts";
import LibraryWorker from "./worker.ts?worker";

const BUILDS = {
  starter: { Worker: StarterWorker, load: loadStarter },
  library: { Worker: LibraryWorker, load: loadLibrary },
};

/** Which wasm a worker runs. Only the library can run jobs. */
export type Build = keyof typeof BUILDS;

/** A worker that can be thrown away. Closing it rejects its calls, which Comlink would leave hanging. */
export class Connection {
  readonly build: Build;
  readonly #worker: Worker;
  readonly #service: Remote<Service>;
  readonly #started: Promise<void>;
  readonly #closed = new AbortController();

  constructor(build: Build, onProgress?: (progress: unknown) => void) {
    this.build = build;
    this.#worker = new BUILDS[build].Worker();
    this.#service = wrap<Service>(this.#worker);
    this.#started = BUILDS[build].load().then((module) => this.#service.start(module));
    this.#started.catch((error) => this.close(error));
    this.#worker.addEventListener("error", (event) => {
      event.preventDefault();
      this.close(new Error(event.message ?? "the worker failed to start"));
    });
    this.#worker.addEventListener("message", ({ data }) => {
      if ("progress" in data && !this.#closed.signal.aborted) onProgress?.(data.progress);
    });
  }

  /** Resolves once the worker has started, so that its start is not mistaken for a hang. */
  ready(): Promise<void> {
    return this.call(async () => {});
  }

  call<Answer>(ask: (service: Remote<Service>) => Promise<Answer>): Promise<Answer> {
    const { signal } = this.#closed;
    return new Promise((resolve, reject) => {
      signal.throwIfAborted();
      const abandon = () => reject(signal.reason);
      signal.addEventListener("abort", abandon);
      this.#started
        .then(() => ask(this.#service))
        .then(resolve, reject)
        .finally(() => signal.removeEventListener("abort", abandon));
    });
  }

  /** Stops the worker at once. With no reason, its calls reject with an `AbortError`. */
  close(reason?: unknown): void {
    this.#worker.terminate();
    this.#closed.abort(reason);
  }
}
