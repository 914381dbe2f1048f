import { coordinates } from "../state/coordinates.ts";
import { say } from "./messages.ts";

/** `row, col` or `x, y`, to stand beside cells wherever they are listed. */
export function axesLabel(axes = coordinates.value.axes): string {
  return axes === "row-col" ? say(["row, col", "行, 列", "列, 欄"]) : "x, y";
}
