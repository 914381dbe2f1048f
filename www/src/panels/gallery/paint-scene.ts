// The board's own painters follow the open maze, so a thumbnail has these plainer ones.

import type { Point } from "mazewright/manual";
import { geometryOf } from "../../board/geometry.ts";
import { keyColour, keyInk } from "../../board/key-colours.ts";
import { setFont } from "../../board/paint/text.ts";
import { colours } from "../../board/palette.ts";
import { clamp } from "../../engine/index.ts";
import { doorLetter, keyLetter } from "../../i18n/features.ts";
import { fillCells } from "../generate/fill-cells.ts";
import type { Scene } from "./scene.ts";

type Context = CanvasRenderingContext2D;
type Pane = Scene["panes"][number];

/** In the canvas's pixels. */
const MARGIN = 8;
const OUTLINE = 4;
/** Lets mud show through the search. */
const OPACITY_OVER_WEIGHTS = 0.25;

/** Paints the panes side by side, each as large as fits. */
export function paintScene(context: Context, scene: Scene): void {
  const { width, height } = context.canvas;
  const [across, down] = geometryOf(scene.rules).extent(scene.maze);
  const room = (width - MARGIN) / scene.panes.length - MARGIN;
  const scale = Math.min(room / across, (height - MARGIN) / down);
  context.fillStyle = colours.peek().wall;
  context.fillRect(0, 0, width, height);
  scene.panes.forEach((pane, at) => {
    const left = MARGIN + at * (room + MARGIN) + (room - across * scale) / 2;
    context.save();
    context.translate(left, (height - down * scale) / 2);
    paintCells(context, scene, pane, scale);
    paintFigures(context, scene, pane, scale);
    context.restore();
  });
}

function onCanvas(image: ImageData): Context {
  const { width, height } = image;
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = canvas.getContext("2d", { willReadFrequently: true }) as Context;
  context.putImageData(image, 0, 0);
  return context;
}

function paintCells(context: Context, scene: Scene, { overlay }: Pane, scale: number): void {
  const { maze, rules, terrain } = scene;
  const [cells, geometry] = [onCanvas(terrain), geometryOf(rules)];
  if (maze.weights.some((weight) => weight > 1)) cells.globalAlpha = OPACITY_OVER_WEIGHTS;
  if (overlay) cells.drawImage(onCanvas(overlay).canvas, 0, 0);
  context.save();
  context.scale(scale, scale);
  context.imageSmoothingEnabled = terrain.width < maze.width;
  if (geometry.hex) fillCells(context, cells.getImageData(0, 0, maze.width, maze.height), geometry);
  else context.drawImage(cells.canvas, 0, 0, maze.width, maze.height);
  context.restore();
}

/** The path, the units, the keys and doors, and the markers. */
function paintFigures(context: Context, scene: Scene, { path }: Pane, scale: number): void {
  const { maze, rules, units = new Float32Array() } = scene;
  const palette = colours.peek();
  const { centre } = geometryOf(rules);
  const pixelOf = (cell: Point) => centre(cell).map((place) => place * scale) as Point;
  const radius = Math.max(scale * 0.48, 8);
  const paintToken = (cell: Point, colour: string, isRound: boolean) => {
    const [x, y] = pixelOf(cell);
    context.beginPath();
    context.roundRect(x - radius, y - radius, 2 * radius, 2 * radius, isRound ? radius : 3);
    Object.assign(context, { lineWidth: OUTLINE, strokeStyle: palette.outline, fillStyle: colour });
    context.stroke();
    context.fill();
  };
  context.lineCap = context.lineJoin = "round";

  if (path) {
    const thickness = clamp(scale * 0.3, 4, 7);
    context.beginPath();
    for (let at = 0; at < path.length; at += 2)
      context.lineTo(...pixelOf([path[at], path[at + 1]]));
    Object.assign(context, { lineWidth: thickness * 1.7, strokeStyle: palette.outline }).stroke();
    Object.assign(context, { lineWidth: thickness, strokeStyle: palette.path }).stroke();
  }

  context.fillStyle = palette.trail;
  for (let at = 0; at < units.length; at += 5) {
    const [x, y, nextX, nextY, progress] = units.subarray(at);
    const place = pixelOf([x + (nextX - x) * progress, y + (nextY - y) * progress]);
    context.beginPath();
    context.arc(...place, scale * 0.27, 0, 2 * Math.PI);
    context.fill();
  }

  setFont(context, radius * 1.5, 700);
  for (const [cell, feature] of maze.features) {
    if (feature.type !== "key" && feature.type !== "door") continue;
    const isKey = feature.type === "key";
    paintToken(cell, keyColour(feature.id), isKey);
    context.fillStyle = keyInk(feature.id);
    context.fillText((isKey ? keyLetter : doorLetter)(feature.id), ...pixelOf(cell));
  }
  for (const cell of maze.goals) paintToken(cell, palette.goal, false);
  for (const cell of maze.starts) paintToken(cell, palette.start, true);
}
