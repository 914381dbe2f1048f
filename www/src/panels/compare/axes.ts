export interface Axis {
  ticks: number[];
  /** Where a value lies along the axis, from 0 to 1. */
  share(value: number): number;
}

/** From 0 to a round number at or above `most`, in about five steps. */
export function linearAxis(most: number): Axis {
  const rough = Math.max(most, 5) / 5;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
  const steps = Math.max(Math.ceil(most / step), 1);
  return {
    ticks: Array.from({ length: steps + 1 }, (_, index) => index * step),
    share: (value) => value / (steps * step),
  };
}

/** Whole powers of ten around two positive numbers. */
export function logAxis(least: number, most: number): Axis {
  const first = Math.floor(Math.log10(least));
  const decades = Math.max(Math.ceil(Math.log10(most)) - first, 1);
  return {
    ticks: Array.from({ length: decades + 1 }, (_, index) => 10 ** (first + index)),
    share: (value) => (Math.log10(value) - first) / decades,
  };
}
