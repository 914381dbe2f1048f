import "./verdict.css";
import type { Verdict } from "../engine/index.ts";
import { isNotLoaded } from "../engine/not-loaded.ts";
import { algorithmName } from "../i18n/algorithms.ts";
import { formatNumber, messages } from "../i18n/messages.ts";
import { engine, settled } from "../state/engine.ts";
import { isVerdictHeld, seek, verdicts } from "../state/playback.ts";
import {
  activePane,
  activeSettings,
  changeRules,
  isPlain,
  rules,
  shownPanes,
  updatePane,
} from "../state/settings.ts";
import { mode, showSearch } from "../state/view.ts";
import { Button } from "../ui/Button.tsx";
import { lazy, NotLoaded } from "../ui/lazy.tsx";
import { Notice } from "../ui/Notice.tsx";
import { missing } from "../ui/on-demand.ts";
import { ruleWords } from "./rule-words.ts";
import { wordVerdict } from "./verdict-words.ts";

const Tally = lazy(() => import("./Tally.tsx").then((module) => module.Tally));
const VariantName = lazy(() => import("./VariantName.tsx").then((module) => module.VariantName));

const t = messages({
  result: ["Result", "结果", "結果"],
  held: ["The result comes at the end.", "结果在结束时揭晓。", "結果在結束時揭曉。"],
  keepGoing: ["Keep going", "继续运行", "繼續執行"],
  useAstar: ["Use A*", "改用 A*", "改用 A*"],
  useFourMoves: ["Use 4 moves", "改用 4 方向", "改用 4 方向"],
  goClose: ["Go as close as possible", "尽量靠近", "盡量靠近"],
  useTrueDiagonal: ["Use √2", "改用 √2", "改用 √2"],
  fault: [
    "The solver keeps stopping on this maze, probably for want of memory. The maze is safe. Try fewer panes or another algorithm.",
    "求解器在这个迷宫上反复中断，可能是内存不足。迷宫没有丢失，请减少窗格或换一种算法。",
    "求解器在這個迷宮上反覆中斷，可能是記憶體不足。迷宮沒有遺失，請減少窗格或換一種演算法。",
  ],
  declined: (needed: string, limit: string) => [
    `Only paths are shown: replaying this search would take ${needed} MB, and the limit is ${limit} MB.`,
    `只显示路径：回放这次搜索需要 ${needed} MB 内存，而上限是 ${limit} MB。`,
    `只顯示路徑：重播這次搜尋需要 ${needed} MB 記憶體，而上限是 ${limit} MB。`,
  ],
});

/** No worker is left to finish it, so it must not be said to be running. */
const isStalled = (verdict?: Verdict) => engine.fault.value && verdict?.status === "running";

export function VerdictLine() {
  const verdict: Verdict | undefined = verdicts.value[activePane.value];
  const settings = activeSettings.value;
  const isWorded = isPlain.value || Boolean(ruleWords());
  const isShown = showSearch.value && (isWorded || !missing.value) && !isStalled(verdict);
  const isHeld = isShown && isVerdictHeld.value && verdict?.status !== "refused";
  const words = verdict && isShown && !isHeld ? wordVerdict(verdict, settings) : undefined;
  const namesakes = shownPanes.value.filter(({ algorithm }) => algorithm === settings.algorithm);
  return (
    <div class="verdict">
      <p role="status" aria-label={t.result} data-settled={settled.value && isWorded}>
        {words && shownPanes.value.length > 1 && `${algorithmName(settings.algorithm)} · `}
        {words && namesakes.length > 1 && <VariantName />}
        <strong>{words?.headline}</strong> {isHeld ? t.held : words?.detail}
      </p>
      {words && verdict && <Remedies verdict={verdict} />}
      {(words || isHeld) && mode.value === "lessons" && <Tally />}
      <Trouble />
    </div>
  );
}

function Remedies({ verdict: { status, resumable, reachable, error } }: { verdict: Verdict }) {
  const keepGoing = () => {
    engine.keepGoing();
    seek({ to: "end" });
  };
  const useFourMoves = () => changeRules({ moves: 4 });
  const waysOut = (error && !isPlain.value && ruleWords()?.waysOut(error)) || [];
  // Some refusals are of the maze and the rules, whatever searches them.
  const isTheSearch = isPlain.value || /^(needs-|cannot-honour)/.test(error?.code ?? "");
  const stuck = (status === "refused" && isTheSearch) || (status === "gave-up" && reachable);
  const { closest, visit } = rules.value;
  const isSealed = reachable === false || error?.code === "blocked";
  return (
    <>
      {isSealed && !closest && visit === "any" && (
        <Button onClick={() => changeRules({ closest: true })}>{t.goClose}</Button>
      )}
      {status === "gave-up" && resumable && <Button onClick={keepGoing}>{t.keepGoing}</Button>}
      {error?.code === "needs-four-moves" && (
        <Button onClick={useFourMoves}>{t.useFourMoves}</Button>
      )}
      {error?.code === "needs-true-diagonal" && (
        <Button onClick={() => changeRules({ diagonalCost: Math.SQRT2 })}>
          {t.useTrueDiagonal}
        </Button>
      )}
      {stuck && (
        <Button onClick={() => updatePane(activePane.value, { algorithm: "astar" })}>
          {t.useAstar}
        </Button>
      )}
      {waysOut.map(({ label, change }) => (
        <Button key={label} onClick={() => changeRules(change)}>
          {label}
        </Button>
      ))}
    </>
  );
}

export function Trouble() {
  if (engine.fault.value && !isNotLoaded(engine.cause))
    return <Notice tone="error">{t.fault}</Notice>;
  const lost = engine.fault.value ? engine.cause : !isPlain.value && missing.value;
  if (lost) return <NotLoaded error={lost} />;
  const declined = engine.frame.value?.declined;
  if (!declined) return null;
  const [needed, limit] = [declined.neededMegabytes, declined.limitMegabytes];
  return (
    <Notice tone="warning">{t.declined(formatNumber(needed, 0), formatNumber(limit, 0))}</Notice>
  );
}
