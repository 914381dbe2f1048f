// The words of My mazes and its backups.

import { wordErrors } from "../../i18n/errors.ts";
import { counted, messages } from "../../i18n/messages.ts";

export const t = messages({
  keptHere: [
    "Your mazes are saved in this browser as you draw. Browsers can clear their storage, Safari after seven days away, so keep a copy of what matters.",
    "迷宫会随时保存在这个浏览器中。浏览器可能清除存储（Safari 在七天未访问后就会清除），重要的迷宫请另存一份。",
    "迷宮會隨時儲存在這個瀏覽器中。瀏覽器可能清除儲存的資料（Safari 在七天未造訪後就會清除），重要的迷宮請另存一份。",
  ],
  thisMaze: ["Name of this maze", "当前迷宫的名称", "目前迷宮的名稱"],
  notKeptYet: [
    "Name it or draw on it to keep it.",
    "为它命名或在上面绘制后，它就会保留下来。",
    "為它命名或在上面繪製後，它就會保留下來。",
  ],
  onlyADraft: (most: number) => [
    `This is a draft, and only the latest ${most} are kept. Name it or draw on it to keep it.`,
    `这是草稿，只保留最近的 ${most} 份。为它命名或在上面绘制后，它就会一直保留。`,
    `這是草稿，只保留最近的 ${most} 份。為它命名或在上面繪製後，它就會一直保留。`,
  ],
  lessonNotKept: [
    "A lesson's maze is not kept. To keep what you drew on it, save it as a file.",
    "课程中的迷宫不会保留。如需保留你的修改，请保存为文件。",
    "課程中的迷宮不會保留。如需保留你的修改，請存成檔案。",
  ],
  otherMazes: ["Other mazes", "其他迷宫", "其他迷宮"],
  duplicate: ["Duplicate", "创建副本", "建立副本"],
  newMaze: ["New maze", "新建迷宫", "新增迷宮"],
  delete: (name: string) => [`Delete ${name}`, `删除 ${name}`, `刪除 ${name}`],
  deleted: [
    "Deleted, and gone once this page is closed or reloaded",
    "已删除，关闭或刷新页面后无法恢复",
    "已刪除，關閉或重新載入頁面後無法還原",
  ],
  draft: ["Draft", "草稿", "草稿"],
  restore: ["Restore", "恢复", "還原"],

  backUp: ["Save all to a file", "全部保存为文件", "全部存成檔案"],
  restoreBackup: ["Restore from a file", "从文件恢复", "從檔案還原"],
  withSets: (count: number) => [
    ` So ${count === 1 ? "is" : "are"} ${counted(count, "class set")}, with the students' names and answers.`,
    `其中还有 ${count} 套班级作业，包括学生的姓名和答案。`,
    `其中還有 ${count} 份班級作業，包括學生的姓名和答案。`,
  ],
  setsLeftOut: [
    "The class sets could not be read, and are not in the file.",
    "无法读取班级作业，文件中没有它们。",
    "無法讀取班級作業，檔案中沒有它們。",
  ],
  setsRestored: (count: number) => [
    `${counted(count, "class set")} restored, under Class.`,
    `已恢复 ${count} 套班级作业，见“班级”。`,
    `已還原 ${count} 份班級作業，見「班級」。`,
  ],
  setsNotRestored: (count: number) => [
    `${counted(count, "class set")} in the file could not be read.`,
    `文件中有 ${count} 套班级作业无法读取。`,
    `檔案中有 ${count} 份班級作業無法讀取。`,
  ],
  nothingToBackUp: [
    "There is nothing to save yet. Draw on a maze, or name it.",
    "还没有可保存的迷宫。请先绘制迷宫或为它命名。",
    "還沒有可儲存的迷宮。請先繪製迷宮或為它命名。",
  ],
  leftOut: (names: string[]) => [
    `These could not be read, and are not in the file: ${names.join(", ")}.`,
    `以下迷宫无法读取，没有存入文件：${names.join("、")}。`,
    `以下迷宮無法讀取，沒有存入檔案：${names.join("、")}。`,
  ],
  storedLeftOut: (cause: string) => [
    `${cause} No maze from it is in the file.`,
    `${cause}文件中没有其中的迷宫。`,
    `${cause}檔案中沒有其中的迷宮。`,
  ],
  backedUp: (count: number) => [
    `Saved ${counted(count, "maze")} to a file.`,
    `已把 ${count} 个迷宫保存为文件。`,
    `已把 ${count} 個迷宮存成檔案。`,
  ],
  restored: (added: number, known: number) => [
    `Added ${counted(added, "maze")} to My mazes.${known ? ` ${known} ${known === 1 ? "was" : "were"} there already.` : ""}`,
    `已向“我的迷宫”添加 ${added} 个迷宫。${known ? `另有 ${known} 个原本就在。` : ""}`,
    `已在「我的迷宮」加入 ${added} 個迷宮。${known ? `另有 ${known} 個原本就在。` : ""}`,
  ],
  notRestored: (count: number, first: string, cause: string) => [
    `${first}${count > 1 ? ` and ${count - 1} more` : ""} could not be restored. ${cause}`,
    `${first}${count > 1 ? ` 等 ${count} 个迷宫` : " "}未能恢复。${cause}`,
    `${first}${count > 1 ? ` 等 ${count} 個迷宮` : " "}無法還原。${cause}`,
  ],
});

wordErrors({
  "damaged-backup": [
    "It is a file of saved mazes, but it is cut short or damaged.",
    "这是保存多个迷宫的文件，但内容不完整或已损坏。",
    "這是儲存多個迷宮的檔案，但內容不完整或已損毀。",
  ],
  "newer-backup": [
    "A newer Mazewright saved it. Reload the page and try again.",
    "它由更新版本的 Mazewright 保存。请重新加载页面后再试。",
    "它由較新版本的 Mazewright 儲存。請重新載入頁面後再試。",
  ],
});
