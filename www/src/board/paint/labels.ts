import type { Direction } from "mazewright/manual";
import { clamp, type PaneFrame } from "../../engine/index.ts";
import { DIRECTION_STEPS } from "../../i18n/directions.ts";
import type { Cell } from "../../state/coordinates.ts";
import { drawing, maze } from "../../state/maze.ts";
import { rules } from "../../state/settings.ts";
import { presenting, showArrows, showLabels } from "../../state/view.ts";
import { region, SCALE_FOR } from "../camera.ts";
import { geometry, type Place } from "../geometry.ts";
import type { BoardView } from "../overlays.ts";
import { setFont } from "./text.ts";

type Label = PaneFrame["labels"][number];
type Labels = (Pick<Label, "cell"> & Partial<Label>)[];
type Context = CanvasRenderingContext2D;

/** Whether all four corners have room. On a projector the numbers may fill them. */
const isRoomy = (scale: number) => scale >= (presenting.value ? 32 : 46);

const short = (value: number) => (Number.isInteger(value) ? String(value) : value.toFixed(1));
const cornerFont = (scale: number) =>
  presenting.value ? Math.max(scale * 0.32, 10) : clamp(scale * 0.2, 10, 22);
const lesserFont = (scale: number) => cornerFont(scale) * (presenting.value ? 1 : 0.88);

/** The share of a hexagon's width that a corner's label may take. */
const widthInHexagon = (scale: number) => (isRoomy(scale) ? 0.32 : 0.42);

/** Where a corner's label goes. In a hexagon that is towards a point, since paths cross the sides. */
function spotOf(view: BoardView, cell: Cell, [right, down]: Cell): Place {
  const { hex, pitch } = geometry.value;
  let offset = [right * 0.3, down * (presenting.value ? 0.27 : 0.3)];
  const aside = 0.33 - widthInHexagon(view.scale) / 2;
  if (hex && pitch[0] < 1) offset = down < 0 ? [right * aside, -0.33] : [right * 0.39, 0];
  else if (hex) offset = right + down < 0 ? [0, -0.36] : [right * 0.32, down * 0.2];
  const [x, y] = view.center(cell);
  return [x + offset[0] * view.scale, y + offset[1] * view.scale];
}

function writeInCorner(context: Context, view: BoardView, cell: Cell, corner: Cell, text: string) {
  const [{ scale }, [x, y]] = [view, spotOf(view, cell, corner)];
  if (geometry.value.hex) return context.fillText(text, x, y, scale * widthInHexagon(scale));
  context.textAlign = corner[0] < 0 ? "left" : "right";
  context.fillText(
    text,
    x + corner[0] * scale * (presenting.value ? 0.13 : 0.11),
    y,
    scale * (isRoomy(scale) ? 0.4 : 0.8),
  );
}

/** Which way a direction points on the board. */
export function angleOf(direction: Direction): number {
  const [right, down] = DIRECTION_STEPS[direction];
  const { hex, pitch } = geometry.value;
  // A slanting move among hexagons goes a whole row, but only half a cell along it.
  const [across, below] = pitch.map((side) => (hex && side === 1 ? 0.5 : side));
  return (
    Math.atan2(down * below, right * across) + (rules.value.moves === "knight" ? Math.PI / 8 : 0)
  );
}

/** Each cell's number, in a corner, clear of the path. With an estimate, f is at the top, and g and h are below, left and right. */
export function paintLabels(context: Context, view: BoardView, labels: Labels): void {
  const { scale } = view;
  if (!showLabels.value || scale < SCALE_FOR.labels) return;
  setFont(context, cornerFont(scale), 600);
  context.fillStyle = view.palette.ink;
  for (const { cell, value, estimate } of labels) {
    if (value === undefined && estimate === undefined) continue;
    writeInCorner(context, view, cell, [-1, -1], short((value ?? 0) + (estimate ?? 0)));
  }
  if (!isRoomy(scale)) return;
  setFont(context, lesserFont(scale));
  context.beginPath();
  for (const { cell, value, estimate, direction } of labels) {
    if (direction) {
      const angle = angleOf(direction);
      const tip = along(spotOf(view, cell, [1, maze.value.weighted ? 1 : -1]), angle, scale * 0.07);
      addArrow(context, tip, angle, scale * 0.14, scale * 0.08);
    }
    if (value === undefined || estimate === undefined) continue;
    writeInCorner(context, view, cell, [-1, 1], short(value));
    writeInCorner(context, view, cell, [1, 1], short(estimate));
  }
  strokeArrows(context, view);
}

/** Each expanded cell's place in the order of expansion. */
export function paintVisitOrder(context: Context, view: BoardView, labels: Labels): void {
  const numbered = labels.map((label) => ({ ...label, value: label.visit, estimate: undefined }));
  paintLabels(context, view, numbered);
}

/** What it costs to enter each weighted cell. */
export function paintWeights(context: Context, view: BoardView): void {
  if (!maze.value.weighted || !showLabels.value || view.scale < SCALE_FOR.weights) return;
  // Further out, the label takes the whole top of the cell, and nothing is at the bottom.
  const corner: Cell = isRoomy(view.scale) ? [1, -1] : [1, 1];
  const { x: left, y: top, width, height } = region.value;
  setFont(context, lesserFont(view.scale));
  context.fillStyle = view.palette.ink;
  for (let y = top; y < top + height; y++) {
    for (let x = left; x < left + width; x++) {
      const weight = drawing.value.weight([x, y]);
      if (weight > 1) writeInCorner(context, view, [x, y], corner, `×${weight}`);
    }
  }
}

/** An arrow at the edge of each reached cell, towards the cell that it was reached from. */
export function paintArrows(context: Context, view: BoardView, labels: Labels): void {
  if (!showArrows.value || view.scale < SCALE_FOR.arrows) return;
  context.beginPath();
  for (const { cell, parent } of labels) {
    if (!parent) continue;
    const [from, to] = [view.center(cell), view.center(parent)];
    const angle = Math.atan2(to[1] - from[1], to[0] - from[0]);
    const tip = along(from, angle, view.scale * 0.6);
    addArrow(context, tip, angle, view.scale * 0.34, view.scale * 0.13);
  }
  strokeArrows(context, view);
}

function along([x, y]: Cell, angle: number, length: number): Cell {
  return [x + Math.cos(angle) * length, y + Math.sin(angle) * length];
}

function addArrow(context: Context, tip: Cell, angle: number, length: number, head: number): void {
  context.moveTo(...along(tip, angle, -length));
  context.lineTo(...tip);
  context.moveTo(...along(tip, angle + 0.7, -head));
  context.lineTo(...tip);
  context.lineTo(...along(tip, angle - 0.7, -head));
}

function strokeArrows(context: Context, view: BoardView): void {
  context.strokeStyle = view.palette.trail;
  context.lineWidth = clamp(view.scale / 44, 1, 2.5);
  context.stroke();
}
