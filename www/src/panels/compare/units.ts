const threeDigits = new Intl.NumberFormat("en", { maximumSignificantDigits: 3 });
const compact = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 3 });

/** Three digits, in the largest of some units that are each 1,000 of the last. */
function inUnits(value: number, [unit, ...larger]: string[]): string {
  if (value >= 999.5 && larger.length > 0) return inUnits(value / 1000, larger);
  return `${threeDigits.format(value)}\u00a0${unit}`;
}

export const formatTime = (microseconds: number) => inUnits(microseconds, ["µs", "ms", "s"]);

/** `987`, `12.3K`. */
export const formatCount = (count: number) => compact.format(count);
