// Which options the tool in hand has.

import { computed } from "@preact/signals";
import { maze } from "../state/maze.ts";
import { brushSize, material, tool } from "../state/tools.ts";

/** On a maze smaller than this, a brush wider than a cell is only clutter. */
const BRUSH_FROM_SIDE = 48;

export const isShape = computed(() => tool.value === "line" || tool.value === "rectangle");
export const isFromMore = computed(() =>
  ["another-start", "one-way", "portal", "key", "door"].includes(tool.value),
);
export const paintsWeight = computed(
  () => material.value === "weight" && (isShape.value || tool.value === "weight"),
);
export const hasBrush = computed(() => {
  const large = Math.max(maze.value.width, maze.value.height) >= BRUSH_FROM_SIDE;
  return ["wall", "erase", "weight", "line"].includes(tool.value) && (large || brushSize.value > 1);
});

export const toolHasOptions = computed(
  () =>
    isShape.value ||
    paintsWeight.value ||
    hasBrush.value ||
    tool.value === "goal" ||
    isFromMore.value,
);
