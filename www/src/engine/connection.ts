import { type Remote, wrap } from "comlink";
import { loadWasm } from "./wasm.ts";
import type { Service } from "./worker.ts";
import WasmWorker from "./worker.ts?worker";

/** A worker that can be thrown away. Closing it rejects its calls, which Comlink would leave hanging. */
export class Connection {
  readonly #worker = new WasmWorker();
  readonly #service = wrap<Service>(this.#worker);
  readonly #started = loadWasm().then((module) => this.#service.start(module));
  readonly #closed = new AbortController();

  constructor(onProgress?: (progress: unknown) => void) {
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
