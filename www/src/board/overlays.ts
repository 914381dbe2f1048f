import type { Cell } from "../state/coordinates.ts";
import { owned } from "../state/owned.ts";
import type { Colours } from "./palette.ts";

/** Where the maze lies on a pane's canvas. Lengths are CSS pixels. */
export interface BoardView {
  pane: number;
  /** From a cell's centre to its neighbour's. */
  scale: number;
  /** Where the maze's top left corner is. */
  left: number;
  top: number;
  /** The size of the canvas. */
  width: number;
  height: number;
  /** The pixels of the screen or the picture to each of those. */
  density: number;
  /** Set for an exported picture, which nothing kept ready for the screen would fit. */
  picture?: "raster" | "vector";
  palette: Colours;
  center(cell: Cell): [x: number, y: number];
  /** Adds a cell's square or hexagon to a path, `size` times as large as the cell. */
  outline(path: CanvasPath, cell: Cell, size?: number): void;
}

export type Paint = (context: CanvasRenderingContext2D, view: BoardView) => void;

/** `cells` lies under the grid lines and the path, `lines` over the path, `top` over the markers. */
export type Layer = "cells" | "lines" | "top";

const [overlays, setOverlays] = owned<readonly { paint: Paint; layer: Layer }[]>([]);

export { overlays };

/** Paints over every pane, again whenever a signal that it read changes. Returns what removes it. */
export function addOverlay(paint: Paint, layer: Layer = "lines"): () => void {
  const overlay = { paint, layer };
  setOverlays([...overlays.peek(), overlay]);
  return () => {
    setOverlays(overlays.peek().filter((other) => other !== overlay));
  };
}
