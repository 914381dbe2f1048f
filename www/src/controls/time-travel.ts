import { effect, untracked } from "@preact/signals";
import {
  ChevronFirst,
  ChevronLast,
  ChevronLeft,
  ChevronRight,
  CornerUpLeft,
  Crosshair,
  type LucideIcon,
  MoveDown,
  MoveUp,
  Route,
} from "lucide-preact";
import type { Frame, Seek } from "../engine/index.ts";
import { takeOverClicks } from "../state/click-taker.ts";
import { type Cell, formatCell } from "../state/coordinates.ts";
import { engine } from "../state/engine.ts";
import { seek, totalSteps } from "../state/playback.ts";
import { activePane } from "../state/settings.ts";
import { cellCursor } from "../state/view.ts";
import { announce } from "../ui/announce.ts";
import { toast } from "../ui/toast.tsx";
import type { Command } from "./command.tsx";
import { wordMiss } from "./jump-words.ts";
import { t } from "./transport-messages.ts";

let stopReporting = () => {};

/** Seeks, then says where that led. `tell` shows a jump's own findings, if a frame has any. */
export function travel(to: Seek, tell?: (frame: Frame) => boolean): void {
  stopReporting();
  const before = engine.frame.peek();
  let isAnnounced = false;
  seek(to);
  stopReporting = effect(() => {
    const frame = engine.frame.value;
    if (frame === before || frame?.seeking) return;
    untracked(() => {
      const isTold = frame && tell?.(frame);
      // A frame that was on its way already has no findings, so a jump waits on for them.
      if (!frame || !tell || isTold) stopReporting();
      if (!frame || isTold || isAnnounced) return;
      isAnnounced = true;
      const cell = frame.panes[activePane.value]?.current;
      announce(`${t.position(frame.step, totalSteps.value)} ${cell ? formatCell(cell) : ""}`);
    });
  });
}

/** `never` is what to say if the active pane's search has no such moment. */
function jump(to: Seek, never: string): void {
  travel(to, (frame) => {
    const why = wordMiss(frame, activePane.value, never);
    if (why) toast(why);
    return why !== undefined;
  });
}

export function command(
  label: () => string,
  icon: LucideIcon,
  keys: string,
  run: () => void,
): Command {
  return { label, icon, keys, run, group: "playback" };
}

function travelToCell(): void {
  const go = (cell: Cell) => jump({ to: "cell", cell }, t.neverReached(formatCell(cell)));
  if (cellCursor.value) {
    go(cellCursor.value);
    return;
  }
  const release = takeOverClicks({
    hint: () => t.chooseCell,
    onCell(cell) {
      release();
      go(cell);
    },
  });
}

export const FIRST = command(
  () => t.first,
  ChevronFirst,
  "Home",
  () => travel({ to: "step", step: 0 }),
);
export const LAST = command(
  () => t.last,
  ChevronLast,
  "End",
  () => travel({ to: "end" }),
);
export const BACK = command(
  () => t.back,
  ChevronLeft,
  "ArrowLeft",
  () => travel({ to: "steps", by: -1 }),
);
export const FORWARD = command(
  () => t.forward,
  ChevronRight,
  "ArrowRight",
  () => travel({ to: "steps", by: 1 }),
);

export const JUMPS = [
  command(
    () => t.lineForward,
    MoveDown,
    "ArrowDown",
    () => travel({ to: "lines", by: 1 }),
  ),
  command(
    () => t.lineBack,
    MoveUp,
    "ArrowUp",
    () => travel({ to: "lines", by: -1 }),
  ),
  command(
    () => t.backtrack,
    CornerUpLeft,
    "B",
    () => jump({ to: "backtrack" }, t.noBacktrack),
  ),
  command(
    () => t.betterPath,
    Route,
    "N",
    () => jump({ to: "better-path" }, t.noBetterPath),
  ),
  command(() => t.cell, Crosshair, "J", travelToCell),
];
