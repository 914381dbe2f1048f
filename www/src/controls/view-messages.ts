import { messages } from "../i18n/messages.ts";

export const t = messages({
  view: ["View", "显示", "顯示"],
  labels: ["Numbers in the cells", "格子里的数字", "格子裡的數字"],
  labelsHint: [
    "Shown close up. With a heuristic: f above, g and h below.",
    "放大后显示。使用启发函数时，上方是 f，下方是 g 和 h。",
    "放大後顯示。使用啟發函數時，上方是 f，下方是 g 和 h。",
  ],
  values: ["The search's values", "搜索的数值", "搜尋的數值"],
  order: ["Order of visits", "访问顺序", "走訪順序"],
  orderHint: [
    "Shown close up. A cell keeps the number of its first visit.",
    "放大后显示。每格保留第一次访问的编号。",
    "放大後顯示。每格保留第一次走訪的編號。",
  ],
  arrows: ["Arrows to parents", "指向父节点的箭头", "指向父節點的箭頭"],
  holdVerdict: ["Hide the result until the end", "结束前隐藏结果", "結束前隱藏結果"],
  axes: ["Write cells as", "坐标写法", "座標寫法"],
  base: ["Count from", "起始编号", "起始編號"],
  showPanel: ["Show the side panel", "显示侧栏", "顯示側欄"],
  hidePanel: ["Hide the side panel", "隐藏侧栏", "隱藏側欄"],
  shortcuts: ["Keyboard shortcuts", "键盘快捷键", "鍵盤快速鍵"],
  licences: ["Licences", "开源许可", "開放原始碼授權"],
  present: ["Presentation mode", "演示模式", "簡報模式"],
  stopPresenting: ["Leave presentation mode", "退出演示模式", "結束簡報模式"],
});
