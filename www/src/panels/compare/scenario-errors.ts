import { wordErrors } from "../../i18n/errors.ts";
import { formatNumber } from "../../i18n/messages.ts";

type Size = [width: number, height: number];

wordErrors({
  "scenario-empty": [
    "The scenario has no queries.",
    "场景文件中没有查询。",
    "場景檔案中沒有查詢。",
  ],
  "scenario-too-long": ({ limit }: { limit: number }) => [
    `The scenario has over ${formatNumber(limit)} queries.`,
    `场景文件中的查询超过 ${formatNumber(limit)} 次。`,
    `場景檔案中的查詢超過 ${formatNumber(limit)} 次。`,
  ],
  "scenario-row": ({ line }: { line: number }) => [
    `Line ${line} is not a scenario row, which has 9 fields with tabs or spaces between: bucket, map, width, height, start x, start y, goal x, goal y, length.`,
    `第 ${line} 行不是查询。每行应有 9 项，用制表符或空格分隔：分组、地图、宽、高、起点 x、起点 y、终点 x、终点 y、长度。`,
    `第 ${line} 行不是查詢。每行應有 9 項，以定位字元或空格分隔：分組、地圖、寬、高、起點 x、起點 y、終點 x、終點 y、長度。`,
  ],
  "scenario-number": ({ line, field, text }: { line: number; field: string; text: string }) => [
    `Line ${line}: the ${field} must be a plain number from 0, not “${text}”.`,
    `第 ${line} 行：“${text}”应当是不小于 0 的普通数字。`,
    `第 ${line} 行：「${text}」應該是不小於 0 的一般數字。`,
  ],
  "scenario-size": ({ map, wanted, found }: { map: string; wanted: Size; found: Size }) => [
    `The scenario is for “${map}”, which is ${wanted.join("×")}, and this maze is ${found.join("×")}. Open that map, then choose the scenario again.`,
    `该场景对应“${map}”（${wanted.join("×")}），而当前迷宫是 ${found.join("×")}。请先打开那张地图，再重新选择场景文件。`,
    `該場景對應「${map}」（${wanted.join("×")}），而目前迷宮是 ${found.join("×")}。請先開啟那張地圖，再重新選擇場景檔案。`,
  ],
  "scenario-other-map": ({ map }: { map: string }) => [
    `The scenario is for “${map}”, and this map has another name. If it is the same map, choose the scenario file here.`,
    `该场景对应“${map}”，与当前地图的名称不同。如果确实是同一张地图，请在这里选择场景文件。`,
    `該場景對應「${map}」，與目前地圖的名稱不同。如果確實是同一張地圖，請在這裡選擇場景檔案。`,
  ],
  "scenario-several-maps": ({ first, second }: { first: string; second: string }) => [
    `The scenario covers both “${first}” and “${second}”. Drop it on the page together with one of them.`,
    `该场景同时涉及“${first}”和“${second}”。请把它和其中一张地图一起拖到页面上。`,
    `該場景同時涉及「${first}」和「${second}」。請把它和其中一張地圖一起拖到頁面上。`,
  ],
});
