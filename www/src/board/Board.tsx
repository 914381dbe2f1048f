import "./board.css";
import { effect, useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { cellCursor } from "../state/view.ts";
import { pictureDensity, setViewport, viewport } from "./camera.ts";
import { attachKeyboard } from "./keyboard.ts";
import { t } from "./messages.ts";
import { keepPainted } from "./paint/schedule.ts";
import { attachPointer, stroking } from "./pointer.ts";

export const BOARD_HELP_ID = "board-help";

/** One pane's view of the maze. `name` tells it from the others in a race. */
export function Board({ pane, name }: { pane: number; name?: string }) {
  const board = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const size = useSignal(viewport.peek());

  useLayoutEffect(() => {
    const [element, surface] = [board.current, canvas.current];
    if (!element || !surface) return;
    const mounted = new AbortController();
    attachKeyboard(element, mounted.signal);
    attachPointer(element, mounted.signal);
    watchSize(element, mounted.signal, (measured) => {
      size.value = measured;
    });
    const stopSizing = effect(() => {
      if (pane === 0 && !stroking.value && !pictureDensity.value) setViewport(size.value);
    });
    const stopPainting = keepPainted(surface, pane);
    return () => {
      mounted.abort();
      stopSizing();
      stopPainting();
    };
  }, [pane]);

  return (
    <div
      ref={board}
      class={cellCursor.value ? "board by-keyboard" : "board"}
      role="application"
      aria-label={name ? `${t.maze} ${name}` : t.maze}
      aria-describedby={BOARD_HELP_ID}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: an application takes the keyboard
      tabIndex={0}
    >
      <canvas ref={canvas} />
    </div>
  );
}

/** Reports an element's size now, and whenever it or the screen's density changes. */
function watchSize(
  element: HTMLElement,
  signal: AbortSignal,
  report: (size: typeof viewport.value) => void,
): void {
  const measure = () => {
    const { clientWidth, clientHeight } = element;
    const [width, height] = [Math.max(clientWidth, 1), Math.max(clientHeight, 1)];
    report({ width, height, density: devicePixelRatio });
  };
  const watchDensity = () => {
    measure();
    const density = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    density.addEventListener("change", watchDensity, { once: true, signal });
  };
  watchDensity();
  const observer = new ResizeObserver(measure);
  observer.observe(element);
  signal.addEventListener("abort", () => observer.disconnect());
}
