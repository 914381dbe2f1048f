// One-way cells, portals, keys and doors. Each kind has a shape, and each colour a letter or number.

import { computed } from "@preact/signals";
import type { Feature } from "mazewright/manual";
import { DIRECTION_STEPS } from "../../../i18n/directions.ts";
import { doorLetter, keyLetter, STRAIGHT } from "../../../i18n/features.ts";
import type { Cell } from "../../../state/coordinates.ts";
import { drawing } from "../../../state/maze.ts";
import { portalEnd } from "../../../state/tools.ts";
import { pointedCell } from "../../../state/view.ts";
import { region } from "../../camera.ts";
import { keyColour, keyInk } from "../../key-colours.ts";
import type { BoardView } from "../../overlays.ts";
import { colours, packColour } from "../../palette.ts";
import { markerRadius } from "../markers.ts";
import { newShape } from "../shape.ts";
import { Stamp } from "../stamp.ts";
import { setFont } from "../text.ts";
import { strokeJump } from "./walk.ts";

type Context = CanvasRenderingContext2D;

/** With more in sight, features are only dots. */
const MOST_PICTURES = 1200;
/** With more still, the one-way cells are a tint. */
const MOST_DOTS = 4000;
/** So few keys, doors and portals stay large enough to read, however far out the camera is. */
const MOST_ENLARGED = 120;
const SMALLEST_RADIUS = 3;
const SMALLEST_LETTERED_RADIUS = 4.5;
/** Letters are set at this size and scaled, since a canvas rounds a tiny font. */
const FONT_SIZE = 20;

// Each is drawn in a square from -1 to 1.
const ARROW = newShape("M.85 0L.05 .72V.28H-.8V-.28H.05V-.72Z");
const RING = newShape("M1 0A1 1 0 1 1-1 0A1 1 0 1 1 1 0Z");
const DIAMOND = newShape("M0-1.2L1.2 0L0 1.2L-1.2 0Z");
const DOOR = newShape("M-.9 1V-.2A.9 .85 0 0 1 .9-.2V1Z");
const KEY = newShape("M.28-.22H1.25V.62H.97V.22H.8V.52H.54V.22H.28A.76 .76 0 1 1 .28-.22Z");

/** The two of a pair share a number, as does a lone portal with its far end. */
const portals = computed(() => {
  const numbers = new Map<string, number>();
  const links = new Map<string, Cell>();
  const farEnds: { cell: Cell; number: number }[] = [];
  let count = 0;
  for (const [cell, feature] of drawing.value.features.value) {
    if (feature.type === "portal") links.set(String(cell), feature.to);
  }
  for (const [name, to] of links) {
    if (numbers.has(name)) continue;
    numbers.set(name, ++count);
    if (String(links.get(String(to))) === name) numbers.set(String(to), count);
    else farEnds.push({ cell: to, number: count });
  }
  return { numbers, links, farEnds };
});

function isInSight([x, y]: Cell): boolean {
  const { x: left, y: top, width, height } = region.value;
  return x >= left && x < left + width && y >= top && y < top + height;
}

const inSight = computed(() => drawing.value.features.value.filter(([cell]) => isInSight(cell)));

const tintStamp = new Stamp();

/** With too many in sight to draw one by one: the one-way cells as an image, and the other features. */
const thinned = computed(() => {
  if (inSight.value.length <= MOST_DOTS) return { features: inSight.value };
  const { x: left, y: top, width, height, level } = region.value;
  const tint = new ImageData(Math.ceil(width / 2 ** level), Math.ceil(height / 2 ** level));
  const [pixels, colour] = [new DataView(tint.data.buffer), packColour(`${colours.value.ink}60`)];
  for (const [[x, y], { type }] of inSight.value) {
    const texel = ((y - top) >> level) * tint.width + ((x - left) >> level);
    if (type === "one-way") pixels.setUint32(4 * texel, colour);
  }
  return { tint, features: inSight.value.filter(([, { type }]) => type !== "one-way") };
});

export function paintFeatures(context: Context, view: BoardView): void {
  const { tint, features } = thinned.value;
  if (tint) tintStamp.draw(context, view, tint, region.value);
  const { palette, scale } = view;
  // A little smaller than a marker, since a key and a portal reach beyond their radius.
  const usual = Math.max(markerRadius(scale) * 0.86, 7);
  const fitting = Math.min(usual, scale * 0.42);
  const landmarks = features.filter(([, { type }]) => type !== "one-way").length;
  const enlarged = landmarks <= MOST_ENLARGED ? usual : fitting;
  paintLink(context, view);
  context.save();
  setFont(context, FONT_SIZE, 700);
  for (const [cell, feature] of features) {
    const isOneWay = feature.type === "one-way";
    const radius = isOneWay ? fitting : enlarged;
    const isCrowded = (isOneWay ? features.length : landmarks) > MOST_PICTURES;
    if (radius >= SMALLEST_RADIUS && !isCrowded) paintFeature(context, view, cell, feature, radius);
    else paintDot(context, view, cell, feature);
  }
  const hollow = { fill: palette.floor, edge: palette.graph, ink: palette.ink };
  const farEnds = portals.value.farEnds.filter(({ cell }) => isInSight(cell));
  for (const { cell, number } of farEnds.slice(0, MOST_PICTURES)) {
    paintShape(context, view, cell, enlarged * 0.7, { shape: RING, ...hollow, text: `${number}` });
  }
  if (portalEnd.value) {
    paintShape(context, view, portalEnd.value, enlarged, { shape: DIAMOND, ...hollow, text: "?" });
  }
  context.restore();
}

/** Shows where the portal that is pointed at leads, or would once it is placed. */
function paintLink(context: Context, view: BoardView): void {
  const [begun, pointed] = [portalEnd.value, pointedCell.value];
  const [from, to] = begun ? [begun, pointed] : [pointed, portals.value.links.get(String(pointed))];
  if (from && to)
    strokeJump(context, view, view.center(from), view.center(to), view.palette.graph, 3);
}

function colourOf(feature: Feature, { palette }: BoardView): string {
  if (feature.type === "one-way") return palette.ink;
  return feature.type === "portal" ? palette.graph : keyColour(feature.id);
}

function paintDot(context: Context, view: BoardView, cell: Cell, feature: Feature): void {
  const [[x, y], side] = [view.center(cell), Math.max(view.scale * 0.55, 1.5)];
  context.fillStyle = colourOf(feature, view);
  context.fillRect(x - side / 2, y - side / 2, side, side);
}

function paintFeature(
  context: Context,
  view: BoardView,
  cell: Cell,
  feature: Feature,
  radius: number,
) {
  const fill = colourOf(feature, view);
  const paint = (look: Omit<Look, "fill">) =>
    paintShape(context, view, cell, radius, { fill, ...look });
  if (feature.type === "one-way") {
    const [right, down] = DIRECTION_STEPS[STRAIGHT[feature.direction]];
    return paint({ shape: ARROW, angle: Math.atan2(down, right) });
  }
  if (feature.type === "portal") {
    const text = String(portals.value.numbers.get(String(cell)));
    return paint({ shape: DIAMOND, text, ink: view.palette.outline });
  }
  // A pale colour needs an edge to stand out from the floor.
  const lettered = { ink: keyInk(feature.id), edge: "#10141d99" };
  if (feature.type === "door") {
    return paint({ shape: DOOR, ...lettered, text: doorLetter(feature.id), textAt: [0, 0.16] });
  }
  return paint({ shape: KEY, ...lettered, text: keyLetter(feature.id), textAt: [-0.45, 0] });
}

interface Look {
  shape: Path2D;
  fill: string;
  edge?: string;
  angle?: number;
  text?: string;
  textAt?: [x: number, y: number];
  ink?: string;
}

function paintShape(context: Context, view: BoardView, cell: Cell, radius: number, look: Look) {
  const { shape, fill, edge, angle = 0, text, textAt = [0, 0.04], ink = fill } = look;
  context.save();
  context.transform(radius, 0, 0, radius, ...view.center(cell));
  context.rotate(angle);
  context.strokeStyle = view.palette.outline;
  context.lineWidth = Math.min(0.45, 5 / radius);
  context.stroke(shape);
  context.fillStyle = fill;
  context.fill(shape);
  if (edge) {
    context.strokeStyle = edge;
    context.lineWidth = Math.max(0.07, 1 / radius);
    context.stroke(shape);
  }
  if (text && radius >= SMALLEST_LETTERED_RADIUS) {
    const shrink = 1.2 / FONT_SIZE;
    context.transform(shrink, 0, 0, shrink, ...textAt);
    context.fillStyle = ink;
    context.fillText(text, 0, 0, FONT_SIZE * 1.1);
  }
  context.restore();
}
