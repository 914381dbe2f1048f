// Draws an image that has one pixel a cell as hexagons, in a time that the window bounds.

import type { Region } from "../../../engine/index.ts";
import { region as inSight } from "../../camera.ts";
import { addOutline, geometry, type Place } from "../../geometry.ts";
import type { BoardView } from "../../overlays.ts";
import { newShape } from "../shape.ts";

type Context = CanvasRenderingContext2D;
type Rows = (y: number) => Uint32Array;

/** Up to this many cells in sight, each is a shape of its own. */
export const MOST_SHAPES = 800;
/** So it is up to this many in an SVG, which is painted only once. */
const MOST_VECTORS = 30_000;
/** Hexagons of more texels than this are no sharper for it, under their grid lines. */
const MOST_TEXELS = 32;

/** What is kept ready for one stamp, so that an image that has not changed costs little. */
interface Ready {
  image?: ImageData;
  /** What else it was made for. */
  key?: string;
  shapes?: Map<string, Path2D>;
  large?: ImageData;
  canvas: HTMLCanvasElement;
}

const readyFor = new WeakMap<object, Ready>();

export function stampHexagons(
  context: Context,
  view: BoardView,
  image: ImageData,
  region: Region,
  stamp: object,
): void {
  const part = overlap(region, inSight.value);
  if (part.width <= 0 || part.height <= 0) return;
  const { buffer, byteOffset, length } = image.data;
  const pixels = new Uint32Array(buffer, byteOffset, length / 4);
  const rowOf = (y: number) =>
    pixels.subarray((y - region.y) * image.width + part.x - region.x).subarray(0, part.width);
  const { pitch, hex } = geometry.value;
  const size = Math.min(view.scale * (view.picture ? view.density : 1), MOST_TEXELS);
  // An even number, so that half a cell's shift is whole texels.
  const texels = pitch.map((side) => 2 * Math.round((size * side) / 2)) as Place;

  const ready = readyFor.get(stamp) ?? { canvas: document.createElement("canvas") };
  readyFor.set(stamp, ready);
  const key = JSON.stringify([part, region, texels, hex, view.picture]);
  const isStale = ready.image !== image || ready.key !== key;
  Object.assign(ready, { image, key });

  context.save();
  context.transform(view.scale, 0, 0, view.scale, view.left, view.top);
  if (part.width * part.height <= (view.picture === "vector" ? MOST_VECTORS : MOST_SHAPES)) {
    if (isStale) ready.shapes = shapesOf(part, rowOf);
    for (const [colour, shape] of ready.shapes ?? []) {
      context.fillStyle = colour;
      context.fill(shape);
    }
  } else {
    if (isStale) enlarge(ready, part, rowOf, texels);
    context.imageSmoothingEnabled = true;
    context.scale(...pitch);
    context.drawImage(ready.canvas, part.x, part.y, part.width + 1, part.height + 1);
  }
  context.restore();
}

function overlap(a: Region, b: Region): Region {
  const [x, y] = [Math.max(a.x, b.x), Math.max(a.y, b.y)];
  const width = Math.min(a.x + a.width, b.x + b.width) - x;
  const height = Math.min(a.y + a.height, b.y + b.height) - y;
  return { x, y, width, height, level: 0 };
}

/** The cells of each colour are one shape, so that no seam shows between them. */
function shapesOf(part: Region, rowOf: Rows): Map<string, Path2D> {
  const shapes = new Map<number, Path2D>();
  const { centre } = geometry.value;
  for (let y = part.y; y < part.y + part.height; y++) {
    rowOf(y).forEach((pixel, column) => {
      if (pixel >>> 24 === 0) return;
      const shape = shapes.get(pixel) ?? newShape();
      shapes.set(pixel, shape);
      addOutline(shape, centre([part.x + column, y]), 1);
    });
  }
  const css = (pixel: number) =>
    `rgb(${pixel & 255} ${(pixel >> 8) & 255} ${(pixel >> 16) & 255} / ${(pixel >>> 24) / 255})`;
  return new Map([...shapes].map(([pixel, shape]) => [css(pixel), shape]));
}

/** Gives each cell about `across` by `down` texels. Shifted cells overhang, so it is a cell larger. */
function enlarge(ready: Ready, part: Region, rowOf: Rows, [across, down]: Place): void {
  const [width, height] = [(part.width + 1) * across, (part.height + 1) * down];
  if (ready.large?.width !== width || ready.large.height !== height) {
    ready.large = new ImageData(width, height);
    Object.assign(ready.canvas, { width, height });
  }
  // A transparent border spares the loops any test of the edges.
  const stride = part.width + 3;
  const bordered = new Uint32Array(stride * (part.height + 3));
  for (let row = 0; row < part.height; row++) {
    bordered.set(rowOf(part.y + row), (row + 1) * stride + 1);
  }

  // The layout repeats every two cells, so two rows' texels say which cell all the others are in.
  const { cellAt, pitch } = geometry.value;
  const sources = new Int32Array(2 * down * width);
  for (let line = 0; line < 2 * down; line++) {
    for (let first = 0; first < 2 * across; first++) {
      const [x, y] = cellAt(
        (part.x + (first + 0.5) / across) * pitch[0],
        (part.y + (line + 0.5) / down) * pitch[1],
      );
      let source = (y - part.y + 1) * stride + x - part.x + 1;
      for (let at = first; at < width; at += 2 * across, source += 2)
        sources[line * width + at] = source;
    }
  }
  const texels = new Uint32Array(ready.large.data.buffer);
  for (let row = 0; row <= part.height; row += 2) {
    gather(texels.subarray(row * down * width), bordered.subarray(row * stride), sources);
  }
  ready.canvas.getContext("2d")?.putImageData(ready.large, 0, 0);
}

function gather(into: Uint32Array, from: Uint32Array, sources: Int32Array): void {
  const count = Math.min(into.length, sources.length);
  for (let at = 0; at < count; at++) into[at] = from[sources[at]];
}
