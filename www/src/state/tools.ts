import { computed } from "@preact/signals";
import { cancelTakeOver } from "./click-taker.ts";
import { owned } from "./owned.ts";

export type Material = "wall" | "erase" | "weight";
export type Tool = Material | "line" | "rectangle" | "start" | "goal" | "pan";

const [tool, setTool] = owned<Tool>("wall");

export { tool };

export function chooseTool(chosen: Tool): void {
  cancelTakeOver();
  setTool(chosen);
}

/** What the line and rectangle tools draw with. */
export const [shapeMaterial, setShapeMaterial] = owned<Material>("wall");
export const [fillRectangle, setFillRectangle] = owned(false);
export const [brushWeight, setBrushWeight] = owned(5);
export const [brushSize, setBrushSize] = owned(1);
/** Whether the goal tool adds and removes goals, rather than moving the nearest. */
export const [addGoals, setAddGoals] = owned(false);

export const material = computed(() =>
  tool.value === "wall" || tool.value === "erase" || tool.value === "weight"
    ? tool.value
    : shapeMaterial.value,
);
