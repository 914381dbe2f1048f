import { type Remote, wrap } from "comlink";
import { markNotLoaded } from "./not-loaded.ts";
import StarterWorker from "./starter-worker.ts?worker";
import { compileLibrary, compileStarter } from "./wasm.ts";
import type { Service } from "./worker.ts";
import LibraryWorker from "./worker.ts?worker";

const BUILDS = {
  starter: { Worker: StarterWorker, compile: compileStarter },
  library: { Worker: LibraryWorker, compile: compileLibrary },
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
    this.#started = BUILDS[build].compile().then((module) => this.#service.start(module));
    this.#started.catch((error) => this.close(error));
    this.#worker.addEventListener("error", (event) => {
      event.preventDefault();
      // A script that did not arrive gives a bare event.
      const { message } = event;
      this.close(message ? new Error(message) : markNotLoaded(new Error("no worker script")));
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
