import { messages } from "../../i18n/messages.ts";

export const t = messages({
  add: ["Add a pane", "添加窗格", "新增窗格"],
  remove: (pane: string) => [`Remove pane ${pane}`, `移除窗格 ${pane}`, `移除窗格 ${pane}`],
  settings: (pane: string) => [
    `Settings of pane ${pane}`,
    `窗格 ${pane} 的设置`,
    `窗格 ${pane} 的設定`,
  ],
  differences: ["Differences", "差异", "差異"],
  differencesTip: [
    "Pick out the cells that only one pane visited",
    "标出只有一个窗格访问过的格子",
    "標出只有一個窗格走訪過的格子",
  ],
  table: ["Race", "对比结果", "對比結果"],
  algorithm: ["Algorithm", "算法", "演算法"],
  moves: ["Moves", "步数", "步數"],
  cost: ["Cost", "代价", "成本"],
  excess: ["Over best", "比最优多", "比最佳多"],
  best: ["best", "最优", "最佳"],
  visited: ["Cells visited", "已访问格子", "已走訪格子"],
  steps: ["Steps", "步骤数", "步驟數"],
  running: ["running…", "运行中…", "執行中…"],
  "no-path": ["no path", "没有路径", "沒有路徑"],
  "gave-up": ["gave up", "已放弃", "已放棄"],
  refused: ["does not fit this maze", "不适用于此迷宫", "不適用於此迷宮"],
  "no-endpoints": ["no start or goal", "缺少起点或终点", "缺少起點或終點"],
});

export const paneLetter = (pane: number) => "ABCD"[pane];
