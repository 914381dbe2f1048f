import type { LineWords } from "./words.ts";

/** The lines of a query on the prebuilt index. */
export const CLIMBING = {
  direct: {
    comment: ["nothing in the way", "中间没有阻挡", "中間沒有阻擋"],
    sentence: ({ cell }) => [
      `No wall stands between the start and ${cell}, so the path goes straight there with one turn at most.`,
      `起点与 ${cell} 之间没有墙阻挡，最多转一次弯就能直接到达。`,
      `起點與 ${cell} 之間沒有牆阻擋，最多轉一次彎就能直接到達。`,
    ],
  },
  "look-around": {
    comment: ["join the graph", "接入索引图", "連上索引圖"],
    sentence: ({ cell }) => [
      `A shortest path need only bend at the corners of walls, so ${cell} is joined to the corners that it can see.`,
      `最短路径只需在墙角处转弯，所以把 ${cell} 连到它能看见的墙角。`,
      `最短路徑只需在牆角處轉彎，所以把 ${cell} 連到它看得見的牆角。`,
    ],
  },
  "take-lowest": {
    comment: ["least important first", "先取最不重要的", "先取最不重要的"],
    sentence: ({ cell }) => [
      `The index ranks the corner ${cell} lowest of those waiting. The search only climbs, so no other can improve on it.`,
      `在等待的墙角中，${cell} 的层级最低。搜索只往高层走，所以其他墙角不会再改进它。`,
      `在等待的牆角中，${cell} 的層級最低。搜尋只往高層走，所以其他牆角不會再改進它。`,
    ],
  },
  "read-hubs": {
    comment: ["made beforehand", "事先已算好", "事先已算好"],
    sentence: ({ cell }) => [
      `The index lists the hubs of ${cell}, the few corners that its paths must pass, with the cost to each. No search is needed.`,
      `索引记有 ${cell} 的枢纽（从它出发必经的少数墙角）和到各枢纽的代价，直接查表即可。`,
      `索引記有 ${cell} 的樞紐（從它出發必經的少數牆角）和到各樞紐的成本，直接查表即可。`,
    ],
  },
  climb: {
    comment: ["only upwards", "只往高层走", "只往高層走"],
    sentence: ({ cell }) => [
      `From ${cell} only the edges to more important corners are followed. Shortcuts stand in for all the rest.`,
      `从 ${cell} 出发只走通向更重要墙角的边，其余的路都已由捷径代替。`,
      `從 ${cell} 出發只走通往更重要牆角的邊，其餘的路都已由捷徑代替。`,
    ],
  },
  "cross-core": {
    comment: ["corners of equal rank", "层级相同的墙角", "層級相同的牆角"],
    sentence: ({ cell }) => [
      `${cell} is in the core, the corners left unranked on open, cluttered ground. A* crosses it towards the start.`,
      `${cell} 属于核心，即障碍零散的空地上未分层级的墙角。这一段用 A* 朝起点搜索。`,
      `${cell} 屬於核心，即障礙零散的空地上未分層級的牆角。這一段用 A* 朝起點搜尋。`,
    ],
  },
  unpack: {
    comment: ["shortcuts become moves", "把捷径展开成路径", "把捷徑展開成路徑"],
    sentence: ({ cell }) => [
      `The two sides meet most cheaply at ${cell}. Each shortcut on the way is replaced by the moves that it stands for.`,
      `两端在 ${cell} 会合的代价最小，再把沿途每条捷径还原成实际的走法。`,
      `兩端在 ${cell} 會合的成本最低，再把沿途每條捷徑還原成實際的走法。`,
    ],
  },
} satisfies Record<string, LineWords>;
