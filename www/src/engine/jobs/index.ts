// Each export is a job: a function of an input and a progress callback, which may block.

export { trace } from "./trace.ts";
