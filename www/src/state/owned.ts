import { type ReadonlySignal, signal } from "@preact/signals";

export type Owned<T> = [ReadonlySignal<T>, (value: T) => void];

/** A signal that others can only read, and the one function that changes it. */
export function owned<T>(initial: T): Owned<T>;
export function owned<T>(): Owned<T | undefined>;
export function owned<T>(initial?: T): Owned<T | undefined> {
  const state = signal(initial);
  const set = (value: T | undefined) => {
    state.value = value;
  };
  return [state, set];
}
