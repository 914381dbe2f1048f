import { effect, untracked } from "@preact/signals";
import {
  ChevronFirst,
  ChevronLast,
  ChevronLeft,
  ChevronRight,
  CornerUpLeft,
  Crosshair,
  GitCompareArrows,
  type LucideIcon,
  MoveDown,
  MoveUp,
  Route,
} from "lucide-preact";
import type { Seek } from "../engine/index.ts";
import { takeOverClicks } from "../state/click-taker.ts";
import { type Cell, formatCell } from "../state/coordinates.ts";
import { engine } from "../state/engine.ts";
import { seek, totalSteps } from "../state/playback.ts";
import { activePane } from "../state/settings.ts";
import { cellCursor } from "../state/view.ts";
import { announce } from "../ui/announce.ts";
import { toast } from "../ui/toast.tsx";
import type { Command } from "./command.tsx";
import { t } from "./transport-messages.ts";

let stopReporting = () => {};

/** Seeks, then says where that led, or `missed` if there was nowhere to go. */
function travel(to: Seek, missed?: string): void {
  stopReporting();
  const before = engine.frame.peek();
  seek(to);
  stopReporting = effect(() => {
    const frame = engine.frame.value;
    if (frame === before || frame?.seeking) return;
    stopReporting();
    untracked(() => {
      if (!frame) return;
      if (frame.missed && missed) return toast(missed);
      const cell = frame.panes[activePane.value]?.current;
      announce(`${t.position(frame.step, totalSteps.value)} ${cell ? formatCell(cell) : ""}`);
    });
  });
}

function command(label: () => string, icon: LucideIcon, keys: string, run: () => void): Command {
  return { label, icon, keys, run, group: "playback" };
}

function travelToCell(): void {
  const go = (cell: Cell) => travel({ to: "cell", cell }, t.neverReached(formatCell(cell)));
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
    () => travel({ to: "backtrack" }, t.noBacktrack),
  ),
  command(
    () => t.betterPath,
    Route,
    "N",
    () => travel({ to: "better-path" }, t.noBetterPath),
  ),
  command(() => t.cell, Crosshair, "J", travelToCell),
];

export const FIRST_DIFFERENCE = command(
  () => t.difference,
  GitCompareArrows,
  "D",
  () => travel({ to: "difference" }, t.noDifference),
);
