import { computed } from "@preact/signals";
import { theme } from "../state/environment.ts";

// Blue for the search against orange for the path stays distinct under each kind of colour
// blindness. Everything else differs by lightness or by shape too.
const LIGHT = {
  floor: "#ffffff",
  wall: "#333c56",
  heavy: "#a98748",
  gridLine: "#333c561a",
  visitedOld: "#e1ebfb",
  visitedNew: "#a2c2f7",
  frontier: "#4cc9f0",
  abandoned: "#e6dfe2",
  scanned: "#efeafb",
  only: "#c49bf2",
  trail: "#2b57d0",
  path: "#f26a1b",
  outline: "#ffffff",
  start: "#0a8060",
  goal: "#cf2559",
  ink: "#1e2438",
  ruler: "#5a6174",
};

export type Colours = typeof LIGHT;

const DARK: Colours = {
  floor: "#161b27",
  wall: "#65708f",
  heavy: "#8a6a2c",
  gridLine: "#ffffff12",
  visitedOld: "#1b2a49",
  visitedNew: "#27498c",
  frontier: "#0f8fb8",
  abandoned: "#362f3a",
  scanned: "#262442",
  only: "#7648b8",
  trail: "#9dbcff",
  path: "#ff9447",
  outline: "#10141d",
  start: "#43d6a2",
  goal: "#ff6f96",
  ink: "#eef1f8",
  ruler: "#a0a8bc",
};

/** The board's colours in the current theme, as CSS. */
export const colours = computed(() => (theme.value === "dark" ? DARK : LIGHT));

/** The same colours as `0xRRGGBBAA`, for the painters in Rust. */
export const packedColours = computed(() => {
  const pack = (colour: string) => Number.parseInt(colour.slice(1).padEnd(8, "f"), 16);
  const entries = Object.entries(colours.value).map(([name, colour]) => [name, pack(colour)]);
  return Object.fromEntries(entries) as Record<keyof Colours, number>;
});
