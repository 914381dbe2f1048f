import { Grid } from "mazewright";

/** The four rule sets that differ. */
export const RULES = [
  { moves: 4 },
  { moves: 8, corners: "avoid" },
  { moves: 8, corners: "cut" },
  { moves: 8, corners: "squeeze" },
];

/** A grid from rows in which `#` is a wall, a digit a weight and anything else floor. */
export function gridOf(rows) {
  const weight = (symbol) => (symbol === "#" ? 0 : Number(symbol) || 1);
  return new Grid(rows[0].length, rows.length, [...rows.join("")].map(weight));
}

/** Flat coordinates as `[x, y]` pairs. */
export function pairs(flat) {
  return Array.from({ length: flat.length / 2 }, (_, at) => [flat[2 * at], flat[2 * at + 1]]);
}

/** A function that gives repeatable whole numbers below its argument. */
export function seeded(seed) {
  let state = seed;
  return (bound) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  };
}
