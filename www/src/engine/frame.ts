import type * as wasm from "mazewright/manual";
import { toImageData } from "./region.ts";

export interface PaneFrame extends Omit<wasm.PaneFrame, "overlay" | "path" | "trail"> {
  overlay: ImageData;
  path: Float32Array;
  trail: Float32Array;
}

export interface Frame extends Omit<wasm.Frame, "panes"> {
  panes: PaneFrame[];
}

/** A worker's frame in the forms that a canvas takes. */
export function drawable(frame: wasm.Frame): Frame {
  const panes = frame.panes.map((pane) => ({
    ...pane,
    overlay: toImageData(pane.overlay),
    path: Float32Array.from(pane.path),
    trail: Float32Array.from(pane.trail),
  }));
  return { ...frame, panes };
}
