import source from "./buggy.py?raw";
import log from "./buggy-log.txt?raw";
import type { Example } from "./example.ts";
import { VAULTS, YARD, YARD_ROWS } from "./mazes.ts";

export const EXAMPLES: Example[] = [
  {
    title: ["A wave through caves", "洞穴里的波浪", "洞穴裡的波浪"],
    line: [
      "Breadth-first search as a flood.",
      "广度优先搜索像水一样漫过洞穴。",
      "廣度優先搜尋像水一樣漫過洞穴。",
    ],
    maze: {
      generator: "caves",
      width: 96,
      height: 60,
      seed: 3,
      density: 0.45,
      starts: [[31, 28]],
      goals: [[90, 8]],
    },
    algorithms: ["bfs"],
    moment: 0.55,
  },
  {
    title: ["A race", "算法赛跑", "演算法賽跑"],
    line: [
      "A* ties Dijkstra, with less work.",
      "A* 与 Dijkstra 同样短，却更省力。",
      "A* 與 Dijkstra 同樣短，卻更省力。",
    ],
    maze: {
      generator: "caves",
      width: 40,
      height: 50,
      seed: 4,
      density: 0.42,
      starts: [[14, 38]],
      goals: [[28, 5]],
    },
    algorithms: ["astar", "dijkstra"],
    rules: { moves: 8 },
  },
  {
    title: ["Keys and doors", "钥匙和门", "鑰匙和門"],
    line: [
      "Three keys, fetched in turn.",
      "要取三把钥匙，路径只好折返。",
      "要拿三把鑰匙，路徑只好折返。",
    ],
    maze: VAULTS,
    algorithms: ["bfs"],
  },
  {
    title: ["Hexagons", "六边形", "六邊形"],
    line: ["Each cell has six neighbours.", "每个格子都有六个方向。", "每個格子都有六個方向。"],
    maze: { generator: "prim", width: 27, height: 19, seed: 2, loops: 0.3, moves: 6 },
    algorithms: ["bfs"],
    rules: { moves: 6 },
  },
  {
    title: ["A crowd", "人群", "人群"],
    line: [
      "500 units chase the goal. Drag it.",
      "拖动终点，500 个单位跟着跑。",
      "拖曳終點，500 個單位跟著跑。",
    ],
    maze: { generator: "caves", width: 48, height: 30, seed: 8, density: 0.42 },
    algorithms: ["astar"],
    rules: { moves: 8 },
    view: { crowd: 500 },
  },
  {
    title: ["A buggy program", "有错的程序", "有錯的程式"],
    line: [
      "Why the long way? Run it and see.",
      "它为什么绕远路？运行就知道。",
      "它為什麼繞遠路？執行就知道。",
    ],
    maze: YARD,
    algorithms: ["bfs"],
    program: {
      language: "python",
      source,
      input: `${YARD.height} ${YARD.width}\n${YARD_ROWS}\n`,
      log,
      files: [],
    },
  },
  {
    title: ["A million cells", "一百万个格子", "一百萬個格子"],
    line: [
      "Zoom in, down to a single one.",
      "可以一直放大到单个格子。",
      "可以一直放大到單一格子。",
    ],
    maze: { generator: "kruskal", width: 1281, height: 801, seed: 1 },
    algorithms: ["bfs"],
  },
  {
    title: ["Dead ends", "死胡同", "死路"],
    line: [
      "Depth-first search backs out.",
      "深度优先搜索走不通，就退回来。",
      "深度優先搜尋走不通，就退回來。",
    ],
    maze: { generator: "wilson", width: 31, height: 19, seed: 6 },
    algorithms: ["dfs"],
  },
  {
    title: ["Round the mud", "绕开泥地", "繞開泥地"],
    line: [
      "The cheapest way is a detour.",
      "代价最小的路，不一定步数最少。",
      "成本最低的路，不一定步數最少。",
    ],
    maze: {
      generator: "terrain",
      width: 64,
      height: 40,
      seed: 42,
      starts: [[4, 17]],
      goals: [[58, 20]],
    },
    algorithms: ["astar"],
    rules: { moves: 8 },
  },
  {
    title: ["Meeting halfway", "半路相遇", "半路相遇"],
    line: ["Two waves, one from each end.", "从起点和终点同时搜索。", "從起點和終點同時搜尋。"],
    maze: {
      generator: "caves",
      width: 80,
      height: 50,
      seed: 2,
      density: 0.41,
      starts: [[19, 26]],
      goals: [[61, 22]],
    },
    algorithms: ["bi-bfs"],
    moment: 0.85,
  },
  {
    title: ["Jump points", "跳点", "跳點"],
    line: [
      "It leaps from corner to corner.",
      "一步跨过整个房间，只在拐角停下。",
      "一步跨過整個房間，只在轉角停下。",
    ],
    maze: { generator: "rooms", width: 56, height: 35, seed: 3, loops: 0.5 },
    algorithms: ["jps"],
    rules: { moves: 8 },
  },
  {
    title: ["How far is everything?", "各处有多远？", "各處有多遠？"],
    line: [
      "A heat map. Drag the start.",
      "距离热力图。拖动起点试试。",
      "距離熱度圖。拖曳起點試試。",
    ],
    maze: { generator: "division", width: 47, height: 29, seed: 2, loops: 0.4 },
    algorithms: ["bfs"],
    view: { heatMap: true },
  },
];
