// The words that the first view needs. The rest are in words.ts.

import { messages } from "../../i18n/messages.ts";

export const t = messages({
  open: ["Open", "打开", "開啟"],
  openTip: [
    "Open a file, or drop or paste a maze anywhere",
    "打开文件，也可以把迷宫拖放或粘贴到页面任意位置",
    "開啟檔案，也可以把迷宮拖放或貼上到頁面任何位置",
  ],
  openFile: ["Open a file", "打开文件", "開啟檔案"],
  drop: ["Drop to open", "松开即可打开", "放開即可開啟"],
  typeIn: ["Paste or type a maze…", "粘贴或输入迷宫…", "貼上或輸入迷宮…"],
  myMazes: ["My mazes", "我的迷宫", "我的迷宮"],
  untitled: ["Untitled maze", "未命名迷宫", "未命名迷宮"],
  copyOf: (name: string) => [`${name} (copy)`, `${name}（副本）`, `${name}（副本）`],
  notSaving: ["Not saving", "未保存", "未儲存"],
  full: [
    "Not saving: this browser's storage is full. Delete some of your mazes, or save this one as a file.",
    "未保存：浏览器存储空间已满。请删除一些迷宫，或把这个迷宫保存为文件。",
    "未儲存：瀏覽器儲存空間已滿。請刪除一些迷宮，或把這個迷宮存成檔案。",
  ],
  blocked: [
    "Not saving: this browser blocks storage. To keep your maze, save it as a file or copy a link.",
    "未保存：浏览器禁止了存储。如需保留迷宫，请保存为文件或复制链接。",
    "未儲存：瀏覽器封鎖了儲存功能。如需保留迷宮，請存成檔案或複製連結。",
  ],
  offline: [
    "Not saving: part of the page could not be loaded. Check your connection.",
    "未保存：页面的一部分未能加载，请检查网络连接。",
    "未儲存：頁面的一部分無法載入，請檢查網路連線。",
  ],
});
