import { messages } from "../i18n/messages.ts";

export const t = messages({
  views: ["Views", "视图", "檢視"],
  explore: ["Explore", "探索", "探索"],
  compare: ["Compare", "比较", "比較"],
  lessons: ["Lessons", "课程", "課程"],
  program: ["Program", "程序", "程式"],
  class: ["Class", "班级", "班級"],
  language: ["Language", "语言", "語言"],
  toDark: ["Dark theme", "深色主题", "深色主題"],
  toLight: ["Light theme", "浅色主题", "淺色主題"],
  details: ["Details", "详情", "詳細資料"],
  togglePanel: ["Show or hide the side panel", "显示或隐藏侧栏", "顯示或隱藏側欄"],
  cancel: ["Cancel or leave", "取消或退出", "取消或離開"],
});
