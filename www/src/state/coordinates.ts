import { computed } from "@preact/signals";
import { changeSettings, openMaze, settings } from "./maze.ts";
import { preference } from "./preference.ts";
import type { Coordinates } from "./setup.ts";

/** Column, then row, from 0 at the top left. */
export type Cell = [x: number, y: number];

export const coordinates = computed(() => settings.value.coordinates);

const [usualAxes, setUsualAxes] = preference("axes", ["row-col", "x-y"], "row-col");
const [usualBase, setUsualBase] = preference("base", ["0", "1"], "0");

/** The way of writing cells that the user last chose, as against one that a file brought. */
export function usualCoordinates(): Coordinates {
  return { axes: usualAxes.peek(), base: usualBase.peek() === "1" ? 1 : 0 };
}

/** The user's own choice, for this maze and for new ones. */
export function chooseCoordinates(choice: Partial<Coordinates>): void {
  changeSettings({ coordinates: { ...openMaze.peek().settings.coordinates, ...choice } });
  if (choice.axes) setUsualAxes(choice.axes);
  if (choice.base !== undefined) setUsualBase(`${choice.base}`);
}

/** The two numbers that the reader sees for a cell. */
export function displayedCell([x, y]: Cell): [number, number] {
  const { axes, base } = coordinates.value;
  return axes === "row-col" ? [y + base, x + base] : [x + base, y + base];
}

export function formatCell(cell: Cell): string {
  return `(${displayedCell(cell).join(",")})`;
}

export function sameCell(a: Cell | null | undefined, b: Cell | null | undefined): boolean {
  return a?.[0] === b?.[0] && a?.[1] === b?.[1];
}
