export type {
  DocumentInfo,
  Inspection,
  MazeData,
  Palette,
  Point,
  Region,
  Seek,
  Verdict,
  Viewport,
} from "mazewright/manual";
export { Drawing } from "./drawing.ts";
export { Engine } from "./engine.ts";
export type { Frame, PaneFrame } from "./frame.ts";
export { JobWorker, runJob } from "./job-worker.ts";
export { clamp, visibleRegion } from "./region.ts";
export { loadLibrary } from "./wasm.ts";
