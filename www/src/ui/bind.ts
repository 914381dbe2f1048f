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

/** The props that tie a `Switch` to a signal. */
export function bindSwitch(signal: Signal<boolean>) {
  const { value, onChange } = bind(signal);
  return { checked: value, onChange };
}
