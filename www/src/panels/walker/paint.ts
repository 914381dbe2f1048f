import type { WalkFrame } from "mazewright/manual";
import type { BoardView } from "../../board/overlays.ts";
import { lineWidth, strokeCells } from "../../board/paint/lines.ts";
import { markerRadius } from "../../board/paint/markers.ts";
import { newShape } from "../../board/paint/shape.ts";
import { Stamp } from "../../board/paint/stamp.ts";
import { toImageData } from "../../engine/region.ts";

type Context = CanvasRenderingContext2D;

const stamp = new Stamp();

export function paintRepairs(context: Context, view: BoardView, walk?: WalkFrame): void {
  if (walk) stamp.draw(context, view, toImageData(walk.image), walk.region);
}

export function paintWays(context: Context, view: BoardView, walk?: WalkFrame): void {
  if (!walk) return;
  strokeCells(context, view, walk.behind, view.palette.trail, lineWidth(view.scale) * 0.6);
  strokeCells(context, view, walk.ahead, view.palette.path);
}

/** A head and shoulders, so that it differs from the start and the goal in shape too. */
const FIGURE = newShape(
  "M.3-.3A.3 .3 0 1 1-.3-.3A.3 .3 0 1 1 .3-.3ZM-.52 .56A.52 .46 0 0 1 .52 .56Z",
);

export function paintWalker(context: Context, view: BoardView, walk?: WalkFrame): void {
  if (!walk) return;
  const radius = markerRadius(view.scale) * 1.1;
  context.transform(radius, 0, 0, radius, ...view.center(walk.position));
  context.beginPath();
  context.arc(0, 0, 1, 0, 2 * Math.PI);
  context.lineWidth = Math.min(0.45, 5 / radius);
  context.strokeStyle = view.palette.outline;
  context.stroke();
  context.fillStyle = view.palette.trail;
  context.fill();
  context.fillStyle = view.palette.outline;
  context.fill(FIGURE);
}
