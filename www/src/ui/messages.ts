import { formatNumber, messages } from "../i18n/messages.ts";

export const t = messages({
  close: ["Close", "关闭", "關閉"],
  dismiss: ["Dismiss", "知道了", "知道了"],
  notifications: ["Notifications", "通知", "通知"],
  couldNotOpen: ["Could not open", "无法打开", "無法開啟"],
  reload: ["Reload", "重新加载", "重新載入"],
  inUse: (value: number) => {
    const number = formatNumber(value);
    return [` Until then it is ${number}.`, `目前按 ${number} 计。`, `目前以 ${number} 計。`];
  },
  outOfRange: (min: number, max: number, whole: boolean) => {
    const [from, to] = [formatNumber(min), formatNumber(max)];
    return [
      `Enter a ${whole ? "whole " : ""}number from ${from} to ${to}.`,
      `请输入 ${from} 到 ${to} 之间的${whole ? "整数" : "数"}。`,
      `請輸入 ${from} 到 ${to} 之間的${whole ? "整數" : "數"}。`,
    ];
  },
});
