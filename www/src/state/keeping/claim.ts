import { type ReadonlySignal, signal } from "@preact/signals";

/**
 * A tab's right to write one stored maze, which passes to the next tab in line when it is released.
 * Outside secure contexts there are no locks, and the shelf's stamps alone keep tabs apart.
 */
export class Claim {
  readonly #isElsewhere = signal(false);
  readonly #released = new AbortController();
  /** Another tab opened the maze first, and still has it open. */
  readonly isElsewhere: ReadonlySignal<boolean> = this.#isElsewhere;
  /** Resolves once `isElsewhere` is known. */
  readonly known: Promise<void>;

  constructor(id: string) {
    this.known = new Promise((known) => {
      // Releasing a claim that is still in line rejects its request.
      this.#request(`mazewright.${id}`, known).then(known, () => known());
    });
  }

  release(): void {
    this.#released.abort();
  }

  async #request(name: string, known: () => void): Promise<void> {
    const { signal } = this.#released;
    const released = new Promise((resolve) => signal.addEventListener("abort", resolve));
    const hold = (lock: Lock | null) => {
      this.#isElsewhere.value = !lock;
      known();
      return lock && released;
    };
    await navigator.locks?.request(name, { ifAvailable: true }, hold);
    await navigator.locks?.request(name, { signal }, hold);
  }
}
