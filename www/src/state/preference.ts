import { type Owned, owned } from "./owned.ts";

/** A choice that the browser remembers. Where storage is blocked it lasts until the page closes. */
export function preference<T extends string>(
  name: string,
  allowed: readonly T[],
  initial: T,
): Owned<T> {
  const key = `mazewright.${name}`;
  const stored = ifStorageAllows(() => localStorage.getItem(key));
  const [choice, setChoice] = owned(allowed.find((value) => value === stored) ?? initial);
  const choose = (value: T) => {
    setChoice(value);
    ifStorageAllows(() => localStorage.setItem(key, value));
  };
  return [choice, choose];
}

export function ifStorageAllows<T>(access: () => T): T | undefined {
  try {
    return access();
  } catch {
    return undefined;
  }
}
