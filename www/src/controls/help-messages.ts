import { messages } from "../i18n/messages.ts";

export const t = messages({
  guide: ["Guide", "使用指南", "使用指南（簡體中文）"],
  library: ["JavaScript library", "JavaScript 库（英文）", "JavaScript 函式庫（英文）"],
  commandLine: ["Command line", "命令行（英文）", "命令列（英文）"],
  licences: ["Licences", "开源许可", "開放原始碼授權"],
});
