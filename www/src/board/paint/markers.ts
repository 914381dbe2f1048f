import { maze } from "../../state/maze.ts";
import { cellCursor, pointedCell, presenting, showLabels } from "../../state/view.ts";
import { SCALE_FOR } from "../camera.ts";
import { geometry } from "../geometry.ts";
import type { BoardView } from "../overlays.ts";
import { ringCell, strokeOutlined } from "./lines.ts";
import { newShape } from "./shape.ts";

// Each marker is drawn in a square from -1 to 1.
const START = {
  body: newShape("M1 0A1 1 0 1 1-1 0A1 1 0 1 1 1 0Z"),
  sign: newShape("M.36 0A.36 .36 0 1 1-.36 0A.36 .36 0 1 1 .36 0Z"),
};
const GOAL = {
  body: newShape(
    "M-.6-.95H.6Q.95-.95 .95-.6V.6Q.95 .95 .6 .95H-.6Q-.95 .95-.95 .6V-.6Q-.95-.95-.6-.95Z",
  ),
  sign: newShape("M-.42-.56H.52L.28-.22L.52 .12H-.24V.6H-.42Z"),
};

export function markerRadius(scale: number): number {
  // Close up it leaves room for the labels, which a hexagon has nearer to its middle.
  const closeUp = geometry.value.hex ? 0.21 : 0.3;
  // On a projector the numbers take most of the cell.
  if (presenting.value && showLabels.value && scale >= SCALE_FOR.labels)
    return Math.max(scale * 0.17, 7);
  return Math.max(scale * (scale < 40 ? 0.4 : closeUp), 7);
}

/** A start is round, and a goal is a square with a flag. */
export function paintMarkers(context: CanvasRenderingContext2D, view: BoardView): void {
  const { starts, goals } = maze.value;
  const { palette } = view;
  const radius = markerRadius(view.scale);
  const markers = goals.map((cell) => ({ cell, shape: GOAL, colour: palette.goal }));
  for (const cell of starts) markers.push({ cell, shape: START, colour: palette.start });
  for (const { cell, shape, colour } of markers) {
    context.save();
    context.transform(radius, 0, 0, radius, ...view.center(cell));
    context.strokeStyle = palette.outline;
    context.lineWidth = Math.min(0.45, 5 / radius);
    context.stroke(shape.body);
    context.fillStyle = colour;
    context.fill(shape.body);
    context.fillStyle = palette.outline;
    context.fill(shape.sign);
    context.restore();
  }
}

/** Rings the cell that is pointed at, in two tones so that it shows on floor and wall alike. */
export function paintPointing(context: CanvasRenderingContext2D, view: BoardView): void {
  for (const cell of new Set([pointedCell.value, cellCursor.value])) {
    if (!cell) continue;
    ringCell(context, view, cell, view.palette.ink);
    strokeOutlined(context, view, view.palette.ink, context.lineWidth);
  }
}
