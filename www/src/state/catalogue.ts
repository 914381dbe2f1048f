import { type Algorithm, algorithms } from "#starter";

/** Every algorithm, with what it promises and which settings it reads. */
export const CATALOGUE = algorithms();

export function entryOf(algorithm: Algorithm): (typeof CATALOGUE)[number] {
  const entry = CATALOGUE.find(({ id }) => id === algorithm);
  if (!entry) throw new RangeError(`unknown algorithm "${algorithm}"`);
  return entry;
}
