import { messages } from "../../i18n/messages.ts";

export const t = messages({
  lessons: ["Lessons", "课程", "課程"],
  intro: [
    "Each lesson is a live maze to play and change. Your own maze is kept, and comes back when you leave.",
    "每一课都是一个可以播放、可以修改的迷宫。你自己的迷宫会原样保留，离开课程时就会恢复。",
    "每一課都是一個可以播放、可以修改的迷宮。你自己的迷宮會原樣保留，離開課程時就會還原。",
  ],
  all: ["All lessons", "全部课程", "所有課程"],
  place: (number: number, count: number) => [
    `${number} of ${count}`,
    `第 ${number} 课，共 ${count} 课`,
    `第 ${number} 課，共 ${count} 課`,
  ],
  previous: ["Previous lesson", "上一课", "上一課"],
  next: ["Next lesson", "下一课", "下一課"],
  scenes: ["Play an example", "播放示例", "播放範例"],
  tryIt: ["Try it", "试一试", "試試看"],
  done: ["Back to my maze", "回到我的迷宫", "回到我的迷宮"],
});
