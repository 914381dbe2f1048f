// The words that the first view needs. The rest are in words.ts and keeping-words.ts.

import { wordErrors } from "../../i18n/errors.ts";
import { counted, messages } from "../../i18n/messages.ts";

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
  notSaved: ["This maze is not saved", "这个迷宫尚未保存", "這個迷宮尚未儲存"],
  wouldLose: (name: string) => [
    `Opening another maze would lose your work on “${name}”.`,
    `打开其他迷宫会丢失你对“${name}”所做的修改。`,
    `開啟其他迷宮會遺失你對「${name}」所做的修改。`,
  ],
  discard: ["Discard", "放弃修改", "捨棄修改"],
  stay: ["Cancel", "取消", "取消"],
  saveAsFile: ["Save as a file", "保存为文件", "存成檔案"],
  elsewhere: [
    "This maze is open in another tab. Drawing on it here makes a copy.",
    "这个迷宫已在另一个标签页中打开，在这里绘制会生成副本。",
    "這個迷宮已在另一個分頁中開啟，在這裡繪製會產生副本。",
  ],
  outdated: [
    "Another tab has changed this maze. Drawing on it here makes a copy.",
    "另一个标签页修改了这个迷宫，在这里绘制会生成副本。",
    "另一個分頁修改了這個迷宮，在這裡繪製會產生副本。",
  ],
  deletedElsewhere: [
    "Another tab has deleted this maze.",
    "另一个标签页删除了这个迷宫。",
    "另一個分頁刪除了這個迷宮。",
  ],
  keepIt: ["Keep it", "保留", "保留"],
  showLatest: ["Show the latest", "显示最新版本", "顯示最新版本"],
  nowACopy: (name: string) => [
    `This is now a copy, since another tab was using “${name}”.`,
    `另一个标签页在使用“${name}”，所以这里是它的副本。`,
    `另一個分頁在使用「${name}」，所以這裡是它的副本。`,
  ],
  notMoved: (count: number, cause: string) => [
    `${counted(count, "maze")} from an earlier visit could not be brought back. ${cause} Nothing was deleted.`,
    `以前保存的 ${count} 个迷宫未能恢复。${cause}它们没有被删除。`,
    `先前儲存的 ${count} 個迷宮無法還原。${cause}它們沒有被刪除。`,
  ],
  takeBack: ["Take back", "撤回", "收回"],
  dismiss: ["Dismiss", "关闭", "關閉"],
});

wordErrors({
  "storage-full": [
    "This browser's storage is full.",
    "浏览器存储空间已满。",
    "瀏覽器儲存空間已滿。",
  ],
  "storage-blocked": [
    "This browser's storage cannot be used.",
    "无法使用浏览器的存储。",
    "無法使用瀏覽器的儲存空間。",
  ],
  "storage-unreadable": [
    "This browser could not read its storage.",
    "浏览器无法读取其存储。",
    "瀏覽器無法讀取其儲存空間。",
  ],
  "not-a-record": ["Its entry is incomplete.", "它的记录不完整。", "它的記錄不完整。"],
});
