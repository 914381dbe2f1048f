import { useRef } from "preact/hooks";
import type { Frame } from "../engine/index.ts";
import { engine } from "../state/engine.ts";

/** The frame that the board shows, which for a moment after an edit is still the last run's. */
export function useSteadyFrame(): Frame | undefined {
  const last = useRef(engine.frame.value);
  if (engine.frame.value || !engine.holdPaint.value) last.current = engine.frame.value;
  return last.current;
}
