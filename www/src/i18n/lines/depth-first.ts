import type { LineWords } from "./words.ts";

/** The lines of the searches whose stack is the path. */
export const DEPTH_FIRST = {
  top: {
    comment: ["the end of the path", "当前路径的末端", "目前路徑的末端"],
    sentence: ({ cell }) => [
      `${cell} is on top of the stack, so the search carries on from there.`,
      `${cell} 在栈顶，所以从它继续搜索。`,
      `${cell} 在堆疊頂端，所以從它繼續搜尋。`,
    ],
  },
  "on-path": {
    comment: ["already on the path", "已在路径上", "已在路徑上"],
    sentence: ({ next, toward }) => [
      `${toward} leads to ${next}, which is already on the path: going there would make a loop.`,
      `${toward}方的 ${next} 已在路径上，再走进去就会绕圈。`,
      `${toward}方的 ${next} 已在路徑上，再走進去就會繞圈。`,
    ],
  },
  advance: {
    comment: ["go forward", "前进一步", "前進一步"],
    sentence: ({ cell, next, toward }) => [
      `${toward} is the first direction left at ${cell} that is free, so ${next} is marked and pushed.`,
      `${cell} 剩下的方向中，第一个能走的是${toward}，于是标记 ${next} 并入栈。`,
      `${cell} 剩下的方向中，第一個能走的是${toward}，於是標記 ${next} 並推入堆疊。`,
    ],
  },
  unmark: {
    comment: ["back up", "回溯", "回溯"],
    sentence: ({ cell }) => [
      `There is no way on from ${cell}, so it is popped and unmarked: another path may use it later.`,
      `从 ${cell} 无法再前进，于是出栈并取消标记，以后别的路径还能经过它。`,
      `從 ${cell} 無法再前進，於是彈出堆疊並取消標記，之後別的路徑還能經過它。`,
    ],
  },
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
} satisfies Record<string, LineWords>;
