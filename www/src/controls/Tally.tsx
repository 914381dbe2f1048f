import "./tally.css";
import { formatNumber, messages } from "../i18n/messages.ts";
import { isVerdictHeld, verdicts } from "../state/playback.ts";
import { useSteadyFrame } from "./steady-frame.ts";

const t = messages({
  tally: ["Work done", "工作量", "工作量"],
  pushes: ["Pushes", "加入次数", "加入次數"],
  visited: ["Cells visited", "已访问格子", "已走訪格子"],
  states: ["States visited", "已访问状态", "已走訪狀態"],
});

/** The counts that the lessons quote, up to the cursor. */
export function Tally() {
  const { pushed = 0, visited = 0, layers } = useSteadyFrame()?.panes[0] ?? {};
  const total = isVerdictHeld.value ? undefined : verdicts.value[0]?.stats?.pushed;
  return (
    <p class="tally" role="note" aria-label={t.tally}>
      {t.pushes} <strong>{formatNumber(pushed)}</strong>
      {total !== undefined && ` / ${formatNumber(total)}`} · {t.visited}{" "}
      <strong>{formatNumber(visited)}</strong>
      {layers && (
        <>
          {` · ${t.states} `}
          <strong>{formatNumber(layers.visited)}</strong>
        </>
      )}
    </p>
  );
}
