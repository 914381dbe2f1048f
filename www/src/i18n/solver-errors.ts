import type { Algorithm } from "mazewright/manual";
import { type Cell, formatCell } from "../state/coordinates.ts";
import {
  MAX_DIAGONAL_COST,
  MAX_HEURISTIC_WEIGHT,
  MAX_SIDE,
  MIN_DIAGONAL_COST,
} from "../state/limits.ts";
import { algorithmName } from "./algorithms.ts";
import { wordErrors } from "./errors.ts";
import { formatNumber } from "./messages.ts";

interface Size {
  width: number;
  height: number;
}

const limit = formatNumber(MAX_SIDE);

wordErrors({
  size: ({ width, height }: Size) => [
    `A maze has 1 to ${limit} cells a side, not ${width}×${height}.`,
    `迷宫每边可有 1 到 ${limit} 格，不能是 ${width}×${height}。`,
    `迷宮每邊可有 1 到 ${limit} 格，不能是 ${width}×${height}。`,
  ],
  "cell-count": ({ width, height, found }: Size & { found: number }) => [
    `A ${width}×${height} maze needs ${width * height} cells, not ${found}.`,
    `${width}×${height} 的迷宫需要 ${width * height} 个格子，而不是 ${found} 个。`,
    `${width}×${height} 的迷宮需要 ${width * height} 個格子，而不是 ${found} 個。`,
  ],
  outside: ({ point, width, height }: Size & { point: Cell }) => [
    `${formatCell(point)} is outside the ${width}×${height} maze.`,
    `${formatCell(point)} 在 ${width}×${height} 的迷宫之外。`,
    `${formatCell(point)} 在 ${width}×${height} 的迷宮之外。`,
  ],
  blocked: ({ point, size }: { point: Cell; size?: number }) => {
    const [cell, unit] = [formatCell(point), `${size}×${size}`];
    return size
      ? [
          `A ${unit} unit does not fit at ${cell}.`,
          `${cell} 放不下 ${unit} 的单位。`,
          `${cell} 放不下 ${unit} 的單位。`,
        ]
      : [`${cell} is a wall.`, `${cell} 是墙。`, `${cell} 是牆。`];
  },
  "out-of-memory": ["There is not enough memory.", "内存不足。", "記憶體不足。"],
  "no-goal": ["A search needs a goal.", "搜索需要一个终点。", "搜尋需要一個終點。"],
  "unknown-name": ({ name, known }: { name: string; known: string[] }) => [
    `“${name}” is unknown. Choose from ${known.join(", ")}.`,
    `无法识别“${name}”。可选：${known.join("、")}。`,
    `無法辨識「${name}」。可選：${known.join("、")}。`,
  ],
  order: ({ order }: { order: string }) => [
    `The direction order “${order}” must have each of U, R, D and L once, or each of the eight compass points.`,
    `方向顺序“${order}”必须恰好包含 U、R、D、L 各一次，或八个方位各一次。`,
    `方向順序「${order}」必須恰好包含 U、R、D、L 各一次，或八個方位各一次。`,
  ],
  "heuristic-weight": [
    `The heuristic weight must be from 0 to ${MAX_HEURISTIC_WEIGHT}.`,
    `启发函数的权重必须在 0 到 ${MAX_HEURISTIC_WEIGHT} 之间。`,
    `啟發函數的權重必須在 0 到 ${MAX_HEURISTIC_WEIGHT} 之間。`,
  ],
  "diagonal-cost": [
    `A diagonal must cost from ${MIN_DIAGONAL_COST} to ${MAX_DIAGONAL_COST}.`,
    `斜走代价必须在 ${MIN_DIAGONAL_COST} 到 ${MAX_DIAGONAL_COST} 之间。`,
    `斜走成本必須在 ${MIN_DIAGONAL_COST} 到 ${MAX_DIAGONAL_COST} 之間。`,
  ],
  "needs-true-diagonal": ({ algorithm }: { algorithm: Algorithm }) => [
    `${algorithmName(algorithm)} measures true lengths, so a diagonal must cost √2.`,
    `${algorithmName(algorithm)}按真实长度计算，因此斜走代价必须是 √2。`,
    `${algorithmName(algorithm)}依真實長度計算，因此斜走成本必須是 √2。`,
  ],
  "needs-four-moves": ({ algorithm }: { algorithm: Algorithm }) => [
    `${algorithmName(algorithm)} moves in 4 directions only.`,
    `${algorithmName(algorithm)}只能沿 4 个方向移动。`,
    `${algorithmName(algorithm)}只能沿 4 個方向移動。`,
  ],
  "needs-unweighted": ({ algorithm }: { algorithm: Algorithm }) => [
    `${algorithmName(algorithm)} relies on all open cells costing the same, and this maze has weights.`,
    `${algorithmName(algorithm)}要求所有通路格的代价相同，而这个迷宫带有权重。`,
    `${algorithmName(algorithm)}要求所有通路格的成本相同，而這個迷宮帶有權重。`,
  ],
  "too-many-corners": ({ limit }: { limit: number }) => [
    `An index takes at most ${formatNumber(limit)} wall corners, and this maze has more.`,
    `索引最多容纳 ${formatNumber(limit)} 个墙角，这个迷宫超出了上限。`,
    `索引最多容納 ${formatNumber(limit)} 個牆角，這個迷宮超出了上限。`,
  ],
  "too-many-cells": ({ limit }: { limit: number }) => [
    `With weights an index takes at most ${formatNumber(limit)} open cells, and this maze has more.`,
    `带权重时，索引最多容纳 ${formatNumber(limit)} 个可走的格子，这个迷宫超出了上限。`,
    `帶權重時，索引最多容納 ${formatNumber(limit)} 個可走的格子，這個迷宮超出了上限。`,
  ],
  "too-many-edges": ({ limit }: { limit: number }) => [
    `An index takes at most ${formatNumber(limit)} lines of sight between corners, and this maze has more.`,
    `索引最多容纳 ${formatNumber(limit)} 条墙角间的视线，这个迷宫超出了上限。`,
    `索引最多容納 ${formatNumber(limit)} 條牆角間的視線，這個迷宮超出了上限。`,
  ],
  "stale-index": [
    "The maze has changed since this index was built.",
    "索引建立后迷宫已被修改。",
    "索引建立後迷宮已被修改。",
  ],
  "grid-changed": [
    "The maze has changed since this search began.",
    "搜索开始后迷宫已被修改。",
    "搜尋開始後迷宮已被修改。",
  ],
});
