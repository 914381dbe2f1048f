import type { ExportFormat, Loss } from "mazewright/manual";
import { wordErrors } from "../../i18n/errors.ts";
import { type Message, messages } from "../../i18n/messages.ts";

export const t = messages({
  code: ["Code", "代码", "程式碼"],
  codeLanguage: ["Language of the code", "代码语言", "程式語言"],
  copyAsCode: ["Copy as code", "复制为代码", "複製為程式碼"],
  codeHolds: [
    "A program that makes this maze and runs this search under these rules.",
    "一段程序：生成这个迷宫，并按当前规则运行这次搜索。",
    "一段程式：建立這個迷宮，並依目前規則執行這次搜尋。",
  ],
  codeNeedsEnds: [
    "Place a start and a goal first.",
    "请先放置起点和终点。",
    "請先放置起點和終點。",
  ],
  title: ["Share and export", "分享与导出", "分享與匯出"],
  linkTab: ["Link and file", "链接与存档", "連結與存檔"],
  slidesTab: ["For slides", "用于幻灯片", "用於投影片"],
  mazeTab: ["Maze and code", "迷宫与代码", "迷宮與程式碼"],
  link: ["Link", "链接", "連結"],
  linkHolds: [
    "It opens this maze at exactly this moment. Nothing is uploaded.",
    "链接会打开这个迷宫此刻的画面，不会上传任何内容。",
    "連結會開啟這個迷宮此刻的畫面，不會上傳任何內容。",
  ],
  localLink: [
    "This page is a file on your computer. Others can paste the link into their own Mazewright.",
    "这个页面是你电脑上的文件。别人可以把链接粘贴到自己的 Mazewright 中打开。",
    "這個頁面是你電腦上的檔案。別人可以把連結貼到自己的 Mazewright 中開啟。",
  ],
  copy: ["Copy", "复制", "複製"],
  copyLink: ["Copy link", "复制链接", "複製連結"],
  copyHtml: ["Copy HTML", "复制 HTML", "複製 HTML"],
  copyText: ["Copy text", "复制文本", "複製文字"],
  linkCopied: ["Link copied.", "链接已复制。", "連結已複製。"],
  embed: ["Embed", "嵌入", "嵌入"],
  embedHint: [
    "Shows only the maze and its controls, for slides and course pages.",
    "只显示迷宫和播放控件，适合幻灯片和课程页面。",
    "只顯示迷宮和播放控制項，適合投影片和課程頁面。",
  ],
  withProgram: ["Include my program", "包含我的程序", "包含我的程式"],
  withProgramHint: [
    "Anyone with the link can read its source and input. It runs only when they press Run.",
    "拿到链接的人都能看到源代码和输入。只有按下“运行”，程序才会运行。",
    "拿到連結的人都能看到原始碼和輸入。只有按下「執行」，程式才會執行。",
  ],
  programTooLong: [
    "With the program, this is too big for a link. Leave it out, or save a file and send that.",
    "加上程序后内容太多，放不进链接。请不要包含程序，或保存为文件后发送。",
    "加上程式後內容太多，放不進連結。請不要包含程式，或存成檔案後傳送。",
  ],
  embedCode: ["HTML to embed", "嵌入用的 HTML", "嵌入用的 HTML"],
  file: ["Saved file", "存档文件", "存檔"],
  fileHolds: [
    "Holds everything, at any size.",
    "包含全部内容，不限大小。",
    "包含全部內容，不限大小。",
  ],
  fileHoldsProgram: [
    "Holds everything, your program too, at any size.",
    "包含全部内容（包括你的程序），不限大小。",
    "包含全部內容（包括你的程式），不限大小。",
  ],
  saveFile: ["Save as a file", "保存为文件", "存成檔案"],
  export: ["Export", "导出", "匯出"],
  format: ["Format", "格式", "格式"],
  download: ["Download", "下载", "下載"],
  withSolution: ["Show the solution", "显示答案", "顯示解答"],
  heading: ["Heading", "标题", "標題"],
  preview: ["Preview", "预览", "預覽"],
  tooBigToPreview: ["Too big to preview.", "太大，无法预览。", "太大，無法預覽。"],
});

export const formats = messages({
  svg: ["Worksheet (SVG)", "练习纸（SVG）", "學習單（SVG）"],
  png: ["Picture (PNG)", "图片（PNG）", "圖片（PNG）"],
  c: ["C array", "C 数组", "C 陣列"],
  java: ["Java array", "Java 数组", "Java 陣列"],
  python: ["Python list", "Python 列表", "Python 串列"],
  ascii: ["ASCII", "字符画", "字元圖"],
  csv: ["CSV", "CSV", "CSV"],
  map: ["Moving AI map", "Moving AI 地图", "Moving AI 地圖"],
} satisfies Record<ExportFormat, Message>);

export const losses = messages({
  weights: [
    "This format has no weights: weighted cells become plain floor.",
    "这种格式没有权重：带权重的格子会变成普通通路。",
    "這種格式沒有權重：帶權重的格子會變成一般通路。",
  ],
  "heavy-weights": [
    "Weights over 9 become 9.",
    "大于 9 的权重会变成 9。",
    "大於 9 的權重會變成 9。",
  ],
  "weights-under-ends": [
    "The start and goal hide the weights under them.",
    "起点和终点会盖住所在格子的权重。",
    "起點和終點會蓋住所在格子的權重。",
  ],
  ends: [
    "This format has no start or goal.",
    "这种格式没有起点和终点。",
    "這種格式沒有起點和終點。",
  ],
  "goal-on-start": [
    "The start hides the goal on the same cell.",
    "起点会盖住同一格上的终点。",
    "起點會蓋住同一格上的終點。",
  ],
  "weights-under-features": [
    "One-way cells, portals, keys and doors hide the weights under them.",
    "单向格、传送门、钥匙和门会盖住所在格子的权重。",
    "單向格、傳送門、鑰匙和門會蓋住所在格子的權重。",
  ],
  features: [
    "This format has no one-way cells, portals, keys or doors: they become floor.",
    "这种格式没有单向格、传送门、钥匙和门：它们会变成通路。",
    "這種格式沒有單向格、傳送門、鑰匙和門：它們會變成通路。",
  ],
  portals: [
    "Text holds only portals in pairs, up to 24 pairs: the rest become floor.",
    "文本只能保存成对的传送门，最多 24 对：其余的会变成通路。",
    "文字只能儲存成對的傳送門，最多 24 對：其餘的會變成通路。",
  ],
  hexagons: [
    "This format has no hexagons: the cells become squares.",
    "这种格式没有六边形：格子会变成方格。",
    "這種格式沒有六邊形：格子會變成方格。",
  ],
  knight: [
    "This format cannot say that the moves are a knight's.",
    "这种格式无法注明按马步移动。",
    "這種格式無法註明依馬步移動。",
  ],
  unit: [
    "This format cannot hold the unit’s size, or that it may stop short.",
    "这种格式无法保存单位大小，以及是否可以提前停下。",
    "這種格式無法儲存單位大小，以及是否可以提前停下。",
  ],
  turns: [
    "This format cannot hold the rules about turns.",
    "这种格式无法保存有关转弯的规则。",
    "這種格式無法儲存有關轉彎的規則。",
  ],
  "visit-all": [
    "This format cannot say that all these goals are to be visited.",
    "这种格式无法注明需要经过所有这些终点。",
    "這種格式無法註明需要經過所有這些終點。",
  ],
} satisfies Record<Loss, Message>);

wordErrors({
  "link-too-long": [
    "This maze is too big for a link. Save it as a file and send that instead.",
    "这个迷宫太大，放不进链接。请保存为文件后发送。",
    "這個迷宮太大，放不進連結。請存成檔案後傳送。",
  ],
});
