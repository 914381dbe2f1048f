import { clamp, type PaneFrame } from "../../engine/index.ts";
import type { Cell } from "../../state/coordinates.ts";
import { isPlain } from "../../state/settings.ts";
import { presenting } from "../../state/view.ts";
import { SCALE_FOR } from "../camera.ts";
import { geometry } from "../geometry.ts";
import type { BoardView } from "../overlays.ts";
import { richerPainters } from "./richer.ts";

export const BEND_RADIUS = 0.16;

/** The width of the path. It stays visible however far out the camera is. */
export function lineWidth(scale: number): number {
  // On a projector it leaves more of the cell to the numbers.
  return clamp(scale * (presenting.value ? 0.1 : 0.18), Math.min(scale * 0.5 + 2, 3), 12);
}

/**
 * Strokes an outlined line through the middles of cells, given as x, y pairs. A NaN pair lifts the
 * pen, and an infinite pair is a portal's jump.
 */
export function strokeCells(
  context: CanvasRenderingContext2D,
  view: BoardView,
  cells: ArrayLike<number>,
  colour: string,
  width = lineWidth(view.scale),
): void {
  const richer = !isPlain.value && richerPainters();
  if (richer) {
    richer.strokeWalk(context, view, cells, colour, width);
    return;
  }
  context.beginPath();
  const bend = view.scale >= SCALE_FOR.tiles ? view.scale * BEND_RADIUS : 0;
  const pixelAt = (at: number) => view.center([cells[at], cells[at + 1]]);
  const isPoint = (at: number) => Number.isFinite(cells[at]);
  for (let at = 0; at < cells.length; at += 2) {
    if (!isPoint(at)) continue;
    if (!isPoint(at - 2)) context.moveTo(...pixelAt(at));
    else if (bend > 0 && isPoint(at + 2)) context.arcTo(...pixelAt(at), ...pixelAt(at + 2), bend);
    else context.lineTo(...pixelAt(at));
  }
  strokeOutlined(context, view, colour, width);
}

/** Strokes the current path over a wider line that sets it off from any ground. */
export function strokeOutlined(
  context: CanvasRenderingContext2D,
  view: BoardView,
  colour: string,
  width: number,
): void {
  context.strokeStyle = view.palette.outline;
  context.lineWidth = width + clamp(width * 0.45, 1.5, 5);
  context.stroke();
  context.strokeStyle = colour;
  context.lineWidth = width;
  context.stroke();
}

/** Rings a cell. The ring keeps a size that can be seen. */
export function ringCell(
  context: CanvasRenderingContext2D,
  view: BoardView,
  cell: Cell,
  colour: string,
): void {
  const width = clamp(view.scale / 20, 1.5, 3);
  const side = Math.max(view.scale - width, 9);
  const [x, y] = view.center(cell);
  context.beginPath();
  if (geometry.value.hex) view.outline(context, cell, side / view.scale);
  else context.roundRect(x - side / 2, y - side / 2, side, side, side * 0.14);
  context.strokeStyle = colour;
  context.lineWidth = width;
  context.stroke();
}

/** Crosses out a cell, as a marker does a mistake. */
export function crossCell(context: CanvasRenderingContext2D, view: BoardView, cell: Cell): void {
  const arm = Math.max(view.scale * 0.24, 6);
  const [x, y] = view.center(cell);
  context.beginPath();
  for (const rise of [arm, -arm]) {
    context.moveTo(x - arm, y - rise);
    context.lineTo(x + arm, y + rise);
  }
  strokeOutlined(context, view, view.palette.goal, lineWidth(view.scale) * 0.8);
}

/** The best path so far, the stack of a depth-first search, and the cell being worked on. */
export function paintLines(context: CanvasRenderingContext2D, view: BoardView, search: PaneFrame) {
  const { palette, scale } = view;
  const { path, trail, current, probe } = search;
  const trailIsPath =
    trail.length === path.length && trail.every((v, at) => Object.is(v, path[at]));
  strokeCells(context, view, path, palette.path);
  if (!trailIsPath) strokeCells(context, view, trail, palette.trail, lineWidth(scale) * 0.6);
  if (current) ringCell(context, view, current, palette.trail);
  if (probe) {
    context.setLineDash([scale / 10, scale / 8]);
    ringCell(context, view, probe, palette.path);
    context.setLineDash([]);
  }
}
