// Where the panes and their captions lie in a picture.

import { placement, rulersWanted, viewport } from "../../../board/camera.ts";
import { geometry } from "../../../board/geometry.ts";
import { maze } from "../../../state/maze.ts";
import { shownPanes } from "../../../state/settings.ts";
import { hasCaptions } from "./captions.ts";

export interface Size {
  width: number;
  height: number;
}

export interface Box extends Size {
  x: number;
  y: number;
}

/** Lengths are the picture's pixels, except in `crop`. */
export interface Layout extends Size {
  /** The part of the board that is shown, in its CSS pixels. */
  crop: Box;
  /** The picture's pixels to each of those. */
  density: number;
  panes: Box[];
  /** The height of the band over each pane. */
  caption: number;
  captionWidth: number;
}

/** Shares of the room's height. */
const CAPTION = 0.1;
const GAP = 0.025;
/** On a far-off maze, the markers reach this far beyond the edge. */
const MARKER_MARGIN = 9;
const RULER_MARGIN = 22;
const DIGIT_WIDTH = 9;

/** The maze with its rulers, as far as the board has it in sight. */
function cropOfBoard(): Box {
  const { left, top, scale } = placement.value;
  const [across, down] = geometry.value.extent(maze.value);
  const rowNumbers = DIGIT_WIDTH * (String(maze.value.height).length + 1);
  const [beside, above] = rulersWanted.value
    ? [Math.max(RULER_MARGIN, rowNumbers), RULER_MARGIN]
    : [MARKER_MARGIN, MARKER_MARGIN];
  const [x, y] = [Math.max(left - beside, 0), Math.max(top - above, 0)];
  return {
    x,
    y,
    width: Math.min(left + across * scale + MARKER_MARGIN, viewport.value.width) - x,
    height: Math.min(top + down * scale + MARKER_MARGIN, viewport.value.height) - y,
  };
}

/** Whole pixels make every cell the same size. With very few to a cell, that would cost too much. */
function evened(density: number): number {
  const { scale } = placement.value;
  const cell = density * scale;
  return cell < 3 ? density : Math.floor(cell) / scale;
}

/** Makes the panes as large as fits the room, which the picture fills in one direction. */
export function layOut(room: Size): Layout {
  const [crop, count] = [cropOfBoard(), shownPanes.value.length];
  const gap = Math.round(room.height * GAP);
  const arrangements = (count === 4 ? [4, 2] : [count]).map((columns) => {
    const rows = count / columns;
    const caption = hasCaptions() ? Math.round((room.height * CAPTION) / Math.sqrt(rows)) : 0;
    const width = (room.width - gap) / columns - gap;
    const height = (room.height - gap) / rows - gap - caption;
    return { columns, rows, caption, fit: Math.min(width / crop.width, height / crop.height) };
  });
  const { columns, rows, caption, fit } = arrangements.reduce((a, b) => (b.fit > a.fit ? b : a));
  const density = evened(fit);
  const [width, height] = [Math.round(crop.width * density), Math.round(crop.height * density)];
  // A narrow maze still needs room for its caption.
  const widest = Math.floor((room.width - gap) / columns) - gap;
  const slot = Math.max(width, Math.min(caption * 5, widest));
  const panes = shownPanes.value.map((_, pane) => ({
    x: gap + (pane % columns) * (slot + gap) + Math.floor((slot - width) / 2),
    y: gap + caption + Math.floor(pane / columns) * (caption + height + gap),
    width,
    height,
  }));
  return {
    width: gap + columns * (slot + gap),
    height: gap + rows * (caption + height + gap),
    crop,
    density,
    panes,
    caption,
    captionWidth: slot,
  };
}
