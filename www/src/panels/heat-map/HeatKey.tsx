import "./heat-map.css";
import { X } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { explain } from "../../i18n/errors.ts";
import { counted, formatNumber, messages } from "../../i18n/messages.ts";
import { changeSettings, maze } from "../../state/maze.ts";
import { IconButton } from "../../ui/Button.tsx";
import { heat, noRoom, ramp, showHeat } from "./heat.ts";

const t = messages({
  name: ["Cost from the start", "从起点出发的代价", "從起點出發的成本"],
  measuring: ["measuring…", "正在计算…", "正在計算…"],
  noStart: ["place a start first", "请先放置起点", "請先放置起點"],
  unreached: (cells: number) => [
    `${counted(cells, "cell")} out of reach`,
    `${formatNumber(cells)} 个格子无法到达`,
    `${formatNumber(cells)} 個格子無法到達`,
  ],
  hide: ["Hide the heat map", "隐藏热力图", "隱藏熱度圖"],
});

/** The heat map's scale. The map is on the board for as long as this is shown. */
export function HeatKey() {
  useEffect(showHeat, []);
  const frame = heat.value;
  const wait = maze.value.starts.length > 0 ? t.measuring : t.noStart;
  const hide = () => {
    changeSettings({ heatMap: false });
  };
  return (
    <section class="board-strip" aria-label={t.name}>
      {t.name}{" "}
      {frame ? (
        <span class="heat-scale">
          0 <i style={{ background: `linear-gradient(to right, ${ramp.value})` }} />{" "}
          {formatNumber(frame.greatest, 1)}
        </span>
      ) : (
        <span>{noRoom.value ? explain(noRoom.value) : wait}</span>
      )}{" "}
      {frame && frame.unreached > 0 && <span class="muted">{t.unreached(frame.unreached)}</span>}
      <IconButton icon={X} label={t.hide} onClick={hide} />
    </section>
  );
}
