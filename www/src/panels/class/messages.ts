import { counted, messages } from "../../i18n/messages.ts";

export const questions = messages({
  path: ["The path", "路径", "路徑"],
  visits: ["The order of visits", "访问顺序", "走訪順序"],
  stack: ["The stack or queue at some step", "某一步的栈或队列", "某一步的堆疊或佇列"],
  length: ["The path's length", "路径的长度", "路徑的長度"],
});

const MOST_ROWS_QUOTED = 3;

export const t = messages({
  newTitle: ["Homework for a class", "给全班布置作业", "給全班出作業"],
  intro: [
    "Each student gets a maze of their own, of like difficulty. Names stay in this browser.",
    "每个学生得到一个难度相近的迷宫，各不相同。姓名只留在这个浏览器里。",
    "每個學生得到一個難度相近的迷宮，各不相同。姓名只留在這個瀏覽器裡。",
  ],
  sample: [
    "The search, on a sample maze",
    "所选搜索在示例迷宫上的效果",
    "所選搜尋在範例迷宮上的效果",
  ],
  roster: ["Roster", "名单", "名單"],
  rosterHint: [
    "A name a line, or paste from a spreadsheet",
    "每行一个姓名，也可以从表格粘贴",
    "每行一個姓名，也可以從試算表貼上",
  ],
  openRoster: ["Open a roster", "打开名单文件", "開啟名單檔案"],
  dropRoster: ["Drop the roster here", "把名单放到这里", "把名單放到這裡"],
  oneRoster: [
    "A roster is one file. Make the set first, and then drop the answers.",
    "名单只能是一个文件。请先生成作业，再放入答案。",
    "名單只能是一個檔案。請先產生作業，再放入答案。",
  ],
  rosterRead: (students: string[]) => {
    const [count, first, last] = [students.length, students[0], students.at(-1)];
    if (count === 1)
      return [`1 student: ${first}.`, `1 名学生：${first}。`, `1 名學生：${first}。`];
    return [
      `${count} students, from ${first} to ${last}.`,
      `共 ${count} 名学生，从 ${first} 到 ${last}。`,
      `共 ${count} 名學生，從 ${first} 到 ${last}。`,
    ];
  },
  passedOver: (rows: string[]) => {
    const listed =
      rows.slice(0, MOST_ROWS_QUOTED).join(" / ") + (rows.length > MOST_ROWS_QUOTED ? " …" : "");
    return [
      `Taken for a title or a total, and given no maze: ${listed}`,
      `以下内容被当作标题或合计，不分配迷宫：${listed}`,
      `以下內容被當作標題或合計，不分配迷宮：${listed}`,
    ];
  },
  title: ["Title", "标题", "標題"],
  untitled: ["Maze homework", "迷宫作业", "迷宮作業"],
  question: ["Question", "题型", "題型"],
  lengthHint: [
    "Lengths that all differ must be long, so this suits programs, and up to about 50 students.",
    "长度各不相同就只能很长，所以适合编程作业，最多约 50 名学生。",
    "長度各不相同就只能很長，所以適合程式作業，最多約 50 名學生。",
  ],
  more: ["Moves, size, seed and language", "走法、大小、种子和语言", "走法、大小、種子和語言"],
  ownSize: ["Choose the size", "指定大小", "指定大小"],
  sizeHint: [
    "Otherwise it is the smallest, from 10×10, that serves the class.",
    "否则从 10×10 起，取够全班用的最小尺寸。",
    "否則從 10×10 起，取夠全班用的最小尺寸。",
  ],
  rows: ["Rows", "行数", "列數"],
  columns: ["Columns", "列数", "欄數"],
  ownPushes: ["Choose the step", "指定哪一步", "指定哪一步"],
  pushes: ["After push number", "第几次放入之后", "第幾次放入之後"],
  seed: ["Seed", "种子", "種子"],
  sheetLanguage: ["Language of the sheets", "作业纸的语言", "作業紙的語言"],
  make: ["Make the set", "生成作业", "產生作業"],
  making: ["Making the set", "正在生成作业", "正在產生作業"],
  madeBefore: ["You have this set already.", "这套作业已经有了。", "這份作業已經有了。"],
  cancel: ["Cancel", "取消", "取消"],

  set: ["Class set", "班级作业", "班級作業"],
  newSet: ["New set", "新作业", "新作業"],
  moreOnSet: ["More about this set", "这套作业的更多操作", "這份作業的更多操作"],
  addStudents: ["Add students", "添加学生", "加入學生"],
  addIntro: [
    "Add them at the end. The others keep their mazes and their answers.",
    "请加在末尾。其他学生的迷宫和答案都不变。",
    "請加在最後。其他學生的迷宮和答案都不變。",
  ],
  saveSet: ["Save the set as a file", "把作业保存为文件", "把作業存成檔案"],
  openSet: ["Open a set's file", "打开作业文件", "開啟作業檔案"],
  deleteSet: ["Delete the set", "删除这套作业", "刪除這份作業"],
  deleted: (title: string) => [
    `“${title}” is deleted. It can be restored until the page closes.`,
    `已删除“${title}”。关闭页面之前还可以恢复。`,
    `已刪除「${title}」。關閉頁面之前還可以還原。`,
  ],
  restore: ["Restore", "恢复", "還原"],
  notSaving: [
    "This browser is not keeping your sets and answers. Save them before you close the page.",
    "浏览器没能保存作业和答案。请在关闭页面之前把它们存为文件。",
    "瀏覽器沒能儲存作業和答案。請在關閉頁面之前把它們存成檔案。",
  ],
  saveAll: ["Save all to a file", "全部保存为文件", "全部存成檔案"],
  facts: (students: number, rows: number, columns: number, seed: number) => [
    `${counted(students, "student")} · ${rows}×${columns} · seed ${seed}`,
    `${students} 名学生 · ${rows}×${columns} · 种子 ${seed}`,
    `${students} 名學生 · ${rows}×${columns} · 種子 ${seed}`,
  ],

  handOut: ["Hand out", "分发", "發放"],
  sheets: ["Sheets", "作业纸", "作業紙"],
  sheetsTip: ["A page to print for each student", "每个学生一页，可打印", "每個學生一頁，可列印"],
  key: ["Key", "参考答案", "參考答案"],
  keyTip: ["Every answer, to print", "全部答案，可打印", "全部答案，可列印"],
  links: ["Links", "链接", "連結"],
  linksTip: [
    "A spreadsheet with each student's link. It shows them the key once they have answered.",
    "每个学生的链接，存为表格。学生作答后即可看到参考答案。",
    "每個學生的連結，存成試算表。學生作答後即可看到參考答案。",
  ],
  mazes: ["Mazes", "迷宫文件", "迷宮檔案"],
  mazesTip: [
    "Each maze as a text file, for a program to read",
    "每个迷宫一个文本文件，供程序读入",
    "每個迷宮一個文字檔，供程式讀入",
  ],
  localLinks: [
    "This page is on your own computer, so its links open only here. For students, open the set on a hosted Mazewright.",
    "这个页面在你自己的电脑上，链接只能在本机打开。要发给学生，请在网站上的 Mazewright 中打开这套作业。",
    "這個頁面在你自己的電腦上，連結只能在本機開啟。要發給學生，請在網站上的 Mazewright 中開啟這份作業。",
  ],
  download: ["Download", "下载", "下載"],
  print: ["Print", "打印", "列印"],

  answers: ["Mark", "批改", "批改"],
  answersHint: [
    "Drop files named after the students, a folder of them or one spreadsheet, or paste lines such as “Ann: RRDD”.",
    "放入以学生命名的文件、整个文件夹或一张表格，也可以粘贴“张三：RRDD”这样的行。",
    "放入以學生命名的檔案、整個資料夾或一份試算表，也可以貼上「張三：RRDD」這樣的文字。",
  ],
  dropAnswers: ["Drop the answers here", "把答案放到这里", "把答案放到這裡"],
  chooseFiles: ["Choose files", "选择文件", "選擇檔案"],
  chooseFolder: ["Choose a folder", "选择文件夹", "選擇資料夾"],
  pasted: ["Pasted", "粘贴", "貼上"],
  tooManyFiles: (most: number) => [
    `That is over ${counted(most, "file")}, so none was read.`,
    `文件超过 ${most} 个，因此都没有读取。`,
    `檔案超過 ${most} 個，因此都沒有讀取。`,
  ],
  noAnswers: ["There were no answers in that.", "里面没有答案。", "裡面沒有答案。"],
  giveTo: ["Give it to them", "归到该生名下", "歸到該生名下"],
  given: (source: string, name: string) => [
    `${source} is now ${name}'s.`,
    `${source} 已归到 ${name} 名下。`,
    `${source} 已歸到 ${name} 名下。`,
  ],
  undo: ["Undo", "撤销", "復原"],
  unpackFirst: [
    "Unpack the archive first, and drop its folder.",
    "请先解压，再放入得到的文件夹。",
    "請先解壓縮，再放入得到的資料夾。",
  ],
  unopened: (path: string) => [
    `${path} could not be opened.`,
    `无法打开 ${path}。`,
    `無法開啟 ${path}。`,
  ],
  unread: (path: string, why: string) => [`${path}: ${why}`, `${path}：${why}`, `${path}：${why}`],
  leaveOut: ["Leave it out", "跳过", "略過"],

  marks: ["Marks", "成绩", "成績"],
  counts: ["How many of each result", "各种结果的人数", "各種結果的人數"],
  saveCsv: ["Export CSV", "导出 CSV", "匯出 CSV"],
  student: ["Student", "学生", "學生"],
  result: ["Result", "结果", "結果"],
  why: ["Why", "原因", "原因"],
  fits: (name: string) => [
    `It fits the maze of ${name}.`,
    `与 ${name} 的迷宫吻合。`,
    `與 ${name} 的迷宮吻合。`,
  ],
  onBoard: ["On the board", "棋盘上显示", "棋盤上顯示"],
  theirAnswer: ["Their answer", "学生的答案", "學生的答案"],
  copyTheirLink: ["Copy their link", "复制该生的链接", "複製該生的連結"],
  whose: ["Handed in by", "提交人", "繳交者"],
  chooseStudent: ["Choose a student", "请选择学生", "請選擇學生"],
  remove: (source: string) => [`Remove ${source}`, `移除 ${source}`, `移除 ${source}`],
  removed: (source: string) => [
    `${source} is removed.`,
    `已移除 ${source}。`,
    `已移除 ${source}。`,
  ],
  printedBy: (source: string) => [`What ${source} printed`, `${source} 的输出`, `${source} 的輸出`],

  programs: (count: number, waiting: number) =>
    waiting > 0
      ? [
          `${counted(waiting, "program")} to run, each on its student's maze.`,
          `有 ${waiting} 个程序待运行，各用该生自己的迷宫。`,
          `有 ${waiting} 個程式待執行，各用該生自己的迷宮。`,
        ]
      : [
          `${counted(count, "program")} marked by what ${count === 1 ? "it" : "they"} printed.`,
          `${count} 个程序已按输出批改。`,
          `${count} 個程式已依輸出批改。`,
        ],
  runPrograms: ["Run", "运行", "執行"],
  runAgain: ["Run again", "重新运行", "重新執行"],
  stop: ["Stop", "停止", "停止"],
  running: (nth: number, count: number) => [
    `Running ${nth} of ${count}…`,
    `正在运行第 ${nth} 个，共 ${count} 个…`,
    `正在執行第 ${nth} 個，共 ${count} 個…`,
  ],
  fetching: (percent: number) => [
    `Fetching the compiler: ${percent}%`,
    `正在下载编译器：${percent}%`,
    `正在下載編譯器：${percent}%`,
  ],
  programInput: ["What the programs read", "程序读入的内容", "程式讀入的內容"],
  programInputHint: [
    "Each gets its maze as it is handed out. If you set another form of input, paste a sample of it.",
    "每个程序读入分发的迷宫文件。如果你规定了别的输入格式，请粘贴一份样例。",
    "每個程式讀入發放的迷宮檔案。如果你規定了別的輸入格式，請貼上一份範例。",
  ],
  sampleInput: ["Sample input", "样例输入", "範例輸入"],
  firstInput: ["The first student's", "第一个学生的输入", "第一個學生的輸入"],
  cannotRun: [
    "Only a C, C++ or Python program in one file runs here. Hand in what it prints.",
    "这里只能运行单个文件的 C、C++ 或 Python 程序。请提交程序的输出。",
    "這裡只能執行單一檔案的 C、C++ 或 Python 程式。請繳交程式的輸出。",
  ],
  noMain: [
    "Nothing in the program calls its function.",
    "程序里没有代码调用它的函数。",
    "程式裡沒有程式碼呼叫它的函式。",
  ],
  throws: [
    "It throws an exception, which C++ cannot catch in the browser.",
    "程序抛出了异常，而浏览器里的 C++ 无法捕获异常。",
    "程式擲出了例外，而瀏覽器裡的 C++ 無法捕捉例外。",
  ],
  noCompilers: [
    "Programs run only on the hosted site, in a recent browser. Here, hand in what they print.",
    "程序只能在网站上用较新的浏览器运行。在这里，请提交程序的输出。",
    "程式只能在網站上用較新的瀏覽器執行。在這裡，請繳交程式的輸出。",
  ],

  myAnswer: ["My answer", "我的答案", "我的答案"],
  myMark: ["My result", "我的结果", "我的結果"],
  aNumber: ["A number", "一个数", "一個數"],
  clickCells: [
    "Click the cells in order, or type them. A second click takes the last one back.",
    "按顺序点击格子，或直接输入。再点一次可撤回最后一格。",
    "依序點選格子，或直接輸入。再點一次可收回最後一格。",
  ],
  checkMine: ["Check my answer", "对答案", "對答案"],
  saveMine: ["Save to hand in", "保存以便提交", "儲存以便繳交"],
  nothingIsSent: [
    "Nothing is sent to your teacher. Save your answer, and hand in that file.",
    "答案不会自动发给老师。请保存答案，再提交那个文件。",
    "答案不會自動傳給老師。請儲存答案，再繳交那個檔案。",
  ],
  copyMaze: ["Copy the maze as text", "复制迷宫文本", "複製迷宮文字"],
  openInPlayground: ["Open in the playground", "在完整页面中打开", "在完整頁面中開啟"],
});
