import { messages } from "../i18n/messages.ts";

export const t = messages({
  view: ["View", "显示", "顯示"],
  showPanel: ["Show the side panel", "显示侧栏", "顯示側欄"],
  hidePanel: ["Hide the side panel", "隐藏侧栏", "隱藏側欄"],
  shortcuts: ["Keyboard shortcuts", "键盘快捷键", "鍵盤快速鍵"],
  present: ["Presentation mode", "演示模式", "簡報模式"],
  stopPresenting: ["Leave presentation mode", "退出演示模式", "結束簡報模式"],
});
