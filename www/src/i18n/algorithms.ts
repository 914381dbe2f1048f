import type { Algorithm } from "mazewright/manual";
import { messages } from "./messages.ts";

const names: Record<Algorithm, string> = messages({
  backtrack: ["Stack backtracking", "栈回溯", "堆疊回溯"],
  dfs: ["Depth-first search", "深度优先搜索", "深度優先搜尋"],
  relabel: ["DFS with relabelling", "重标号深度优先搜索", "重新標號深度優先搜尋"],
  "all-paths": ["All paths", "枚举所有路径", "列舉所有路徑"],
  "stack-dfs": ["DFS on a stack", "栈式深度优先搜索", "堆疊式深度優先搜尋"],
  iddfs: ["Iterative deepening", "迭代加深搜索", "迭代加深搜尋"],
  bfs: ["Breadth-first search", "广度优先搜索", "廣度優先搜尋"],
  dijkstra: ["Dijkstra", "Dijkstra 算法", "Dijkstra 演算法"],
  astar: ["A*", "A* 算法", "A* 演算法"],
  greedy: ["Greedy best-first", "贪心最佳优先搜索", "貪婪最佳優先搜尋"],
  "bi-bfs": ["Bidirectional BFS", "双向广度优先搜索", "雙向廣度優先搜尋"],
  "bi-astar": ["Bidirectional A*", "双向 A*", "雙向 A*"],
  "bellman-ford": ["Bellman–Ford", "Bellman–Ford 算法", "Bellman–Ford 演算法"],
  fringe: ["Fringe search", "边缘搜索", "邊緣搜尋"],
  ida: ["IDA*", "迭代加深 A*", "迭代加深 A*"],
  jps: ["Jump point search", "跳点搜索", "跳點搜尋"],
  theta: ["Theta*", "Theta* 算法", "Theta* 演算法"],
  "dstar-lite": ["D* Lite", "D* Lite 算法", "D* Lite 演算法"],
  "wall-follower": ["Wall follower", "沿墙走", "沿牆走"],
  "dead-end-fill": ["Dead-end filling", "死胡同填充", "死路填補"],
  index: ["Prebuilt index", "预建索引", "預建索引"],
});

const promises: Record<Algorithm, string> = messages({
  backtrack: [
    "Finds a path, not always the shortest.",
    "能找到一条路径，但不一定最短。",
    "能找到一條路徑，但不一定最短。",
  ],
  dfs: [
    "Enters each cell once. Finds a path, not always the shortest.",
    "每个格子只进入一次。能找到路径，但不一定最短。",
    "每個格子只進入一次。能找到路徑，但不一定最短。",
  ],
  relabel: [
    "Finds the fewest moves by overwriting its numbers, slowly.",
    "反复改写编号，能找到步数最少的路径，但很慢。",
    "反覆改寫編號，能找到步數最少的路徑，但很慢。",
  ],
  "all-paths": [
    "Counts every path and keeps the shortest. For small mazes.",
    "数出所有路径并保留最短的一条。只适合小迷宫。",
    "數出所有路徑並保留最短的一條。只適合小迷宮。",
  ],
  "stack-dfs": [
    "BFS with a stack for its queue. Finds a path, not always the shortest.",
    "把广度优先的队列换成栈。能找到路径，但不一定最短。",
    "把廣度優先的佇列換成堆疊。能找到路徑，但不一定最短。",
  ],
  iddfs: [
    "Backtracks a move deeper each round. Finds the fewest moves, slowly.",
    "每轮回溯多深入一步，能找到步数最少的路径，但很慢。",
    "每輪回溯多深入一步，能找到步數最少的路徑，但很慢。",
  ],
  bfs: [
    "Spreads like a wave. Finds the fewest moves.",
    "像水波一样逐层扩散，能找到步数最少的路径。",
    "像水波一樣逐層擴散，能找到步數最少的路徑。",
  ],
  dijkstra: [
    "Finds the cheapest path, weights included.",
    "考虑权重，能找到代价最小的路径。",
    "考慮權重，能找到成本最低的路徑。",
  ],
  astar: [
    "Aims at the goal, and still finds the cheapest path.",
    "朝着终点搜索，仍能找到代价最小的路径。",
    "朝著終點搜尋，仍能找到成本最低的路徑。",
  ],
  greedy: [
    "Rushes at the goal. Quick, but often not the shortest.",
    "直奔终点，很快，但常常不是最短路径。",
    "直奔終點，很快，但常常不是最短路徑。",
  ],
  "bi-bfs": [
    "Two waves meet in the middle. Finds the fewest moves.",
    "从两端同时扩散、中途相遇，能找到步数最少的路径。",
    "從兩端同時擴散、中途相遇，能找到步數最少的路徑。",
  ],
  "bi-astar": [
    "A* from both ends. Finds the cheapest path.",
    "从两端同时进行 A*，能找到代价最小的路径。",
    "從兩端同時進行 A*，能找到成本最低的路徑。",
  ],
  "bellman-ford": [
    "Corrects costs until none improves. Finds the cheapest path.",
    "反复松弛，直到无法改进，能找到代价最小的路径。",
    "反覆鬆弛，直到無法改進，能找到成本最低的路徑。",
  ],
  fringe: [
    "Finds the cheapest path, with lists in place of a heap.",
    "用列表代替堆，能找到代价最小的路径。",
    "用串列取代堆積，能找到成本最低的路徑。",
  ],
  ida: [
    "Depth-first under a rising bound. Cheapest, but can be very slow.",
    "逐轮放宽上限的深度优先搜索。代价最小，但可能极慢。",
    "逐輪放寬上限的深度優先搜尋。成本最低，但可能極慢。",
  ],
  jps: [
    "Leaps over ground that is all alike. Finds the cheapest path.",
    "跳过地形相同的区域，能找到代价最小的路径。",
    "跳過地形相同的區域，能找到成本最低的路徑。",
  ],
  theta: [
    "Goes straight at any angle. Near the shortest, without a guarantee.",
    "可沿任意角度走直线。接近最短，但不保证。",
    "可沿任意角度走直線。接近最短，但不保證。",
  ],
  "dstar-lite": [
    "Finds the cheapest path, and repairs it when the maze changes.",
    "能找到代价最小的路径，迷宫变化时只需局部修复。",
    "能找到成本最低的路徑，迷宮改變時只需局部修復。",
  ],
  "wall-follower": [
    "Keeps one hand on the wall. Can circle and miss the goal.",
    "一只手始终扶着墙走。可能绕圈而错过终点。",
    "一隻手始終扶著牆走。可能繞圈而錯過終點。",
  ],
  "dead-end-fill": [
    "Fills in every dead end. The path lies in what is left.",
    "填掉所有死胡同，路径就在剩下的格子里。",
    "填掉所有死路，路徑就在剩下的格子裡。",
  ],
  index: [
    "Prepares the map once, then finds cheapest paths much sooner.",
    "先对地图做一次预处理，之后能快得多地给出代价最小的路径。",
    "先對地圖做一次前處理，之後能快得多地得出成本最低的路徑。",
  ],
});

/** In place of those above that speak of heading for the goal, where there is no estimate. */
const blindPromises: Partial<Record<Algorithm, string>> = messages({
  astar: [
    "With no estimate it spreads evenly. Finds the cheapest path.",
    "不做估计时它均匀扩散，能找到代价最小的路径。",
    "不做估計時它均勻擴散，能找到成本最低的路徑。",
  ],
  greedy: [
    "With no estimate it has nothing to aim at. Often not the shortest.",
    "不做估计时它没有方向，常常不是最短路径。",
    "不做估計時它沒有方向，常常不是最短路徑。",
  ],
});

export function algorithmName(algorithm: Algorithm): string {
  return names[algorithm];
}

/** One line on what the algorithm guarantees, with an estimate that never overestimates or with none. */
export function algorithmPromise(algorithm: Algorithm, isBlind: boolean): string {
  return (isBlind && blindPromises[algorithm]) || promises[algorithm];
}
