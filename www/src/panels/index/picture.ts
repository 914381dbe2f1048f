import type { IndexGraph } from "mazewright/manual";
import type { BoardView } from "../../board/overlays.ts";

/** This share of the corners, the most important, are drawn larger. */
const TOP_SHARE = 0.1;

/** Draws a graph from a picture kept ready: thousands of lines are too slow for every frame. */
export class GraphPicture {
  readonly #canvas = document.createElement("canvas");
  #painted: { graph: IndexGraph; view: BoardView } | undefined;

  draw(context: CanvasRenderingContext2D, view: BoardView, graph: IndexGraph): void {
    if (view.picture) {
      paint(context, view, graph);
      return;
    }
    if (this.#painted?.graph !== graph || this.#painted.view.palette !== view.palette) {
      this.#painted = { graph, view };
      Object.assign(this.#canvas, { width: context.canvas.width, height: context.canvas.height });
      const own = this.#canvas.getContext("2d") as CanvasRenderingContext2D;
      own.setTransform(context.getTransform());
      paint(own, view, graph);
    }
    const then = this.#painted.view;
    const zoom = view.scale / then.scale;
    const [left, top] = [view.left - then.left * zoom, view.top - then.top * zoom];
    context.drawImage(this.#canvas, left, top, then.width * zoom, then.height * zoom);
  }
}

function paint(context: CanvasRenderingContext2D, view: BoardView, graph: IndexGraph): void {
  const { corners, lines, landmarks } = graph;
  const place = (flat: Uint32Array, at: number) => view.center([flat[at], flat[at + 1]]);
  context.strokeStyle = context.fillStyle = view.palette.graph;

  // Zoomed out, the lines lie side by side and would bury the search.
  context.globalAlpha = Math.min(0.12 + 0.06 * view.scale, 0.55);
  // A line of one device pixel or less is drawn many times faster.
  context.lineWidth = view.scale < 12 ? 1 / context.getTransform().a : 1.5;
  context.beginPath();
  for (let at = 0; at < lines.length; at += 4) {
    context.moveTo(...place(lines, at));
    context.lineTo(...place(lines, at + 2));
  }
  context.stroke();

  context.globalAlpha = 1;
  const small = Math.min(Math.max(view.scale * 0.16, 1.5), 7);
  for (let at = 0; at < corners.length; at += 2) {
    const side = at < corners.length * TOP_SHARE ? 2 * small : small;
    const [x, y] = place(corners, at);
    context.fillRect(x - side / 2, y - side / 2, side, side);
  }

  // A rim sets a diamond off from mud and from the search alike.
  const reach = Math.min(Math.max(view.scale * 0.3, 7), 14);
  context.strokeStyle = view.palette.floor;
  context.lineWidth = 1.5;
  for (let at = 0; at < landmarks.length; at += 2) {
    const [x, y] = place(landmarks, at);
    context.beginPath();
    context.moveTo(x, y - reach);
    context.lineTo(x + reach, y);
    context.lineTo(x, y + reach);
    context.lineTo(x - reach, y);
    context.closePath();
    context.fill();
    context.stroke();
  }
}
