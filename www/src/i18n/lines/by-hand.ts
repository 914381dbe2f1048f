import type { LineWords } from "./words.ts";

/** The lines of the methods that people use on foot or with a pencil. */
export const BY_HAND = {
  "seek-wall": {
    comment: ["find a wall", "先找到墙", "先找到牆"],
    sentence: ({ cell, toward }) => [
      `No wall is in reach at ${cell}, so the walker goes straight on, ${toward}, until one is.`,
      `在 ${cell} 摸不到墙，于是一直向${toward}走，直到摸到墙。`,
      `在 ${cell} 摸不到牆，於是一直向${toward}走，直到摸到牆。`,
    ],
  },
  "follow-wall": {
    comment: ["hand on the wall", "手不离墙", "手不離牆"],
    sentence: ({ cell, next, toward }) => [
      `Going ${toward} from ${cell} keeps the hand on the wall, so the walker moves to ${next}.`,
      `从 ${cell} 向${toward}走，手才不会离开墙，于是走到 ${next}。`,
      `從 ${cell} 向${toward}走，手才不會離開牆，於是走到 ${next}。`,
    ],
  },
  "erase-loop": {
    comment: ["drop the detour", "去掉弯路", "去掉冤枉路"],
    sentence: ({ cell }) => [
      `The walker is back at ${cell}, so all that it walked since it was last here is cut from the path.`,
      `又回到了 ${cell}，于是把这期间走的弯路从路径中去掉。`,
      `又回到了 ${cell}，於是把這期間走的冤枉路從路徑中去掉。`,
    ],
  },
  circling: {
    comment: ["going in circles", "在绕圈", "在繞圈"],
    sentence: ({ cell }) => [
      `From ${cell} the walker would only repeat itself, so it gives up. There may still be a path away from this wall.`,
      `从 ${cell} 再走只会重复，于是放弃。离开这面墙也许仍有路径。`,
      `從 ${cell} 再走只會重複，於是放棄。離開這面牆也許仍有路徑。`,
    ],
  },
  "find-dead-ends": {
    comment: ["look for dead ends", "寻找死胡同", "尋找死路"],
    sentence: ({ cell }) => [
      `The row that begins at ${cell} is searched for dead ends: cells with at most one way out.`,
      `在从 ${cell} 开始的这一行里寻找死胡同，也就是至多只有一个出口的格子。`,
      `在從 ${cell} 開始的這一列裡尋找死路，也就是至多只有一個出口的格子。`,
    ],
  },
  fill: {
    comment: ["wall it up", "填掉它", "填掉它"],
    sentence: ({ cell }) => [
      `${cell} is a dead end, which no path can pass through, so it is filled in.`,
      `${cell} 是死胡同，任何路径都穿不过它，于是填掉。`,
      `${cell} 是死路，任何路徑都穿不過它，於是填掉。`,
    ],
  },
  "new-dead-end": {
    comment: ["the dead end grows", "死胡同变长了", "死路變長了"],
    sentence: ({ cell, next }) => [
      `With ${cell} filled, ${next} has only one way out, so it is a dead end too.`,
      `填掉 ${cell} 后，${next} 只剩一个出口，也成了死胡同。`,
      `填掉 ${cell} 後，${next} 只剩一個出口，也成了死路。`,
    ],
  },
} satisfies Record<string, LineWords>;
