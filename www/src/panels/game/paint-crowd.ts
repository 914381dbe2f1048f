import { viewport } from "../../board/camera.ts";
import { geometry } from "../../board/geometry.ts";
import type { BoardView } from "../../board/overlays.ts";
import { clamp } from "../../engine/index.ts";
import { rules } from "../../state/settings.ts";

type Context = CanvasRenderingContext2D;

/** The numbers that `Crowd.advance` gives for a unit. The last is its progress, or -1 if it is cut off. */
const UNIT = 5;
/** With more than this in sight they are squares, which cost a tenth of what discs do. */
const MOST_DISCS = 1500;

export function countCutOff(units: Float32Array): number {
  let count = 0;
  for (let at = UNIT - 1; at < units.length; at += UNIT) count += Number(units[at] < 0);
  return count;
}

export function paintUnits(context: Context, view: BoardView, units: Float32Array): void {
  const { left, top, scale, width, height, palette } = view;
  const [{ centre }, { size }] = [geometry.value, rules.value];
  const areDiscs = units.length <= UNIT * MOST_DISCS;
  const radius = clamp(scale * size * (areDiscs ? 0.16 : 0.1), areDiscs ? 2 : 1, areDiscs ? 9 : 3);
  const side = Math.round(2 * radius);
  for (const areCutOff of [true, false]) {
    context.fillStyle = areCutOff ? palette.goal : palette.trail;
    for (let at = 0; at < units.length; at += UNIT) {
      const progress = units[at + 4];
      if (progress < 0 !== areCutOff) continue;
      const from = centre([units[at], units[at + 1]]);
      const to = areCutOff ? from : centre([units[at + 2], units[at + 3]]);
      // Each keeps to its own part of a cell, so that those on one path do not hide each other.
      const place = (axis: 0 | 1, spread: number) =>
        from[axis] +
        (to[axis] - from[axis]) * progress +
        (size - 1) / 2 +
        (((at * spread) % 1) - 0.5) * 0.6;
      const [x, y] = [left + place(0, 0.150975) * scale, top + place(1, 0.113968) * scale];
      if (x < 0 || y < 0 || x > width || y > height) continue;
      if (areDiscs) {
        context.beginPath();
        context.arc(x, y, radius, 0, 2 * Math.PI);
        context.fill();
      } else {
        context.fillRect(Math.round(x - radius), Math.round(y - radius), side, side);
      }
    }
  }
}

/** The arrows as they were last drawn. They change far less often than the units move. */
const drawn = { canvas: document.createElement("canvas"), of: [] as unknown[] };

/** `cells` has four numbers for each arrow: a cell and its next. */
export function paintArrows(
  context: Context,
  view: BoardView,
  cells: Uint32Array,
  every: number,
): void {
  const arm = Math.min(view.scale * every * 0.22, 12);
  if (view.picture) {
    strokeArrows(context, view, cells, arm);
    return;
  }
  const { canvas } = drawn;
  const { density } = viewport.value;
  const of = [cells, view.left, view.top, view.scale, view.palette, viewport.value, geometry.value];
  if (of.some((part, at) => part !== drawn.of[at])) {
    drawn.of = of;
    Object.assign(canvas, { width: context.canvas.width, height: context.canvas.height });
    const own = canvas.getContext("2d") as Context;
    own.scale(density, density);
    strokeArrows(own, view, cells, arm);
  }
  context.drawImage(canvas, 0, 0, canvas.width / density, canvas.height / density);
}

function strokeArrows(context: Context, view: BoardView, cells: Uint32Array, arm: number): void {
  Object.assign(context, { lineWidth: 1.25, lineCap: "round", lineJoin: "round" });
  context.strokeStyle = view.palette.ruler;
  for (let at = 0; at < cells.length; at += 4) {
    const [x, y] = view.center([cells[at], cells[at + 1]]);
    const [nextX, nextY] = view.center([cells[at + 2], cells[at + 3]]);
    const share = arm / Math.hypot(nextX - x, nextY - y);
    const [dx, dy] = [(nextX - x) * share, (nextY - y) * share];
    context.beginPath();
    context.moveTo(x - dx, y - dy);
    context.lineTo(x + dx, y + dy);
    context.moveTo(x + 0.3 * dx - 0.55 * dy, y + 0.3 * dy + 0.55 * dx);
    context.lineTo(x + dx, y + dy);
    context.lineTo(x + 0.3 * dx + 0.55 * dy, y + 0.3 * dy - 0.55 * dx);
    context.stroke();
  }
}
