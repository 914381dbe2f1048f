import { useRef } from "preact/hooks";
import { describePane } from "../../controls/Settings.tsx";
import { excessOf } from "../../controls/verdict-words.ts";
import type { Verdict } from "../../engine/index.ts";
import { algorithmName } from "../../i18n/algorithms.ts";
import { formatNumber } from "../../i18n/messages.ts";
import { engine } from "../../state/engine.ts";
import { verdicts } from "../../state/playback.ts";
import { activePane, panes } from "../../state/settings.ts";
import { paneLetter, t } from "./messages.ts";

/** Each pane's answer, and the cells that it has visited up to the cursor. */
export function RaceTable() {
  const lastFrame = useRef(engine.frame.value);
  if (engine.frame.value || !engine.holdPaint.value) lastFrame.current = engine.frame.value;
  const frame = lastFrame.current;
  const visited = frame?.declined ? [] : (frame?.panes.map((pane) => pane.visited) ?? []);
  const most = Math.max(1, ...visited);
  return (
    <table class="table race-table" aria-label={t.table}>
      <thead>
        <tr>
          <th scope="col">{t.algorithm}</th>
          {[t.moves, t.cost, t.excess, t.visited, t.steps].map((heading) => (
            <th key={heading} scope="col" class="number">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {panes.value.map((settings, pane) => {
          const verdict: Verdict | undefined = verdicts.value[pane];
          return (
            <tr key={pane} data-active={pane === activePane.value}>
              <th scope="row">
                <span class="pane-letter">{paneLetter(pane)}</span>{" "}
                {algorithmName(settings.algorithm)}{" "}
                <span class="muted">{describePane(settings, panes.value).join(" · ")}</span>
              </th>
              <Answer verdict={verdict} />
              <td class="number">
                <span class="visited-bar" style={{ "--share": (visited[pane] ?? 0) / most }} />
                <span class="visited-count">
                  {pane in visited ? formatNumber(visited[pane]) : "–"}
                </span>
              </td>
              <td class="number">{formatNumber(verdict?.steps ?? 0)}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

function Answer({ verdict }: { verdict: Verdict | undefined }) {
  if (verdict?.status !== "found") {
    return (
      <td class="number muted" colSpan={3}>
        {t[verdict?.status ?? "running"]}
      </td>
    );
  }
  const excess = verdict.optimal ? 0 : excessOf(verdict);
  return (
    <>
      <td class="number">{formatNumber(verdict.moves ?? 0)}</td>
      <td class="number">{formatNumber(verdict.cost ?? 0)}</td>
      <td class={excess === 0 ? "number best" : "number"}>{wordExcess(excess)}</td>
    </>
  );
}

function wordExcess(excess: number | undefined): string {
  if (excess === undefined) return "–";
  if (excess === 0) return t.best;
  const percent = Math.abs(excess * 100);
  return `${excess > 0 ? "+" : "−"}${percent < 0.1 ? "<0.1" : formatNumber(percent, 1)}%`;
}
