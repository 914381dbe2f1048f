import { computed, signal } from "@preact/signals";
import { cancelTakeOver } from "../board/overlays.ts";

export type Material = "wall" | "erase" | "weight";
export type Tool = Material | "line" | "rectangle" | "start" | "goal" | "pan";

export const tool = signal<Tool>("wall");

/** What the line and rectangle tools draw with. */
export const shapeMaterial = signal<Material>("wall");
export const fillRectangle = signal(false);
export const brushWeight = signal(5);
export const brushSize = signal(1);
/** Whether the goal tool adds and removes goals, rather than moving the nearest. */
export const addGoals = signal(false);

export const material = computed(() =>
  tool.value === "wall" || tool.value === "erase" || tool.value === "weight"
    ? tool.value
    : shapeMaterial.value,
);

export function chooseTool(chosen: Tool): void {
  cancelTakeOver();
  tool.value = chosen;
}
