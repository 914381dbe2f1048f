import type { PaneLayers } from "mazewright/manual";
import { geometry } from "../../board/geometry.ts";
import type { BoardView, Paint } from "../../board/overlays.ts";
import { lineWidth, strokeCells } from "../../board/paint/lines.ts";
import { markerRadius } from "../../board/paint/markers.ts";
import { newShape } from "../../board/paint/shape.ts";
import { setFont } from "../../board/paint/text.ts";
import { clamp } from "../../engine/index.ts";
import { engine } from "../../state/engine.ts";
import { maze } from "../../state/maze.ts";
import { pickedPath } from "../../state/view.ts";

/** More states than this are written as a number. */
const MOST_DOTS = 4;
/** In smaller cells a single dot stands for them all, and in the smallest none. */
export const COUNTING_SCALE = 26;
const MARKING_SCALE = 6;
const FAINT = 0.35;

const layersOf = (view: BoardView): PaneLayers | undefined =>
  engine.frame.value?.panes[view.pane]?.layers;

/** The parts of the path and of the stack that lie in layers which are not on show. */
export const paintElsewhere: Paint = (context, view) => {
  const layers = layersOf(view);
  if (!layers || pickedPath.value?.pane === view.pane) return;
  const width = lineWidth(view.scale) * 0.5;
  context.globalAlpha = FAINT;
  strokeCells(context, view, layers.elsewhere, view.palette.path, width);
  strokeCells(context, view, layers.trailElsewhere, view.palette.trail, width);
};

/** A dot for each state of a cell that has several: hollow while it waits. */
export const paintRepeats: Paint = (context, view) => {
  const [{ scale, palette }, repeats] = [view, layersOf(view)?.repeats ?? []];
  if (scale < MARKING_SCALE) return;
  const radius = clamp(scale * 0.04, 1.25, 3.5);
  const drop = scale < COUNTING_SCALE || geometry.value.hex ? 0.35 : 0.39;
  const [full, hollow] = [newShape(), newShape()];
  const dot = (path: Path2D, x: number, y: number) => {
    path.moveTo(x + radius, y);
    path.arc(x, y, radius, 0, 2 * Math.PI);
  };
  setFont(context, clamp(scale * 0.16, 9, 16), 700);
  context.fillStyle = context.strokeStyle = palette.trail;
  for (let at = 0; at < repeats.length; at += 4) {
    const [column, row, states, waiting] = repeats.slice(at, at + 4);
    const [x, middle] = view.center([column, row]);
    const y = middle + scale * drop;
    if (scale < COUNTING_SCALE) dot(full, x, y);
    else if (states > MOST_DOTS) context.fillText(`•${states}`, x, y - radius / 2, scale * 0.4);
    else {
      for (let place = 0; place < states; place++) {
        const across = (place - (states - 1) / 2) * radius * 3;
        dot(place < states - waiting ? full : hollow, x + across, y);
      }
    }
  }
  context.globalAlpha = scale < COUNTING_SCALE ? FAINT : 1;
  context.fill(full);
  context.fillStyle = palette.outline;
  context.fill(hollow);
  context.lineWidth = clamp(radius * 0.45, 0.75, 1.5);
  context.stroke(full);
  context.stroke(hollow);
};

/** Where all goals must be visited, the numbers by which states name them. */
export const paintGoalNumbers: Paint = (context, view) => {
  if (layersOf(view)?.first.visited === undefined) return;
  const goals = new Map(maze.value.goals.map((goal) => [goal.join(), goal]));
  const inReadingOrder = [...goals.values()].sort((a, b) => a[1] - b[1] || a[0] - b[0]);
  const reach = markerRadius(view.scale);
  const radius = clamp(reach * 0.5, 6.5, 12);
  setFont(context, radius * 1.3, 700);
  context.lineWidth = 1.5;
  context.strokeStyle = view.palette.goal;
  for (const [place, goal] of inReadingOrder.entries()) {
    const [x, y] = view.center(goal);
    context.beginPath();
    context.arc(x + reach, y - reach, radius, 0, 2 * Math.PI);
    context.fillStyle = view.palette.outline;
    context.fill();
    context.stroke();
    context.fillStyle = view.palette.ink;
    context.fillText(String(place + 1), x + reach, y - reach + 0.5);
  }
};
