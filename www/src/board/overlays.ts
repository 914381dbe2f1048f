import { signal } from "@preact/signals";
import type { Cell } from "../state/coordinates.ts";
import type { Colours } from "./palette.ts";

/** Where the maze lies on a pane's canvas. Lengths are CSS pixels. */
export interface BoardView {
  pane: number;
  /** The side of a cell. */
  scale: number;
  /** Where the maze's top left corner is. */
  left: number;
  top: number;
  /** The size of the canvas. */
  width: number;
  height: number;
  palette: Colours;
  center(cell: Cell): [x: number, y: number];
}

export type Paint = (context: CanvasRenderingContext2D, view: BoardView) => void;

/** `cells` lies under the grid lines and the path, `lines` over the path, `top` over the markers. */
export type Layer = "cells" | "lines" | "top";

export const overlays = signal<readonly { paint: Paint; layer: Layer }[]>([]);

/** Paints over every pane, again whenever a signal that it read changes. Returns what removes it. */
export function addOverlay(paint: Paint, layer: Layer = "lines"): () => void {
  const overlay = { paint, layer };
  overlays.value = [...overlays.peek(), overlay];
  return () => {
    overlays.value = overlays.peek().filter((other) => other !== overlay);
  };
}

export interface ClickTaker {
  /** Tells the user what a click does now. */
  hint(): string;
  /** A cell was clicked, tapped or chosen with the keyboard's cursor. */
  onCell(cell: Cell): void;
  /** The pointer was dragged on to another cell. */
  onDrag?(cell: Cell): void;
  /** The user pressed Escape or chose a drawing tool. Clicks are released already. */
  onCancel?(): void;
}

export const clickTaker = signal<ClickTaker>();

/** Sends clicks on the board to a feature instead of the drawing tool. Returns what releases them. */
export function takeOverClicks(taker: ClickTaker): () => void {
  cancelTakeOver();
  clickTaker.value = taker;
  return () => {
    if (clickTaker.peek() === taker) clickTaker.value = undefined;
  };
}

export function cancelTakeOver(): void {
  const taker = clickTaker.peek();
  clickTaker.value = undefined;
  taker?.onCancel?.();
}
