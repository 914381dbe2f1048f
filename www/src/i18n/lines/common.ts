import type { LineWords } from "./words.ts";

/** The lines that several kinds of search share, and those of breadth-first search. */
export const COMMON = {
  dequeue: {
    comment: ["oldest first", "先进先出", "先進先出"],
    sentence: ({ cell }) => [
      `${cell} has waited longest, so it leaves the queue next.`,
      `${cell} 等得最久，所以轮到它出队。`,
      `${cell} 等得最久，所以輪到它離開佇列。`,
    ],
  },
  seen: {
    comment: ["reached before", "已经到过", "已經到過"],
    sentence: ({ next, toward }) => [
      `${toward} leads to ${next}, which was reached before, so it is skipped.`,
      `${toward}方的 ${next} 已经到过，跳过。`,
      `${toward}方的 ${next} 已經到過，略過。`,
    ],
  },
  enqueue: {
    comment: ["one move further", "再远一步", "再遠一步"],
    sentence: ({ cell, next, toward }) => [
      `${toward} leads to ${next}, which is new: it is one move further than ${cell}, and joins the back of the queue.`,
      `${toward}方的 ${next} 是新格子：它比 ${cell} 远一步，排到队尾。`,
      `${toward}方的 ${next} 是新格子：它比 ${cell} 遠一步，排到佇列尾端。`,
    ],
  },
  "record-path": {
    comment: ["keep the best", "记下最好的", "記下最好的"],
    sentence: ({ cell }) => [
      `${cell} is the goal. The path is kept if it is the best so far, and the search goes on: there may be a better one.`,
      `${cell} 是终点。这条路径若是目前最好的就记下，然后继续搜索，因为可能还有更好的。`,
      `${cell} 是終點。這條路徑若是目前最好的就記下，然後繼續搜尋，因為可能還有更好的。`,
    ],
  },
  "return-best": {
    trustsEstimate: true,
    comment: ["nothing can beat it", "不会有更好的了", "不會有更好的了"],
    sentence: () => [
      "No better path can turn up any more, so the best one recorded is the answer.",
      "不可能再出现更好的路径，所以记下的最好路径就是答案。",
      "不可能再出現更好的路徑，所以記下的最好路徑就是答案。",
    ],
  },
  prune: {
    trustsEstimate: true,
    comment: ["cannot help", "剪枝", "剪枝"],
    sentence: ({ cell }) => [
      `No path through ${cell} can be cheaper than the best one found, so its neighbours are not looked at.`,
      `经过 ${cell} 的路径不可能比已找到的更省，所以不再查看它的邻格。`,
      `經過 ${cell} 的路徑不可能比已找到的更省，所以不再查看它的鄰格。`,
    ],
  },
  "take-newest": {
    comment: ["newest first", "后进先出", "後進先出"],
    sentence: ({ cell }) => [
      `${cell} was pushed last, so it leaves the stack next.`,
      `${cell} 最后入栈，所以轮到它出栈。`,
      `${cell} 最後推入，所以輪到它彈出堆疊。`,
    ],
  },
  "mark-and-push": {
    comment: ["visit it later", "稍后再访问", "稍後再走訪"],
    sentence: ({ next, toward }) => [
      `${toward} leads to ${next}, which is new: it is marked and pushed, to be visited when it is popped.`,
      `${toward}方的 ${next} 是新格子：标记并入栈，等出栈时再访问。`,
      `${toward}方的 ${next} 是新格子：標記並推入堆疊，等彈出時再走訪。`,
    ],
  },
  "already-marked": {
    comment: ["visited meanwhile", "等待时已访问过", "等待時已走訪過"],
    sentence: ({ cell }) => [
      `${cell} was visited while this entry waited, so the entry is dropped.`,
      `这一项等待期间，${cell} 已被访问过，所以丢弃这一项。`,
      `這一項等待期間，${cell} 已被走訪過，所以捨棄這一項。`,
    ],
  },
  "mark-taken": {
    comment: ["its first visit", "第一次访问", "第一次走訪"],
    sentence: ({ cell }) => [
      `${cell} is marked now. Its parent is the cell that added this entry.`,
      `现在标记 ${cell}。加入这一项的格子就是它的父节点。`,
      `現在標記 ${cell}。加入這一項的格子就是它的父節點。`,
    ],
  },
  "add-unmarked": {
    comment: ["not marked yet", "暂不标记", "暫不標記"],
    sentence: ({ next, toward }) => [
      `${toward} leads to ${next}, which is not marked, so it is added even if it is waiting already.`,
      `${toward}方的 ${next} 还没有标记，所以即使它已在等待，也再加入一次。`,
      `${toward}方的 ${next} 還沒有標記，所以即使它已在等待，也再加入一次。`,
    ],
  },
} satisfies Record<string, LineWords>;
