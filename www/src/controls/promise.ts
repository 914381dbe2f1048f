import { overestimates } from "#starter";
import { algorithmPromise } from "../i18n/algorithms.ts";
import { messages } from "../i18n/messages.ts";
import { entryOf } from "../state/catalogue.ts";
import { verdicts } from "../state/playback.ts";
import { paneOptions } from "../state/settings.ts";

const t = messages({
  refused: [
    "It cannot run on this maze under these rules.",
    "它无法在当前的迷宫和规则下运行。",
    "它無法在目前的迷宮和規則下執行。",
  ],
  overestimates: [
    "Its estimate can be too high, so it may miss the cheapest path.",
    "它的估计可能偏高，因此可能错过代价最小的路径。",
    "它的估計可能偏高，因此可能錯過成本最低的路徑。",
  ],
  blindCheapest: [
    "With no estimate it spreads evenly. Finds the cheapest path.",
    "不做估计时它均匀扩散，能找到代价最小的路径。",
    "不做估計時它均勻擴散，能找到成本最低的路徑。",
  ],
  blindGreedy: [
    "With no estimate it has nothing to aim at. Often not the shortest.",
    "不做估计时它没有方向，常常不是最短路径。",
    "不做估計時它沒有方向，常常不是最短路徑。",
  ],
});

/** One line on what the first pane's search guarantees, on this maze and with its settings. */
export function currentPromise(): string {
  const options = paneOptions.value[0];
  const { algorithm, heuristic, heuristicWeight } = options;
  const entry = entryOf(algorithm);
  if (verdicts.value[0]?.status === "refused") return t.refused;
  if (entry.heuristic && entry.promise === "cheapest" && overestimates(options))
    return t.overestimates;
  // These are the two whose usual line speaks of heading for the goal.
  const isBlind = heuristic === "zero" || heuristicWeight === 0;
  if (isBlind && algorithm === "astar") return t.blindCheapest;
  if (isBlind && algorithm === "greedy") return t.blindGreedy;
  return algorithmPromise(algorithm);
}
