import type { LineWords } from "./words.ts";

/** The lines of the searches that grow from the start and the goal at once. */
export const BOTH_ENDS = {
  "start-both": {
    comment: ["begin at both ends", "从两端开始", "從兩端開始"],
    sentence: ({ cell }) => [
      `One half of the search begins at the start, ${cell}, and the other at the goal.`,
      `一半搜索从起点 ${cell} 开始，另一半从终点开始。`,
      `一半搜尋從起點 ${cell} 開始，另一半從終點開始。`,
    ],
  },
  "switch-side": {
    comment: ["take turns", "轮到另一端", "輪到另一端"],
    sentence: () => [
      "Now the other half takes its turn, so that the two grow evenly.",
      "现在轮到另一端，让两边均衡地扩展。",
      "現在輪到另一端，讓兩邊均衡地展開。",
    ],
  },
  meet: {
    comment: ["the waves touch", "两端相遇", "兩端相遇"],
    sentence: ({ cell, next, toward }) => [
      `${toward} from ${cell} is ${next}, which the other wave has reached, so the two halves join into the path.`,
      `${cell} ${toward}方的 ${next} 已被另一端到达，两半接起来就是路径。`,
      `${cell} ${toward}方的 ${next} 已被另一端到達，兩半接起來就是路徑。`,
    ],
  },
  join: {
    comment: ["the best meeting so far", "目前最优的相遇", "目前最佳的相遇"],
    sentence: ({ next }) => [
      `Both halves have reached ${next}, and the path through it is the best so far. A cheaper one may still turn up.`,
      `两端都到达了 ${next}，经过它的路径目前最优，但仍可能有更省的。`,
      `兩端都到達了 ${next}，經過它的路徑目前最佳，但仍可能有更省的。`,
    ],
  },
  "cannot-beat": {
    comment: ["nothing here can win", "这一端不会更优", "這一端不會更好"],
    sentence: ({ cell }) => [
      `Even ${cell}, the most promising cell on this side, cannot beat the best path, so the search stops.`,
      `连这一端最有希望的 ${cell} 也不可能优于已有路径，搜索结束。`,
      `連這一端最有希望的 ${cell} 也不可能優於已有路徑，搜尋結束。`,
    ],
  },
} satisfies Record<string, LineWords>;
