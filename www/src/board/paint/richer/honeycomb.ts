// Shows where hexagons end.

import { computed } from "@preact/signals";
import type { Cell } from "../../../state/coordinates.ts";
import { drawing, maze } from "../../../state/maze.ts";
import { region, SCALE_FOR } from "../../camera.ts";
import { addOutline, geometry } from "../../geometry.ts";
import type { BoardView } from "../../overlays.ts";
import { newShape } from "../shape.ts";
import { MOST_SHAPES } from "./hexagon-stamp.ts";

type Context = CanvasRenderingContext2D;

const GROUT_WIDTH = 0.05;

/** In the board's units: the open cells in sight, and the walls, grown to cover the grout. */
const shapes = computed(() => {
  const { x: left, y: top, width, height } = region.value;
  const [open, walls] = [newShape(), newShape()];
  // The cells are not a signal, but this is new whenever they are.
  maze.value;
  for (let y = top; y < top + height; y++) {
    for (let x = left; x < left + width; x++) {
      const centre = geometry.value.centre([x, y]);
      if (drawing.value.weight([x, y]) > 0) addOutline(open, centre, 1);
      else addOutline(walls, centre, 1 + GROUT_WIDTH);
    }
  }
  return { open, walls };
});

/** Close up as tiles, further out by thin lines. */
export function paintHoneycomb(context: Context, view: BoardView): void {
  const { width, height } = region.value;
  context.save();
  if (view.scale >= SCALE_FOR.tiles && width * height <= MOST_SHAPES) paintTiles(context, view);
  else if (view.scale >= SCALE_FOR.gridLines) {
    (view.picture === "vector" ? strokeGridLines : paintGridLines)(context, view);
  }
  context.restore();
  if (view.scale >= SCALE_FOR.hexagons) paintRim(context, view);
}

function paintTiles(context: Context, view: BoardView): void {
  const { open, walls } = shapes.value;
  context.transform(view.scale, 0, 0, view.scale, view.left, view.top);
  context.lineWidth = GROUT_WIDTH;
  context.strokeStyle = view.palette.grout;
  context.stroke(open);
  context.fillStyle = view.palette.wall;
  context.fill(walls);
}

/** One outline a cell, which is too slow for every frame. */
function strokeGridLines(context: Context, view: BoardView): void {
  context.transform(view.scale, 0, 0, view.scale, view.left, view.top);
  context.lineWidth = 1 / view.scale;
  context.strokeStyle = view.palette.gridLine;
  context.stroke(shapes.value.open);
}

const swatch = document.createElement("canvas");

/** The lines of two cells by two, repeated over whatever of the maze is painted. */
function paintGridLines(context: Context, view: BoardView): void {
  const { pitch, centre } = geometry.value;
  const { density } = view;
  const [width, height] = pitch.map((side) => 2 * side * view.scale);
  swatch.width = Math.round(width * density);
  swatch.height = Math.round(height * density);
  const own = swatch.getContext("2d") as Context;
  own.scale(swatch.width / (2 * pitch[0]), swatch.height / (2 * pitch[1]));
  for (let y = -1; y <= 2; y++) {
    for (let x = -1; x <= 2; x++) addOutline(own, centre([x, y]), 1);
  }
  own.lineWidth = 1 / view.scale;
  own.strokeStyle = view.palette.gridLine;
  own.stroke();

  const pattern = context.createPattern(swatch, "repeat");
  if (!pattern) return;
  const [a, d] = [width / swatch.width, height / swatch.height];
  pattern.setTransform({ a, d, e: view.left % width, f: view.top % height });
  context.imageSmoothingEnabled = true;
  context.globalCompositeOperation = "source-atop";
  context.fillStyle = pattern;
  context.fillRect(0, 0, view.width, view.height);
}

/** Outlines the maze from behind, so that open floor stands out from the page. */
function paintRim(context: Context, view: BoardView): void {
  const { x: left, y: top, width, height } = region.value;
  const [right, bottom] = [maze.value.width - 1, maze.value.height - 1];
  const add = (cell: Cell) => view.outline(context, cell, 1 + GROUT_WIDTH + 2 / view.scale);
  context.save();
  context.beginPath();
  for (let x = left; x < left + width; x++) {
    for (const y of [0, bottom]) add([x, y]);
  }
  for (let y = top; y < top + height; y++) {
    for (const x of [0, right]) add([x, y]);
  }
  context.globalCompositeOperation = "destination-over";
  context.fillStyle = view.palette.edge;
  context.fill();
  context.restore();
}
