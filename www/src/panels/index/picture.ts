import type { IndexGraph } from "mazewright/manual";
import type { BoardView } from "../../board/overlays.ts";

const LINE_OPACITY = 0.55;
/** This share of the corners, the most important, are drawn larger. */
const TOP_SHARE = 0.1;

/** Draws a graph, keeping the picture ready: thousands of lines are too slow for each frame of a drag. */
export class GraphPicture {
  readonly #canvas = document.createElement("canvas");
  #graph: IndexGraph | undefined;
  #setting = "";

  draw(context: CanvasRenderingContext2D, view: BoardView, graph: IndexGraph): void {
    const { width, height } = context.canvas;
    const setting = [view.left, view.top, view.scale, view.palette.graph, width, height].join();
    if (graph !== this.#graph || setting !== this.#setting) {
      [this.#graph, this.#setting] = [graph, setting];
      Object.assign(this.#canvas, { width, height });
      const own = this.#canvas.getContext("2d") as CanvasRenderingContext2D;
      own.setTransform(context.getTransform());
      paint(own, view, graph);
    }
    context.resetTransform();
    context.drawImage(this.#canvas, 0, 0);
  }
}

function paint(context: CanvasRenderingContext2D, view: BoardView, graph: IndexGraph): void {
  const { corners, lines } = graph;
  const place = (flat: Uint32Array, at: number) => view.center([flat[at], flat[at + 1]]);
  context.strokeStyle = context.fillStyle = view.palette.graph;

  context.globalAlpha = LINE_OPACITY;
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
}
