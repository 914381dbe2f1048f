import { formatNumber, messages } from "../i18n/messages.ts";

export const t = messages({
  close: ["Close", "关闭", "關閉"],
  dismiss: ["Dismiss", "知道了", "知道了"],
  notifications: ["Notifications", "通知", "通知"],
  notLoaded: [
    "This part of the page could not be loaded. Check the connection and reload.",
    "这部分页面未能加载。请检查网络后重新加载。",
    "這部分頁面未能載入。請檢查網路後重新載入。",
  ],
  outOfRange: (min: number, max: number, whole: boolean) => {
    const [from, to] = [formatNumber(min), formatNumber(max)];
    return [
      `Enter a ${whole ? "whole " : ""}number from ${from} to ${to}.`,
      `请输入 ${from} 到 ${to} 之间的${whole ? "整数" : "数"}。`,
      `請輸入 ${from} 到 ${to} 之間的${whole ? "整數" : "數"}。`,
    ];
  },
});
