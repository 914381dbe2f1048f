import type { Signal } from "@preact/signals";

/** The props that tie a `Select`, `Segmented` or `NumberField` to a signal. */
export function bind<T>(signal: Signal<T>) {
  return {
    value: signal.value,
    onChange(value: T) {
      signal.value = value;
    },
  };
}
