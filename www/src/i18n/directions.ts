import type { Direction } from "mazewright/manual";
import type { Cell } from "../state/coordinates.ts";
import { messages } from "./messages.ts";

/** In lower case, for the middle of a sentence. */
export const directionNames: Record<Direction, string> = messages({
  up: ["up", "上", "上"],
  right: ["right", "右", "右"],
  down: ["down", "下", "下"],
  left: ["left", "左", "左"],
  "up-right": ["up-right", "右上", "右上"],
  "down-right": ["down-right", "右下", "右下"],
  "down-left": ["down-left", "左下", "左下"],
  "up-left": ["up-left", "左上", "左上"],
});

export const DIRECTION_STEPS: Record<Direction, Cell> = {
  up: [0, -1],
  right: [1, 0],
  down: [0, 1],
  left: [-1, 0],
  "up-right": [1, -1],
  "down-right": [1, 1],
  "down-left": [-1, 1],
  "up-left": [-1, -1],
};
