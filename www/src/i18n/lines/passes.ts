import type { LineWords } from "./words.ts";

/** The lines of the searches that work in rounds or passes. */
export const PASSES = {
  "next-round": {
    comment: ["another round", "新的一轮", "新的一輪"],
    sentence: () => [
      "A new round begins, over the cells whose cost fell in the last one.",
      "新的一轮开始，处理上一轮中代价降低的格子。",
      "新的一輪開始，處理上一輪中成本降低的格子。",
    ],
  },
  "take-first": {
    comment: ["within the limit", "未超上限", "未超上限"],
    sentence: ({ cell }) => [
      `${cell} is first in the list and its g + h is within the limit, so it is expanded now.`,
      `${cell} 排在列表最前，且 g + h 未超过上限，于是现在扩展它。`,
      `${cell} 排在串列最前，且 g + h 未超過上限，於是現在展開它。`,
    ],
  },
  defer: {
    comment: ["not in this pass", "留到下一轮", "留到下一輪"],
    sentence: ({ cell }) => [
      `The g + h of ${cell} is over the limit, so it is put off to the next pass.`,
      `${cell} 的 g + h 超过了上限，留到下一轮。`,
      `${cell} 的 g + h 超過了上限，留到下一輪。`,
    ],
  },
  "raise-limit": {
    trustsEstimate: true,
    comment: ["to the least f over it", "提高到超限的最小 f", "提高到超限的最小 f"],
    sentence: () => [
      "No path lies within the limit, so it rises to the least g + h that was over it, and a new pass begins.",
      "上限之内没有路径，于是把上限提高到超限的最小 g + h，开始新的一轮。",
      "上限之內沒有路徑，於是把上限提高到超限的最小 g + h，開始新的一輪。",
    ],
  },
} satisfies Record<string, LineWords>;
