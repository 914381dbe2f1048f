import "./status-strip.css";
import { MousePointerClick } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { isInside } from "../board/camera.ts";
import { describeContent } from "../board/keyboard.ts";
import { type Colours, colours } from "../board/palette.ts";
import { axesLabel } from "../i18n/axes.ts";
import { formatNumber, messages } from "../i18n/messages.ts";
import { entryOf } from "../state/catalogue.ts";
import { cancelTakeOver, clickTaker } from "../state/click-taker.ts";
import { coordinates, formatCell } from "../state/coordinates.ts";
import { narrow } from "../state/environment.ts";
import { maze } from "../state/maze.ts";
import { shownPanes } from "../state/settings.ts";
import { isColouredOver, pointedCell, showDifferences, showSearch } from "../state/view.ts";
import { isInvited } from "../state/welcome.ts";
import { Button } from "../ui/Button.tsx";
import { lazy } from "../ui/lazy.tsx";
import { t as tools } from "./tool-messages.ts";
import { toolHasOptions } from "./tool-options.ts";

const ToolOptions = lazy(() => import("./ToolOptions.tsx").then((module) => module.ToolOptions));

const t = messages({
  key: ["Colour key", "图例", "圖例"],
  path: ["path", "路径", "路徑"],
  stack: ["on the stack", "在栈中", "在堆疊中"],
  visitedNew: ["visited", "已访问", "已走訪"],
  frontier: ["waiting", "待处理", "待處理"],
  abandoned: ["dead end", "死胡同", "死路"],
  filled: ["filled", "已填掉", "已填掉"],
  scanned: ["scanned", "已扫描", "已掃描"],
  only: ["only here", "仅此处访问", "僅此處走訪"],
  invitation: [
    "Draw a wall, drag the goal, or paste a maze of your own.",
    "画一堵墙，拖动终点，或者粘贴你自己的迷宫。",
    "畫一道牆，拖曳終點，或者貼上你自己的迷宮。",
  ],
  briefInvitation: [
    "Draw a wall, or drag the goal.",
    "画一堵墙，或者拖动终点。",
    "畫一道牆，或者拖曳終點。",
  ],
  counting: (axes: string, base: number) => [
    `(${axes}) from ${base}`,
    `(${axes})，从 ${base} 起算`,
    `(${axes})，從 ${base} 起算`,
  ],
});

/** The line under the verdict: what a click does now, an invitation, the tool's options, or the colour key. */
export function StatusStrip({ colourKey }: { colourKey: ComponentChildren }) {
  const taker = clickTaker.value;
  if (taker) {
    return (
      <div class="status-strip hinting">
        <p class="hint">
          <MousePointerClick aria-hidden="true" />
          {taker.hint()}
        </p>
        <Button variant="quiet" shortcut="Escape" onClick={cancelTakeOver}>
          {tools.cancel}
        </Button>
      </div>
    );
  }
  if (isInvited.value && !toolHasOptions.value) {
    return (
      <div class="status-strip hinting">
        <p class="hint">
          <MousePointerClick aria-hidden="true" />
          {narrow.value ? t.briefInvitation : t.invitation}
        </p>
      </div>
    );
  }
  return (
    <div class="status-strip" data-options={toolHasOptions.value}>
      {toolHasOptions.value && <ToolOptions />}
      {showSearch.value && !isColouredOver.value && (colourKey || <ColourKey />)}
      <Readout />
    </div>
  );
}

function ColourKey() {
  const entries = shownPanes.value.map(({ algorithm }) => entryOf(algorithm));
  const uses = {
    path: true,
    stack: entries.some(({ walks }) => walks),
    visitedNew: entries.some(({ walks }) => !walks),
    frontier: entries.some(({ walks }) => !walks),
    abandoned: entries.some(({ walks }) => walks),
    filled: entries.some(({ fills }) => fills),
    scanned: entries.some(({ scans }) => scans),
    only: entries.length > 1 && showDifferences.value,
  };
  return <Swatches uses={uses} />;
}

type Swatch = keyof Colours & keyof typeof t;

interface SwatchesProps {
  uses: Partial<Record<Swatch, boolean>>;
  /** Words in place of the usual ones. */
  words?: Partial<Record<Swatch, string>>;
}

export function Swatches({ uses, words }: SwatchesProps) {
  const names = (Object.keys(uses) as Swatch[]).filter((name) => uses[name]);
  return (
    <ul class="colour-key" aria-label={t.key}>
      {names.map((name) => (
        <li key={name}>
          <i class={name} style={{ background: colours.value[name] }} />
          {words?.[name] ?? t[name]}
        </li>
      ))}
    </ul>
  );
}

function Readout() {
  const cell = pointedCell.value;
  const { width, height } = maze.value;
  return (
    <p class="readout">
      <b>
        {cell && isInside(cell)
          ? `${formatCell(cell)} ${describeContent(cell)}`
          : `${formatNumber(width)} × ${formatNumber(height)}`}
      </b>
      {t.counting(axesLabel(), coordinates.value.base)}
    </p>
  );
}
