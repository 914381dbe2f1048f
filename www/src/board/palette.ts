import { computed } from "@preact/signals";
import { theme } from "../state/environment.ts";
import { type Colours, DARK, LIGHT } from "./themes.ts";

export type { Colours };

/** The board's colours in the current theme, as CSS. */
export const colours = computed(() => (theme.value === "dark" ? DARK : LIGHT));

/** A CSS colour as `0xRRGGBBAA`, for the painters in Rust. */
export function packColour(colour: string): number {
  return Number.parseInt(colour.slice(1).padEnd(8, "f"), 16);
}

/** The same colours, packed. */
export const packedColours = computed(() => {
  // The cells of a stack are a quiet ground for the line that runs through them.
  const cells = { ...colours.value, trail: colours.value.stack };
  const entries = Object.entries(cells).map(([name, colour]) => [name, packColour(colour)]);
  return Object.fromEntries(entries) as Record<keyof Colours, number>;
});
