import { signal } from "@preact/signals";
import { say } from "../i18n/messages.ts";

/** Column, then row, from 0 at the top left. */
export type Cell = [x: number, y: number];

export interface Coordinates {
  axes: "row-col" | "x-y";
  base: 0 | 1;
}

/** How cells are written for the reader. Nothing but display depends on it. */
export const coordinates = signal<Coordinates>({ axes: "row-col", base: 0 });

/** The two numbers that the reader sees for a cell. */
export function displayedCell([x, y]: Cell): [number, number] {
  const { axes, base } = coordinates.value;
  return axes === "row-col" ? [y + base, x + base] : [x + base, y + base];
}

export function formatCell(cell: Cell): string {
  return `(${displayedCell(cell).join(",")})`;
}

/** `row, col` or `x, y`, to stand beside cells wherever they are listed. */
export function axesLabel(axes = coordinates.value.axes): string {
  return axes === "row-col" ? say(["row, col", "行, 列", "列, 欄"]) : "x, y";
}

export function sameCell(a: Cell | null | undefined, b: Cell | null | undefined): boolean {
  return a?.[0] === b?.[0] && a?.[1] === b?.[1];
}
