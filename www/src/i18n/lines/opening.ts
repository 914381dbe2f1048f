import type { LineWords } from "./words.ts";

/** The lines of the algorithm that the page opens on. */
export const OPENING_LINES = {
  start: {
    comment: ["begin here", "从起点开始", "從起點開始"],
    sentence: ({ cell }) => [
      `The search begins at ${cell}, the only cell it knows so far.`,
      `搜索从 ${cell} 开始，这是目前唯一已知的格子。`,
      `搜尋從 ${cell} 開始，這是目前唯一已知的格子。`,
    ],
  },
  exhausted: {
    comment: ["nothing left to try", "已无路可试", "已無路可試"],
    sentence: () => [
      "Nothing is left to try and the start and the goal are not joined, so there is no path.",
      "能试的都试过了，起点和终点仍未连通，所以没有路径。",
      "能試的都試過了，起點和終點仍未連通，所以沒有路徑。",
    ],
  },
  goal: {
    comment: ["arrived", "到达终点", "到達終點"],
    sentence: ({ cell }) => [
      `${cell} is the goal, so the search stops: the way that led here is the path.`,
      `${cell} 就是终点，搜索结束：来到这里的走法就是所求路径。`,
      `${cell} 就是終點，搜尋結束：來到這裡的走法就是所求路徑。`,
    ],
  },
  wall: {
    comment: ["blocked", "此路不通", "此路不通"],
    sentence: ({ cell, toward }) => [
      `${toward} from ${cell} is blocked by a wall or the edge, so try the next direction.`,
      `${cell} 的${toward}方被墙或边界挡住，换下一个方向。`,
      `${cell} 的${toward}方被牆或邊界擋住，換下一個方向。`,
    ],
  },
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
      `${toward} is the next free direction from ${cell}, so ${next} is marked and pushed.`,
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
} satisfies Record<string, LineWords>;
