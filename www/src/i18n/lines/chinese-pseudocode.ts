// Fetched only when a reader of Chinese meets a line that the first view lacks.

import { OPENING_PSEUDOCODE, type Translations } from "./opening-pseudocode.ts";

/** Each line of the catalogue's pseudocode. A test finds any that is missing. */
export const CHINESE_PSEUDOCODE: Translations = {
  ...OPENING_PSEUDOCODE,

  // Searches on a stack
  "if cell is goal: count the path": ["若当前格是终点：路径数加 1", "若目前格是終點：路徑數加 1"],
  "else for each direction after di": ["否则对 di 之后的每个方向", "否則對 di 之後的每個方向"],
  "if count = 0: return no path": [
    "若路径数 = 0：返回“没有路径”",
    "若路徑數 = 0：回傳「沒有路徑」",
  ],
  "return count, shortest path": ["返回路径数和最短路径", "回傳路徑數和最短路徑"],
  "def visit(cell, n): num[cell] ← n": [
    "定义 visit(当前格, n)：num[当前格] ← n",
    "定義 visit(目前格, n)：num[目前格] ← n",
  ],
  "if cell is goal: stop with path": [
    "若当前格是终点：得到路径，结束",
    "若目前格是終點：得到路徑，結束",
  ],
  "for each direction": ["对每个方向", "對每個方向"],
  "if next has a num: skip": ["若邻格已有 num：跳过", "若鄰格已有 num：略過"],
  "visit(next, n + 1)": ["visit(邻格, n + 1)", "visit(鄰格, n + 1)"],
  "return; num[cell] stays": ["返回；num[当前格] 保留", "返回；num[目前格] 保留"],
  "visit(start, 1)": ["visit(起点, 1)", "visit(起點, 1)"],
  "if cell is goal: record path": ["若当前格是终点：记下路径", "若目前格是終點：記下路徑"],
  "else for each direction": ["否则对每个方向", "否則對每個方向"],
  "if no num: visit(next, n + 1)": [
    "若没有 num：visit(邻格, n + 1)",
    "若沒有 num：visit(鄰格, n + 1)",
  ],
  "else if num ≤ n + 1: skip": ["否则若 num ≤ n + 1：跳过", "否則若 num ≤ n + 1：略過"],
  "else visit(next, n + 1) again": ["否则再次 visit(邻格, n + 1)", "否則再次 visit(鄰格, n + 1)"],
  "if none recorded: return no path": [
    "若一条也没记下：返回“没有路径”",
    "若一條也沒記下：回傳「沒有路徑」",
  ],
  "return the best path": ["返回最好的路径", "回傳最好的路徑"],
  "limit ← h(start); push start": ["上限 ← h(起点)；起点入栈", "上限 ← h(起點)；推入起點"],
  loop: ["循环", "重複執行"],
  "for each legal move after di": ["对 di 之后的每种合法走法", "對 di 之後的每種合法走法"],
  "if g + h > limit: refuse it": ["若 g + h > 上限：拒绝它", "若 g + h > 上限：拒絕它"],
  "if the stack is empty": ["若栈为空", "若堆疊為空"],
  "if none refused: return no path": ["若从未拒绝：返回“没有路径”", "若從未拒絕：回傳「沒有路徑」"],
  "raise limit; push start": ["提高上限；起点入栈", "提高上限；推入起點"],
  "limit ← 0; push start; mark it": ["上限 ← 0；起点入栈；标记它", "上限 ← 0；推入起點；標記它"],
  "if depth = limit: cut off": ["若深度 = 上限：截断", "若深度 = 上限：截斷"],
  "if none cut off: return no path": ["若从未截断：返回“没有路径”", "若從未截斷：回傳「沒有路徑」"],
  "limit ← limit + 1; push start": ["上限 ← 上限 + 1；起点入栈", "上限 ← 上限 + 1；推入起點"],
  "mark start; push (start, 0)": ["标记起点；(起点, 0) 入栈", "標記起點；推入 (起點, 0)"],
  "push (start, 0)": ["(起点, 0) 入栈", "推入 (起點, 0)"],
  "(cell, n) ← pop": ["(当前格, n) ← 出栈", "(目前格, n) ← 彈出"],
  "mark next; push (next, n + 1)": ["标记邻格；(邻格, n + 1) 入栈", "標記鄰格；推入 (鄰格, n + 1)"],
  "push (next, n + 1)": ["(邻格, n + 1) 入栈", "推入 (鄰格, n + 1)"],
  "path ← [start]": ["路径 ← [起点]", "路徑 ← [起點]"],
  "if here is goal: return path": ["若此处是终点：返回路径", "若此處是終點：回傳路徑"],
  "if no wall met yet: go straight": ["若还没碰到墙：直走", "若還沒碰到牆：直走"],
  "else try hand side, ahead, other, back": [
    "否则依次试扶墙侧、前方、另一侧、后方",
    "否則依序試扶牆側、前方、另一側、後方",
  ],
  "if moved so before: give up": ["若曾这样走过：放弃", "若曾這樣走過：放棄"],
  "move to next; break": ["走到邻格；跳出", "走到鄰格；跳出"],
  "if back on the path: cut the loop": ["若回到了路径上：剪掉这一圈", "若回到了路徑上：剪掉這一圈"],

  // Searches on a queue or a list
  "mark start; enqueue (start, 0)": ["标记起点；(起点, 0) 入队", "標記起點；(起點, 0) 加入佇列"],
  "enqueue (start, 0)": ["(起点, 0) 入队", "(起點, 0) 加入佇列"],
  "while the queue is not empty": ["当队列不为空时", "當佇列不為空時"],
  "(cell, n) ← dequeue": ["(当前格, n) ← 出队", "(目前格, n) ← 從佇列取出"],
  "if cell is marked: skip": ["若当前格已标记：跳过", "若目前格已標記：略過"],
  "mark cell": ["标记当前格", "標記目前格"],
  "if cell is goal: return path": ["若当前格是终点：返回路径", "若目前格是終點：回傳路徑"],
  "mark next; enqueue (next, n + 1)": [
    "标记邻格；(邻格, n + 1) 入队",
    "標記鄰格；(鄰格, n + 1) 加入佇列",
  ],
  "enqueue (next, n + 1)": ["(邻格, n + 1) 入队", "(鄰格, n + 1) 加入佇列"],
  "enqueue (start, 0) and (goal, 0)": [
    "(起点, 0) 和 (终点, 0) 入队",
    "(起點, 0) 和 (終點, 0) 加入佇列",
  ],
  "while this side's queue is not empty": ["当这一端的队列不为空时", "當這一端的佇列不為空時"],
  "if start is goal: return path": ["若起点就是终点：返回路径", "若起點就是終點：回傳路徑"],
  "for each open neighbour next": ["对每个可走的邻格", "對每個可走的鄰格"],
  "if this side has next: skip": ["若这一端到过邻格：跳过", "若這一端到過鄰格：略過"],
  "if the other has it: return path": ["若另一端到过它：返回路径", "若另一端到過它：回傳路徑"],
  "if the layer is done: switch sides": [
    "若这一层已处理完：换另一端",
    "若這一層已處理完：換另一端",
  ],
  "for each row: enqueue its dead ends": [
    "对每一行：其中的死胡同入队",
    "對每一列：其中的死路加入佇列",
  ],
  "cell ← dequeue; fill it": ["当前格 ← 出队；填掉它", "目前格 ← 從佇列取出；填掉它"],
  "if that makes a dead end: enqueue": ["若因此出现死胡同：入队", "若因此出現死路：加入佇列"],
  "for each unfilled neighbour next": ["对每个未填掉的邻格", "對每個未填掉的鄰格"],
  "g[start] ← 0; enqueue; best ← ∞": [
    "g[起点] ← 0；入队；最优 ← ∞",
    "g[起點] ← 0；加入佇列；最佳 ← ∞",
  ],
  "repeat rounds while a cost fell": ["只要有代价降低，就再来一轮", "只要有成本降低，就再來一輪"],
  "for each cell queued last round": ["对上一轮入队的每个格子", "對上一輪加入佇列的每個格子"],
  "if g[cell] ≥ best: prune": ["若 g[当前格] ≥ 最优：剪枝", "若 g[目前格] ≥ 最佳：剪枝"],
  "else if cell is goal: best ← g": [
    "否则若当前格是终点：最优 ← g",
    "否則若目前格是終點：最佳 ← g",
  ],
  "else for each open neighbour next": ["否则对每个可走的邻格", "否則對每個可走的鄰格"],
  "if g[cell] + cost ≥ g[next]: skip": [
    "若 g[当前格] + 代价 ≥ g[邻格]：跳过",
    "若 g[目前格] + 成本 ≥ g[鄰格]：略過",
  ],
  "g[next] ← g[cell] + cost; enqueue": [
    "g[邻格] ← g[当前格] + 代价；入队",
    "g[鄰格] ← g[目前格] + 成本；加入佇列",
  ],
  "if best = ∞: return no path": ["若最优 = ∞：返回“没有路径”", "若最佳 = ∞：回傳「沒有路徑」"],
  "now ← [start]; limit ← h(start)": [
    "本轮 ← [起点]；上限 ← h(起点)",
    "本輪 ← [起點]；上限 ← h(起點)",
  ],
  "while now or later has a cell": ["当本轮或下轮还有格子时", "當本輪或下輪還有格子時"],
  "if now is empty: swap; raise limit": [
    "若本轮为空：两表互换；提高上限",
    "若本輪為空：兩者互換；提高上限",
  ],
  "if first f > limit: move it to later": [
    "若第一格的 f > 上限：移到下轮",
    "若第一格的 f > 上限：移到下輪",
  ],
  "else cell ← take first of now": ["否则当前格 ← 取出本轮第一格", "否則目前格 ← 取出本輪第一格"],
  "set g[next]; put it first in now": ["更新 g[邻格]；放到本轮最前", "更新 g[鄰格]；放到本輪最前"],

  // Searches on a heap
  "g[start] ← 0; push start": ["g[起点] ← 0；起点入堆", "g[起點] ← 0；起點加入堆積"],
  "while the heap is not empty": ["当堆不为空时", "當堆積不為空時"],
  "cell ← pop least g; settle it": [
    "当前格 ← 取出 g 最小的；确定它",
    "目前格 ← 取出 g 最小的；確定它",
  ],
  "cell ← pop least g + h; settle it": [
    "当前格 ← 取出 g + h 最小的；确定它",
    "目前格 ← 取出 g + h 最小的；確定它",
  ],
  "cell ← pop least h; settle it": [
    "当前格 ← 取出 h 最小的；确定它",
    "目前格 ← 取出 h 最小的；確定它",
  ],
  "if settled or no cheaper: skip": ["若已确定或并不更省：跳过", "若已確定或並不更省：略過"],
  "g[next] ← g[cell] + cost; push next": [
    "g[邻格] ← g[当前格] + 代价；入堆",
    "g[鄰格] ← g[目前格] + 成本；加入堆積",
  ],
  "push start; push goal; best ← ∞": ["起点、终点入堆；最优 ← ∞", "起點、終點加入堆積；最佳 ← ∞"],
  "while this side's heap is not empty": ["当这一端的堆不为空时", "當這一端的堆積不為空時"],
  "if g + h ≥ best: break": ["若 g + h ≥ 最优：跳出", "若 g + h ≥ 最佳：跳出"],
  "if g + other's bound ≥ best: prune": [
    "若 g + 另一端的下界 ≥ 最优：剪枝",
    "若 g + 另一端的下界 ≥ 最佳：剪枝",
  ],
  "if g + other's g < best: keep it": [
    "若 g + 另一端的 g < 最优：记下",
    "若 g + 另一端的 g < 最佳：記下",
  ],
  "switch sides": ["换另一端", "換另一端"],
  "scan each way not pruned, branching": [
    "扫描每个未剪枝的方向及其分支",
    "掃描每個未剪枝的方向及其分支",
  ],
  "at a wall: nothing to push": ["碰到墙：不入堆", "碰到牆：不加入堆積"],
  "at a jump point or goal": ["遇到跳点或终点时", "遇到跳點或終點時"],
  "if no cheaper than its g: skip": ["若不比它的 g 更省：跳过", "若不比它的 g 更省：略過"],
  "record its g; push it": ["记下它的 g；入堆", "記下它的 g；加入堆積"],
  "far off course: push; go on later": [
    "偏离太远：入堆；以后再继续",
    "偏離太遠：加入堆積；之後再繼續",
  ],
  "if parent sees next: go straight": [
    "若父节点看得见邻格：直线连过去",
    "若父節點看得見鄰格：直線連過去",
  ],
  "else go by way of cell": ["否则经过当前格", "否則經過目前格"],
  "but skip if settled or no cheaper": ["但若已确定或并不更省就跳过", "但若已確定或並不更省就略過"],
  "rhs[goal] ← 0; push goal": ["rhs[终点] ← 0；终点入堆", "rhs[終點] ← 0；終點加入堆積"],
  "while start's g could change": ["当起点的 g 还可能改变时", "當起點的 g 還可能改變時"],
  "cell ← pop least min(g, rhs) + h": [
    "当前格 ← 取出 min(g, rhs) + h 最小的",
    "目前格 ← 取出 min(g, rhs) + h 最小的",
  ],
  "if g > rhs: g ← rhs; for each next": [
    "若 g > rhs：g ← rhs；对每个邻格",
    "若 g > rhs：g ← rhs；對每個鄰格",
  ],
  "if g + cost ≥ rhs[next]: skip": [
    "若 g + 代价 ≥ rhs[邻格]：跳过",
    "若 g + 成本 ≥ rhs[鄰格]：略過",
  ],
  "rhs[next] ← g + cost; push next": [
    "rhs[邻格] ← g + 代价；入堆",
    "rhs[鄰格] ← g + 成本；加入堆積",
  ],
  "else (after an edit): g ← ∞": ["否则（迷宫改动后）：g ← ∞", "否則（迷宮改動後）：g ← ∞"],
  "redo each rhs that relied on cell": ["重算每个依赖当前格的 rhs", "重算每個依賴目前格的 rhs"],
  "if g[start] = ∞: return no path": [
    "若 g[起点] = ∞：返回“没有路径”",
    "若 g[起點] = ∞：回傳「沒有路徑」",
  ],
  "follow least cost + g to the goal": [
    "每步选代价 + g 最小的，走到终点",
    "每步選成本 + g 最小的，走到終點",
  ],

  // A query on the index
  "push start": ["起点入堆", "起點加入堆積"],
  "if start sees goal: return path": ["若起点看得见终点：返回路径", "若起點看得見終點：回傳路徑"],
  "for end in start, goal": ["对起点和终点这两端", "對起點和終點這兩端"],
  "push the corners that end sees": ["这一端看得见的墙角入堆", "這一端看得見的牆角加入堆積"],
  "corner ← pop the lowest": ["墙角 ← 取出层级最低的", "牆角 ← 取出層級最低的"],
  "if it has hubs: read them": ["若它有枢纽：读取它们", "若它有樞紐：讀取它們"],
  "else: push those above it": ["否则：比它高层的墙角入堆", "否則：比它高層的牆角加入堆積"],
  "cross any core with A*": ["若有核心，用 A* 穿过", "若有核心，用 A* 穿過"],
  "if the sides met: unpack": ["若两端会合：展开捷径", "若兩端會合：展開捷徑"],
};
