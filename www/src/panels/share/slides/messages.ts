import { messages, formatNumber as n } from "../../../i18n/messages.ts";

export const t = messages({
  moment: ["This moment", "此刻的画面", "此刻的畫面"],
  svgIsSharp: ["SVG stays sharp at any size.", "SVG 放大也清晰。", "SVG 放大也清晰。"],
  run: ["The whole run", "完整过程", "完整過程"],
  runHolds: [
    "An animated GIF, which plays in slides.",
    "可在幻灯片中播放的 GIF 动画。",
    "可在投影片中播放的 GIF 動畫。",
  ],
  saveAs: (format: string) => [`Download ${format}`, `下载 ${format}`, `下載 ${format}`],
  recording: ["Making the animation", "正在生成动画", "正在產生動畫"],
  cancel: ["Cancel", "取消", "取消"],

  program: ["Program", "程序", "程式"],
  step: (step: number) => [`Step ${n(step)}`, `第 ${n(step)} 步`, `第 ${n(step)} 步`],
  gaveUp: (step: number) => [
    `Gave up at step ${n(step)}`,
    `在第 ${n(step)} 步放弃`,
    `在第 ${n(step)} 步放棄`,
  ],
  notRun: ["Cannot run here", "无法运行", "無法執行"],

  noSearch: [
    "No search is on the board, so there is nothing to play.",
    "迷宫上没有显示搜索，所以没有可播放的内容。",
    "迷宮上沒有顯示搜尋，所以沒有可播放的內容。",
  ],
  stillRunning: [
    "The search is still running. It can be animated once it ends.",
    "搜索还在运行，结束后才能生成动画。",
    "搜尋還在執行，結束後才能產生動畫。",
  ],
  endsUnfinished: [
    "A search gave up. The animation gathers pace, and ends where that search stopped.",
    "有搜索中途放弃了。动画会逐渐加快，到它停下的地方结束。",
    "有搜尋中途放棄了。動畫會逐漸加快，到它停下的地方結束。",
  ],
});
