/** By the English line, without its indent. */
export type Translations = Record<string, [simplified: string, traditional: string]>;

/** The lines of the algorithm that the page opens on. */
export const OPENING_PSEUDOCODE: Translations = {
  "push start; mark it": ["起点入栈；标记它", "推入起點；標記它"],
  "while the stack is not empty": ["当栈不为空时", "當堆疊不為空時"],
  "(cell, di) ← top of stack": ["(当前格, di) ← 栈顶", "(目前格, di) ← 堆疊頂端"],
  "if cell is goal: return stack": ["若当前格是终点：返回栈", "若目前格是終點：回傳堆疊"],
  "for each direction after di": ["对 di 之后的每个方向", "對 di 之後的每個方向"],
  "if next is a wall: skip": ["若邻格是墙：跳过", "若鄰格是牆：略過"],
  "if next is marked: skip": ["若邻格已标记：跳过", "若鄰格已標記：略過"],
  "save di; push next; mark it; break": [
    "记下 di；邻格入栈并标记；跳出",
    "記下 di；推入鄰格並標記；跳出",
  ],
  "if none was pushed: pop; unmark": ["若没有入栈：出栈；取消标记", "若沒有推入：彈出；取消標記"],
  "return no path": ["返回“没有路径”", "回傳「沒有路徑」"],
};
