import { computed } from "@preact/signals";
import { clamp, type Region, visibleRegion } from "../engine/index.ts";
import type { Cell } from "../state/coordinates.ts";
import { maze, openMaze } from "../state/maze.ts";
import type { Camera } from "../state/open-maze.ts";
import { owned } from "../state/owned.ts";
import { camera, showArrows, showLabels } from "../state/view.ts";
import { geometry } from "./geometry.ts";

/** Cell sizes, in CSS pixels, from which the board shows more. */
export const SCALE_FOR = {
  hexagons: 3,
  gridLines: 8,
  rulers: 18,
  arrows: 14,
  weights: 18,
  labels: 26,
  tiles: 24,
};

const LARGEST_SCALE = 160;
const RULER_MARGIN = 22;
const PLAIN_MARGIN = 6;

/** The size of a pane in CSS pixels, and the device pixels to each. All panes are alike. */
export const [viewport, setViewport] = owned({ width: 800, height: 600, density: 1 });

/** While a picture is being made, its pixels to each CSS pixel. The viewport then keeps its size. */
export const [pictureDensity, setPictureDensity] = owned(0);

/** The size of the maze in the units of the geometry, which are the camera's too. */
const extent = computed(() => geometry.value.extent(maze.value));

function scaleWithin(margin: number): number {
  const { width, height } = viewport.value;
  return Math.min((width - 2 * margin) / extent.value[0], (height - 2 * margin) / extent.value[1]);
}

/** Row and column numbers get a margin only where the maze can spare it. */
const fitsRulers = computed(() => scaleWithin(RULER_MARGIN) >= SCALE_FOR.rulers);

const fitted = computed((): Camera => {
  const { density } = viewport.value;
  const [width, height] = extent.value;
  const room = scaleWithin(fitsRulers.value ? RULER_MARGIN : PLAIN_MARGIN);
  // Whole device pixels make every cell the same size, where that wastes little room.
  const scale = room >= SCALE_FOR.gridLines ? Math.floor(room * density) / density : room;
  return { x: width / 2, y: height / 2, scale: clamp(scale, 0.01, LARGEST_SCALE) };
});

/** Keeps some of the maze in sight, whatever a link or an undone resize asks for. */
function limited({ x, y, scale }: Camera): Camera {
  const [width, height] = extent.value;
  return {
    x: clamp(x, 0, width),
    y: clamp(y, 0, height),
    scale: clamp(scale, fitted.value.scale / 2, LARGEST_SCALE),
  };
}

const current = computed(() => (camera.value ? limited(camera.value) : fitted.value));

/** Where the maze's top left corner falls on a pane, and the size of a cell. */
export const placement = computed(() => {
  const { width, height, density } = viewport.value;
  const { x, y, scale } = current.value;
  const sharp = (length: number) => Math.round(length * density) / density;
  return { scale, left: sharp(width / 2 - x * scale), top: sharp(height / 2 - y * scale) };
});

const regionKey = computed(() => {
  const { width, height, density } = viewport.value;
  const { pitch, hex } = geometry.value;
  // A hexagon reaches into the next row and column.
  const [left, top] = pointAt(0, 0).map((at, axis) => at / pitch[axis] - (hex ? 1 : 0));
  const [right, bottom] = pointAt(width, height).map((at, axis) => at / pitch[axis]);
  const cellPixels = placement.value.scale * (pictureDensity.value || Math.min(density, 2));
  return JSON.stringify(visibleRegion(maze.value, left, top, right, bottom, cellPixels));
});

/** The cells in sight. It changes only when they do. */
export const region = computed((): Region => JSON.parse(regionKey.value));

export const rulersWanted = computed(() =>
  camera.value ? placement.value.scale >= SCALE_FOR.rulers : fitsRulers.value,
);

export const labelsWanted = computed(() => {
  const { scale } = placement.value;
  return (
    (showLabels.value && scale >= SCALE_FOR.labels) ||
    (showArrows.value && scale >= SCALE_FOR.arrows)
  );
});

/** The place in the maze, in the units of the geometry, under a pixel of a pane. */
export function pointAt(x: number, y: number): [number, number] {
  const { left, top, scale } = placement.value;
  return [(x - left) / scale, (y - top) / scale];
}

export function isInside([x, y]: Cell): boolean {
  return x >= 0 && y >= 0 && x < maze.value.width && y < maze.value.height;
}

export function nearestInside([x, y]: Cell): Cell {
  return [clamp(x, 0, maze.value.width - 1), clamp(y, 0, maze.value.height - 1)];
}

export function fit(): void {
  openMaze.value.setCamera(undefined);
}

/** Slides the maze by so many pixels. */
export function pan(right: number, down: number): void {
  const { x, y, scale } = current.value;
  openMaze.value.setCamera(limited({ x: x - right / scale, y: y - down / scale, scale }));
}

/** Zooms about a pixel of the pane, by default its middle. */
export function zoom(factor: number, about?: [number, number]): void {
  const { width, height } = viewport.value;
  const [right, down] = about ? [about[0] - width / 2, about[1] - height / 2] : [0, 0];
  const { x, y, scale: before } = current.value;
  const { scale } = limited({ x, y, scale: before * factor });
  const shift = 1 / before - 1 / scale;
  openMaze.value.setCamera(limited({ x: x + right * shift, y: y + down * shift, scale }));
}

/** Pans no further than brings a cell into sight. */
export function reveal(cell: Cell): void {
  const [x, y] = geometry.value.centre(cell).map((at) => at - 0.5);
  const { left, top, scale } = placement.value;
  const { width, height } = viewport.value;
  const shortfall = (from: number, room: number) =>
    Math.max(RULER_MARGIN - from, 0) + Math.min(room - PLAIN_MARGIN - from - scale, 0);
  if (camera.value) pan(shortfall(left + x * scale, width), shortfall(top + y * scale, height));
}
