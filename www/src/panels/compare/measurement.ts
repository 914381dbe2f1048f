import { signal } from "@preact/signals";

/** Work in a worker of its own, one piece at a time. */
export class Measurement {
  readonly running = signal(false);
  readonly error = signal<unknown>();
  #controller: AbortController | undefined;

  /** Cancels any earlier work. Resolves to whether this work ran to its end. */
  async start(work: (signal: AbortSignal) => Promise<void>): Promise<boolean> {
    this.cancel();
    this.#controller = new AbortController();
    const { signal } = this.#controller;
    this.running.value = true;
    this.error.value = undefined;
    try {
      await work(signal);
      return true;
    } catch (error) {
      if (!signal.aborted) this.error.value = error;
      return false;
    } finally {
      if (!signal.aborted) this.running.value = false;
    }
  }

  cancel(): void {
    this.#controller?.abort();
    this.running.value = false;
  }
}
