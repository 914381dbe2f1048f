import { messages } from "../i18n/messages.ts";

export const t = messages({
  tools: ["Drawing tools", "绘制工具", "繪製工具"],
  wall: ["Wall", "墙", "牆"],
  erase: ["Erase", "擦除", "擦除"],
  weight: ["Mud", "泥地", "泥地"],
  line: ["Line", "直线", "直線"],
  rectangle: ["Box", "矩形", "矩形"],
  start: ["Start", "起点", "起點"],
  goal: ["Goal", "终点", "終點"],
  pan: ["Pan", "平移", "平移"],
  undo: ["Undo", "撤销", "復原"],
  redo: ["Redo", "重做", "重做"],
  fit: ["Fit the maze", "适应窗口", "符合視窗"],
  zoomIn: ["Zoom in", "放大", "放大"],
  zoomOut: ["Zoom out", "缩小", "縮小"],
  more: ["More tools", "更多工具", "更多工具"],
  resize: ["Resize…", "调整大小…", "調整大小…"],
  clear: ["Clear walls and mud", "清除墙和泥地", "清除牆和泥地"],
  cost: ["Cost to enter", "进入代价", "進入成本"],
  brush: ["Brush size", "画笔大小", "筆刷大小"],
  material: ["Draw with", "绘制内容", "繪製內容"],
  filled: ["Filled", "实心", "實心"],
  goalAction: ["A click", "点击时", "點選時"],
  moveGoal: ["Move the goal", "移动终点", "移動終點"],
  addGoal: ["Add or remove goals", "添加或删除终点", "新增或刪除終點"],
  cancel: ["Cancel", "取消", "取消"],
});

export const tips = messages({
  wall: [
    "Click or drag to add and remove walls",
    "点击或拖动以添加、移除墙",
    "點選或拖曳以新增、移除牆",
  ],
  erase: ["Erase walls and mud", "擦除墙和泥地", "擦除牆和泥地"],
  weight: [
    "Paint cells that cost more to enter",
    "涂出进入代价更高的格子",
    "塗出進入成本更高的格子",
  ],
  line: ["Drag a straight line", "拖出一条直线", "拖出一條直線"],
  rectangle: ["Drag a rectangle", "拖出一个矩形", "拖出一個矩形"],
  start: ["Place the start", "放置起点", "放置起點"],
  goal: ["Place one goal or several", "放置一个或多个终点", "放置一個或多個終點"],
  pan: ["Drag to move the view", "拖动以移动视图", "拖曳以移動畫面"],
});
