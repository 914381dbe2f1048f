import { type Signal, signal } from "@preact/signals";

/** A choice that the browser remembers. Where storage is blocked it lasts until the page closes. */
export function preference<T extends string>(
  name: string,
  allowed: readonly T[],
  initial: T,
): Signal<T> {
  const key = `mazewright.${name}`;
  const stored = ifStorageAllows(() => localStorage.getItem(key));
  const choice = signal(allowed.find((value) => value === stored) ?? initial);
  let saved = choice.value;
  choice.subscribe((value) => {
    if (value !== saved) ifStorageAllows(() => localStorage.setItem(key, value));
    saved = value;
  });
  return choice;
}

function ifStorageAllows<T>(access: () => T): T | undefined {
  try {
    return access();
  } catch {
    return undefined;
  }
}
