import type { Rule } from "mazewright/manual";
import { whyNoReplay } from "../../controls/jump-words.ts";
import { describePane } from "../../controls/search-name.ts";
import { useSteadyFrame } from "../../controls/steady-frame.ts";
import type { Verdict } from "../../engine/index.ts";
import { algorithmName } from "../../i18n/algorithms.ts";
import { ruleNames } from "../../i18n/features.ts";
import { formatNumber } from "../../i18n/messages.ts";
import { isVerdictHeld, verdicts } from "../../state/playback.ts";
import { activePane, panes, rules } from "../../state/settings.ts";
import { paneLetter, t } from "./messages.ts";

/** Each pane's answer, and the cells or states that it has visited up to the cursor. */
export function RaceTable() {
  const frame = useSteadyFrame();
  const visited =
    frame?.panes.map(({ visited, layers }, pane) =>
      whyNoReplay(frame, pane) ? undefined : (layers?.visited ?? visited),
    ) ?? [];
  const hasLayers = frame?.panes.some(({ layers }) => layers);
  const headings = [
    t.moves,
    ...(countsTurns() ? [t.turns] : []),
    t.cost,
    t.excess,
    hasLayers ? t.statesVisited : t.visited,
    t.steps,
  ];
  const most = Math.max(1, ...visited.map((count) => count ?? 0));
  return (
    <table class="table race-table" aria-label={t.table}>
      <thead>
        <tr>
          <th scope="col">{t.algorithm}</th>
          {headings.map((heading) => (
            <th key={heading} scope="col" class="number">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {panes.value.map((settings, pane) => {
          const known: Verdict | undefined = verdicts.value[pane];
          const verdict = isVerdictHeld.value && known?.status !== "refused" ? undefined : known;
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
                <span class="visited-count">{orDash(visited[pane])}</span>
              </td>
              <td class="number">{orDash(verdict?.steps || undefined)}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

const orDash = (count: number | undefined) => (count === undefined ? "–" : formatNumber(count));

const countsTurns = () => rules.value.turnCost > 0 || rules.value.fewestTurns;

function wordNoAnswer(verdict: Verdict | undefined): string {
  const { code, rule }: { code?: string; rule?: Rule } = verdict?.error ?? {};
  if (rule) return t.cannotHonour(ruleNames[rule]);
  if (code === "too-many-states") return t.tooManyStates;
  if (verdict?.building !== undefined) return t.building;
  return t[verdict && verdict.status !== "found" ? verdict.status : "running"];
}

function Answer({ verdict }: { verdict: Verdict | undefined }) {
  if (verdict?.status !== "found") {
    return (
      <td class="number muted" colSpan={countsTurns() ? 4 : 3}>
        {wordNoAnswer(verdict)}
      </td>
    );
  }
  const { excess, turns = 0, fewestTurns = turns } = verdict;
  const extraTurns = excess === 0 ? turns - fewestTurns : 0;
  return (
    <>
      <td class="number">
        {(verdict.caveat === "any-angle" ? t.segments : formatNumber)(verdict.moves ?? 0)}
      </td>
      {countsTurns() && <td class="number">{orDash(verdict.turns)}</td>}
      <td class="number">{formatNumber(verdict.cost ?? 0)}</td>
      <td class={excess === 0 && extraTurns === 0 ? "number best" : "number"}>
        {extraTurns > 0 ? t.extraTurns(extraTurns) : wordExcess(excess)}
      </td>
    </>
  );
}

function wordExcess(excess: number | undefined): string {
  if (excess === undefined) return "–";
  if (excess === 0) return t.best;
  const percent = Math.abs(excess * 100);
  return `${excess > 0 ? "+" : "−"}${percent < 0.1 ? "<0.1" : formatNumber(percent, 1)}%`;
}
