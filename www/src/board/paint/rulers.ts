import { coordinates } from "../../state/coordinates.ts";
import { pointedCell, presenting } from "../../state/view.ts";
import { region, rulersWanted } from "../camera.ts";
import type { BoardView } from "../overlays.ts";
import { setFont } from "./text.ts";

const THICKNESS = 20;

/** Row and column numbers along the maze's edges, or along the pane's where those are out of sight. */
export function paintRulers(context: CanvasRenderingContext2D, view: BoardView): void {
  const { scale, palette } = view;
  if (!rulersWanted.value) return;
  const { x, y, width, height } = region.value;
  const { base } = coordinates.value;
  setFont(context, presenting.value && scale > 30 ? 15 : 11);
  const widthOf = (last: number) => context.measureText(String(last - 1 + base)).width + 8;
  const sideWidth = Math.max(widthOf(y + height), THICKNESS);
  const left = Math.max(view.left - sideWidth, 0);
  const top = Math.max(view.top - THICKNESS, 0);

  context.fillStyle = palette.rulerGround;
  if (view.top < THICKNESS) context.fillRect(0, 0, view.width, THICKNESS);
  if (view.left < THICKNESS) context.fillRect(0, 0, sideWidth, view.height);

  const write = (index: number, pointed: boolean, atX: number, atY: number) => {
    context.fillStyle = pointed ? palette.trail : palette.ruler;
    context.fillText(String(index + base), atX, atY);
  };
  const every = [1, 2, 5].find((cells) => cells * scale >= widthOf(x + width)) ?? 10;
  for (let column = x; column < x + width; column++) {
    const [middle] = view.center([column, 0]);
    if ((column + base) % every !== 0 || middle < left + sideWidth) continue;
    write(column, column === pointedCell.value?.[0], middle, top + THICKNESS / 2);
  }
  for (let row = y; row < y + height; row++) {
    const [, middle] = view.center([0, row]);
    if (middle < top + THICKNESS) continue;
    write(row, row === pointedCell.value?.[1], left + sideWidth / 2, middle);
  }
}
