import "./regions.css";
import { X } from "lucide-preact";
import type { RegionsFrame } from "mazewright/manual";
import { useEffect } from "preact/hooks";
import { counted, formatNumber, messages } from "../../i18n/messages.ts";
import { changeSettings, maze } from "../../state/maze.ts";
import { IconButton } from "../../ui/Button.tsx";
import { colours, regions, showColours } from "./colouring.ts";

const t = messages({
  name: ["Connected regions", "连通区域", "連通區域"],
  counting: ["Counting the regions…", "正在统计区域…", "正在統計區域…"],
  none: [
    "No regions: there is no room to stand.",
    "没有区域：没有可以立足的格子。",
    "沒有區域：沒有可以立足的格子。",
  ],
  one: (cells: number) => [
    `1 connected region, of ${counted(cells, "cell")}.`,
    `只有 1 个连通区域，共 ${formatNumber(cells)} 格。`,
    `只有 1 個連通區域，共 ${formatNumber(cells)} 格。`,
  ],
  several: (count: number) => [
    `${formatNumber(count)} connected regions.`,
    `共 ${formatNumber(count)} 个连通区域。`,
    `共 ${formatNumber(count)} 個連通區域。`,
  ],
  largest: (cells: number) => [
    `The largest has ${counted(cells, "cell")}.`,
    `最大的有 ${formatNumber(cells)} 格。`,
    `最大的有 ${formatNumber(cells)} 格。`,
  ],
  repeated: [
    "The others share colours; close up, each has its number.",
    "其余区域的颜色会重复，放大后可按编号区分。",
    "其餘區域的顏色會重複，放大後可依編號區分。",
  ],
  inexact: [
    "Doors and one-way cells count as floor, and a portal joins its ends, so two cells of a region may have no path.",
    "门和单向格都按平地算，传送门的两端算作相连，所以同一区域的两个格子之间未必有路。",
    "門和單向格都當成平地，傳送門的兩端算是相連，所以同一區域的兩個格子之間未必有路。",
  ],
  hide: ["Hide the regions", "隐藏连通区域", "隱藏連通區域"],
});

function countInWords({ count, largest }: RegionsFrame): string {
  if (count === 0) return t.none;
  return count === 1 ? t.one(largest) : t.several(count);
}

/** The key keeps room for these, or the maze would move under a stroke that changes the count. */
function longestWords(): string {
  const { width, height, hasFeatures } = maze.value;
  const most = width * height;
  return [t.several(most), "——", t.largest(most), t.repeated, hasFeatures ? t.inexact : ""].join(
    " ",
  );
}

/** The count of the regions. They are coloured on the board for as long as this is shown. */
export function RegionsKey() {
  useEffect(showColours, []);
  const frame = regions.value;
  const hide = () => {
    changeSettings({ regions: false });
  };
  return (
    <section class="board-strip regions-key" aria-label={t.name}>
      <p aria-live="polite" data-longest={longestWords()}>
        <span>
          {frame ? countInWords(frame) : t.counting}{" "}
          {frame && frame.count > 1 && (
            <span class="regions-largest">
              <i style={{ background: colours.value[0] }} />
              {t.largest(frame.largest)}
            </span>
          )}{" "}
          {frame && frame.count > colours.value.length && <span class="muted">{t.repeated}</span>}{" "}
          {frame?.exact === false && <span class="muted">{t.inexact}</span>}
        </span>
      </p>
      <IconButton icon={X} label={t.hide} onClick={hide} />
    </section>
  );
}
