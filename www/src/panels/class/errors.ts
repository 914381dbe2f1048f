// Why a set cannot be made, or a file of a class cannot be read.

import { wordErrors } from "../../i18n/errors.ts";

type Row = { row: number };

wordErrors({
  "not-a-spreadsheet": [
    "It is neither text nor an .xlsx workbook. Save it as one of those, or as CSV.",
    "它不是文本，也不是 .xlsx 工作簿。请另存为这两种格式之一或 CSV。",
    "它不是文字，也不是 .xlsx 活頁簿。請另存為這兩種格式之一或 CSV。",
  ],
  "bad-workbook": ({ cause }: { cause: string }) => [
    `The workbook cannot be read: ${cause}`,
    `无法读取工作簿：${cause}`,
    `無法讀取活頁簿：${cause}`,
  ],
  "spreadsheet-too-large": ({ megabytes, rows, columns }: Record<string, number>) => [
    `A spreadsheet can have at most ${megabytes} MB, ${rows} rows and ${columns} columns.`,
    `表格最多 ${megabytes} MB、${rows} 行、${columns} 列。`,
    `試算表最多 ${megabytes} MB、${rows} 列、${columns} 欄。`,
  ],
  "several-sheets": ({ names }: { names: string[] }) => [
    `The workbook has several sheets in use: ${names.join(", ")}. Save the one that you mean by itself, or copy its cells and paste them here.`,
    `工作簿里有多张工作表：${names.join("、")}。请单独保存要用的那张，或复制其中的单元格粘贴到这里。`,
    `活頁簿裡有多張工作表：${names.join("、")}。請單獨儲存要用的那張，或複製其中的儲存格貼到這裡。`,
  ],
  "no-students": ["The roster has no names.", "名单里没有姓名。", "名單裡沒有姓名。"],
  "too-many-students": ({ count, most }: { count: number; most: number }) => [
    `A set can have at most ${most} students, and the roster has ${count}.`,
    `一套作业最多 ${most} 名学生，而名单里有 ${count} 名。`,
    `一份作業最多 ${most} 名學生，而名單裡有 ${count} 名。`,
  ],
  "which-name-column": ({ row }: Row) => [
    `Row ${row} has several columns, and nothing says which has the names. Put the heading Name above it.`,
    `第 ${row} 行有多列，看不出哪一列是姓名。请在那一列上方加上标题“姓名”。`,
    `第 ${row} 列有多欄，看不出哪一欄是姓名。請在那一欄上方加上標題「姓名」。`,
  ],
  "no-name": ({ row }: Row) => [
    `Row ${row} has no name.`,
    `第 ${row} 行没有姓名。`,
    `第 ${row} 列沒有姓名。`,
  ],
  "name-too-long": ({ row, most }: Row & { most: number }) => [
    `The name in row ${row} has over ${most} characters.`,
    `第 ${row} 行的姓名超过 ${most} 个字符。`,
    `第 ${row} 列的姓名超過 ${most} 個字元。`,
  ],
  "same-student": ({ name, rows: [first, second] }: { name: string; rows: number[] }) => [
    `Rows ${first} and ${second} both have ${name}. Tell them apart, or add a column headed ID.`,
    `第 ${first} 行和第 ${second} 行都是 ${name}。请加以区分，或增加一列“学号”。`,
    `第 ${first} 列和第 ${second} 列都是 ${name}。請加以區分，或增加一欄「學號」。`,
  ],
  "broken-name": ({ row }: Row) => [
    `Row ${row} has a quotation mark that is never closed, or a line break in a name.`,
    `第 ${row} 行的引号没有闭合，或姓名中有换行。`,
    `第 ${row} 列的引號沒有閉合，或姓名中有換行。`,
  ],
  "no-answer-column": [
    "It has names, but no column of answers.",
    "里面有姓名，但没有答案这一列。",
    "裡面有姓名，但沒有答案這一欄。",
  ],
  "which-answer-column": ["Which column has the answers?", "答案在哪一列？", "答案在哪一欄？"],
  "too-few-mazes": ({ found, wanted, width, height }: Record<string, number>) => [
    `With ${height} rows and ${width} columns, only ${found} of ${wanted} mazes are alike in difficulty and have different answers. Choose another size or question, or make a set for each part of the class.`,
    `在 ${height} 行 ${width} 列的迷宫中，难度相近且答案不同的只找到 ${found} 个，而需要 ${wanted} 个。请换一种大小或题型，或把班级分成几套。`,
    `在 ${height} 列 ${width} 欄的迷宮中，難度相近且答案不同的只找到 ${found} 個，而需要 ${wanted} 個。請換一種大小或題型，或把班級分成幾份。`,
  ],
  "not-an-addition": [
    "That would change the mazes of students who have theirs already. Leave their rows as they are, and add the new ones at the end; or else make a new set for those.",
    "这样会改变已有学生的迷宫。请保持原有各行不变，把新学生加在末尾；或者为他们另出一套。",
    "這樣會改變已有學生的迷宮。請保持原有各列不變，把新學生加在最後；或者為他們另出一份。",
  ],
  "changed-elsewhere": [
    "Another tab has added students meanwhile. Cancel, and add yours again.",
    "另一个标签页刚刚添加了学生。请取消，再重新添加。",
    "另一個分頁剛剛加入了學生。請取消，再重新加入。",
  ],
  "not-a-set": ["It is not a class set.", "这不是班级作业文件。", "這不是班級作業檔案。"],
  "newer-set": [
    "The set was made by a newer Mazewright. Reload the page, or update it.",
    "这套作业来自更新版本的 Mazewright。请重新加载页面或升级。",
    "這份作業來自較新版本的 Mazewright。請重新載入頁面或更新。",
  ],
  "damaged-set": ({ line }: { line: number }) => [
    `Line ${line} of the set is damaged.`,
    `作业文件的第 ${line} 行已损坏。`,
    `作業檔案的第 ${line} 行已損壞。`,
  ],
  "set-cut-short": ["The set is cut short.", "作业文件不完整。", "作業檔案不完整。"],
  "damaged-sheet": [
    "This link to your homework is damaged. Ask your teacher for it again.",
    "这个作业链接已损坏，请向老师重新索取。",
    "這個作業連結已損壞，請向老師重新索取。",
  ],
  "bad-sample": ({ cause }: { cause: string }) => [
    `The mazes cannot be written as the sample is: ${cause}`,
    `无法按样例的格式写出迷宫：${cause}`,
    `無法依範例的格式寫出迷宮：${cause}`,
  ],
});
