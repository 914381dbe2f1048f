import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";

/** Does the measuring, and reports the result so far with the share that is done. */
type Work<Result> = (
  report: (result: Result, progress: number) => void,
  signal: AbortSignal,
) => Promise<unknown>;

/** One piece of measuring at a time. Only one that runs to its end can displace earlier results. */
export class Measurement<Result> {
  readonly #kept = signal<Result>();
  readonly #draft = signal<{ result: Result; progress: number }>();
  readonly #controller = signal<AbortController>();
  readonly #error = signal<unknown>();
  readonly #wentBack = signal(false);
  readonly #losesNothing: (part: Result, earlier: Result) => boolean;

  readonly result = computed(() => this.#draft.value?.result ?? this.#kept.value);
  readonly running = computed(() => this.#controller.value !== undefined);
  /** From 0 to 1. */
  readonly progress = computed(() => this.#draft.value?.progress ?? 0);
  readonly error: ReadonlySignal<unknown> = this.#error;
  /** The last piece stopped part way, and the results from before it are back. */
  readonly wentBack: ReadonlySignal<boolean> = this.#wentBack;

  /** Work that stops part way is kept where there are no earlier results, or it `losesNothing` of them. */
  constructor(losesNothing: (part: Result, earlier: Result) => boolean = () => false) {
    this.#losesNothing = losesNothing;
  }

  /** Cancels any earlier work. Resolves to the result, if this work runs to its end. */
  async start(work: Work<Result>): Promise<Result | undefined> {
    const controller = new AbortController();
    const { signal } = controller;
    batch(() => {
      this.cancel();
      this.#controller.value = controller;
      this.#error.value = undefined;
      this.#wentBack.value = false;
    });
    const report = (result: Result, progress: number) => {
      if (!signal.aborted) this.#draft.value = { result, progress };
    };
    try {
      await work(report, signal);
      if (signal.aborted) return undefined;
      this.#end(this.result.peek());
      return this.#kept.peek();
    } catch (error) {
      if (signal.aborted) return undefined;
      this.#error.value = error;
      this.cancel();
      return undefined;
    }
  }

  cancel(): void {
    const controller = this.#controller.peek();
    if (!controller) return;
    controller.abort();
    const [part, earlier] = [this.#draft.peek()?.result, this.#kept.peek()];
    const keepsPart = part && (!earlier || this.#losesNothing(part, earlier));
    this.#wentBack.value = Boolean(part) && !keepsPart;
    this.#end(keepsPart ? part : earlier);
  }

  #end(kept: Result | undefined): void {
    batch(() => {
      this.#kept.value = kept;
      this.#draft.value = undefined;
      this.#controller.value = undefined;
    });
  }
}
