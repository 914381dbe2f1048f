import { counted, formatNumber, messages } from "../../i18n/messages.ts";

export const t = messages({
  index: ["Index", "索引", "索引"],
  building: ["Building the index", "正在建立索引", "正在建立索引"],
  cannot: (rule: string) => [
    `There is no index: it is for a plain grid, and cannot handle ${rule}.`,
    `没有建立索引：索引只适用于普通网格，不支持${rule}。`,
    `沒有建立索引：索引只適用於普通網格，不支援${rule}。`,
  ],
  size: (corners: number, edges: number, bytes: string) => [
    `Index of ${counted(corners, "corner")} and ${counted(edges, "edge")}, ${bytes}.`,
    `索引含 ${formatNumber(corners)} 个墙角、${formatNumber(edges)} 条边，共 ${bytes}。`,
    `索引含 ${formatNumber(corners)} 個牆角、${formatNumber(edges)} 條邊，共 ${bytes}。`,
  ],
  landmarks: (count: number, bytes: string) => [
    `Index of ${counted(count, "landmark")}, ${bytes}. The costs to them guide the search.`,
    `索引含 ${formatNumber(count)} 个地标，共 ${bytes}。各格到地标的代价为搜索指路。`,
    `索引含 ${formatNumber(count)} 個地標，共 ${bytes}。各格到地標的成本為搜尋指路。`,
  ],
  drag: [
    "Drag the goal: nothing is rebuilt.",
    "拖动终点试试，无需重建。",
    "拖曳終點試試，不需重建。",
  ],
  zoomIn: ["Zoom in to see the whole graph.", "放大可看到完整的图。", "放大可看到完整的圖。"],
  showGraph: ["Show graph", "显示索引图", "顯示索引圖"],
  showLandmarks: ["Show landmarks", "显示地标", "顯示地標"],
});
