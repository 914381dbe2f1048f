import type { LineWords } from "./words.ts";

/** The lines of the methods that people use on foot or with a pencil. */
export const BY_HAND = {
  "seek-wall": {
    comment: ["find a wall first", "先找到墙", "先找到牆"],
    sentence: ({ cell, toward }) => [
      `No wall touches ${cell}, so the walker goes straight ${toward} until one does.`,
      `${cell} 旁边没有墙，于是一直向${toward}走，直到碰到墙。`,
      `${cell} 旁邊沒有牆，於是一直向${toward}走，直到碰到牆。`,
    ],
  },
  "follow-wall": {
    comment: ["hand on the wall", "手不离墙", "手不離牆"],
    sentence: ({ cell, next, toward }) => [
      `Going ${toward} from ${cell} keeps the hand on the wall, so the walker moves to ${next}.`,
      `从 ${cell} 向${toward}走，手不会离开墙，于是走到 ${next}。`,
      `從 ${cell} 向${toward}走，手不會離開牆，於是走到 ${next}。`,
    ],
  },
  "erase-loop": {
    comment: ["a wasted detour", "白走的一段", "白走的一段"],
    sentence: ({ cell }) => [
      `The walker is back at ${cell}, so what it has walked since is cut out of the path.`,
      `又回到了 ${cell}，于是把这之后走过的一段从路径中删去。`,
      `又回到了 ${cell}，於是把這之後走過的一段從路徑中刪去。`,
    ],
  },
  circling: {
    comment: ["going in circles", "在绕圈", "在繞圈"],
    sentence: ({ cell }) => [
      `From ${cell} the walker would only repeat itself: this wall does not lead to the goal. There may still be a path.`,
      `从 ${cell} 再走只会重复：沿这面墙到不了终点。但路径仍可能存在。`,
      `從 ${cell} 再走只會重複：沿這面牆到不了終點。但路徑仍可能存在。`,
    ],
  },
  "find-dead-ends": {
    comment: ["at most one way out", "最多一个出口", "最多一個出口"],
    sentence: ({ cell }) => [
      `The row that begins at ${cell} is scanned. Each cell with at most one way out is queued, unless it is the start or a goal.`,
      `扫描从 ${cell} 开始的一行。除起点和终点外，最多只有一个出口的格子都入队。`,
      `掃描從 ${cell} 開始的一列。除起點和終點外，最多只有一個出口的格子都加入佇列。`,
    ],
  },
  fill: {
    comment: ["wall it up", "填掉", "填掉"],
    sentence: ({ cell }) => [
      `${cell} is a dead end: a path that went in would have to come back out. It is filled.`,
      `${cell} 是死胡同：走进去只能原路退出，于是把它填掉。`,
      `${cell} 是死路：走進去只能原路退出，於是把它填掉。`,
    ],
  },
  "new-dead-end": {
    comment: ["the dead end grows", "死胡同延长了", "死路延長了"],
    sentence: ({ cell, next }) => [
      `With ${cell} filled, ${next} has only one way out, so it is queued to be filled too.`,
      `填掉 ${cell} 后，${next} 只剩一个出口，于是也入队等待填掉。`,
      `填掉 ${cell} 後，${next} 只剩一個出口，於是也加入佇列等待填掉。`,
    ],
  },
} satisfies Record<string, LineWords>;
