import { counted, formatNumber, messages } from "../../i18n/messages.ts";

export const t = messages({
  index: ["Index", "索引", "索引"],
  building: ["Building the index", "正在建立索引", "正在建立索引"],
  size: (corners: number, edges: number, bytes: string) => [
    `Index of ${counted(corners, "corner")} and ${counted(edges, "edge")}, ${bytes}.`,
    `索引含 ${formatNumber(corners)} 个墙角、${formatNumber(edges)} 条边，共 ${bytes}。`,
    `索引含 ${formatNumber(corners)} 個牆角、${formatNumber(edges)} 條邊，共 ${bytes}。`,
  ],
  drag: [
    "Drag the goal: nothing is rebuilt.",
    "拖动终点试试，无需重建。",
    "拖曳終點試試，不需重建。",
  ],
  zoomIn: ["Zoom in to see the whole graph.", "放大可看到完整的图。", "放大可看到完整的圖。"],
  showGraph: ["Show graph", "显示索引图", "顯示索引圖"],
});
