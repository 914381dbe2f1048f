import type { LineWords } from "./words.ts";

/** The further lines of the searches whose stack is the path. */
export const DEPTH_FIRST = {
  "count-path": {
    comment: ["one more path", "又找到一条", "又找到一條"],
    sentence: ({ cell }) => [
      `${cell} is the goal, so the stack is one more path. It is counted, and the search backs up to look for others.`,
      `${cell} 是终点，栈里就是一条新路径。计数后回溯，继续找其他路径。`,
      `${cell} 是終點，堆疊裡就是一條新路徑。計數後回溯，繼續找其他路徑。`,
    ],
  },
  "all-counted": {
    comment: ["every path tried", "所有路径都已试过", "所有路徑都已試過"],
    sentence: () => [
      "The stack is empty, so every path has been counted. The answer is the first of the shortest.",
      "栈已空，所有路径都数过了。答案是最短路径中最先找到的那条。",
      "堆疊已空，所有路徑都數過了。答案是最短路徑中最先找到的那條。",
    ],
  },
  descend: {
    comment: ["go deeper", "递归深入", "遞迴深入"],
    sentence: ({ cell, next, toward }) => [
      `${toward} leads to ${next}, which has no number yet, so the search enters it with the number of ${cell} plus 1.`,
      `${toward}方的 ${next} 还没有编号，于是进入它，编号为 ${cell} 的编号加 1。`,
      `${toward}方的 ${next} 還沒有編號，於是進入它，編號為 ${cell} 的編號加 1。`,
    ],
  },
  "no-shorter": {
    comment: ["no shorter", "没有更短", "沒有更短"],
    sentence: ({ next, toward }) => [
      `${toward} leads to ${next}, whose number is already as small as this way would make it, so it is skipped.`,
      `${toward}方的 ${next} 已有的编号不比这条走法的大，跳过。`,
      `${toward}方的 ${next} 已有的編號不比這條走法的大，略過。`,
    ],
  },
  renumber: {
    comment: ["a shorter way", "找到更短的走法", "找到更短的走法"],
    sentence: ({ cell, next, toward }) => [
      `Going ${toward} from ${cell} is a shorter way to ${next}, so it is entered again and its number is overwritten.`,
      `从 ${cell} 向${toward}到 ${next} 更短，于是再次进入它，并改写它的编号。`,
      `從 ${cell} 向${toward}到 ${next} 更短，於是再次進入它，並改寫它的編號。`,
    ],
  },
  return: {
    comment: ["back up", "返回上一层", "返回上一層"],
    sentence: ({ cell }) => [
      `The search is done with ${cell}, so its call returns. Its number stays, to show that it has been entered.`,
      `${cell} 已处理完，这层调用返回。它的编号保留，表示已经来过。`,
      `${cell} 已處理完，這層呼叫返回。它的編號保留，表示已經來過。`,
    ],
  },
  "over-limit": {
    comment: ["too far for this pass", "超出本轮上限", "超出本輪上限"],
    sentence: ({ next, toward }) => [
      `${toward} leads to ${next}, where g + h would be over the limit, so this pass does not enter it.`,
      `${toward}方的 ${next} 的 g + h 会超过上限，所以本轮不进入。`,
      `${toward}方的 ${next} 的 g + h 會超過上限，所以本輪不進入。`,
    ],
  },
  "at-limit": {
    comment: ["deep enough for this pass", "已到本轮深度上限", "已到本輪深度上限"],
    sentence: ({ cell }) => [
      `The path to ${cell} has as many moves as the limit allows, so this pass goes no further from it.`,
      `到 ${cell} 的步数已达深度上限，所以本轮不再从它往前走。`,
      `到 ${cell} 的步數已達深度上限，所以本輪不再從它往前走。`,
    ],
  },
  deepen: {
    comment: ["one move deeper", "加深一层", "加深一層"],
    sentence: () => [
      "No path lies within the limit, so it rises by one move and the search begins again.",
      "深度上限之内没有路径，于是把上限加 1，从头再搜。",
      "深度上限之內沒有路徑，於是把上限加 1，從頭再搜。",
    ],
  },
} satisfies Record<string, LineWords>;
