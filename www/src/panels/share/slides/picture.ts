// Paints the panes, with the board's own painters, and their captions as one picture.

import { placement } from "../../../board/camera.ts";
import type { BoardView } from "../../../board/overlays.ts";
import { paintPane } from "../../../board/paint/pane.ts";
import { Stamp } from "../../../board/paint/stamp.ts";
import { setFont } from "../../../board/paint/text.ts";
import { colours } from "../../../board/palette.ts";
import { nextTask } from "../../../engine/cells.ts";
import { progressOf, titleOf } from "./captions.ts";
import type { Layout } from "./layout.ts";

type Context = CanvasRenderingContext2D;
type Kind = NonNullable<BoardView["picture"]>;

/** The colour of the page behind the board, of which the rulers' ground is a veil. */
export const groundColour = () => colours.value.rulerGround.slice(0, "#rrggbb".length);

export class Picture {
  readonly #context: Context;
  readonly #layout: Layout;
  readonly #kind: Kind;
  readonly #searchStamp = new Stamp();

  constructor(context: Context, layout: Layout, kind: Kind) {
    this.#context = context;
    this.#layout = layout;
    this.#kind = kind;
  }

  static onCanvas(canvas: HTMLCanvasElement, layout: Layout): Picture {
    Object.assign(canvas, { width: layout.width, height: layout.height });
    const context = canvas.getContext("2d", { willReadFrequently: true }) as Context;
    return new Picture(context, layout, "raster");
  }

  paint(): void {
    for (const pane of this.#layout.panes.keys()) this.#paintPane(pane);
    this.#finish();
  }

  /** Paints a pane a task, so that the page stays responsive. */
  async paintGently(): Promise<void> {
    const { width, height, panes } = this.#layout;
    this.#context.clearRect(0, 0, width, height);
    for (const pane of panes.keys()) {
      await nextTask();
      this.#paintPane(pane);
      // A canvas puts its work off until it is read, and would then do that of all panes at once.
      this.#context.getImageData(0, 0, 1, 1);
    }
    await nextTask();
    this.#finish();
  }

  pixels(): ImageData {
    return this.#context.getImageData(0, 0, this.#layout.width, this.#layout.height);
  }

  #paintPane(pane: number): void {
    const [context, { crop, density, panes }] = [this.#context, this.#layout];
    const { x, y, width, height } = panes[pane];
    const { left, top } = placement.value;
    // Puts the maze's corner on a whole pixel.
    const shift = (corner: number, from: number) =>
      Math.round((corner - from) * density) - corner * density;
    context.save();
    context.beginPath();
    context.rect(x, y, width, height);
    context.clip();
    context.translate(x + shift(left, crop.x), y + shift(top, crop.y));
    context.scale(density, density);
    paintPane(context, pane, this.#searchStamp, { density, picture: this.#kind });
    context.restore();
  }

  /** The ground goes in last, from behind, because some painters ask what is already there. */
  #finish(): void {
    const [context, { width, height, panes, caption }] = [this.#context, this.#layout];
    context.globalCompositeOperation = "destination-over";
    context.fillStyle = groundColour();
    context.fillRect(0, 0, width, height);
    context.globalCompositeOperation = "source-over";
    if (caption > 0) for (const pane of panes.keys()) this.#paintCaption(pane);
  }

  #paintCaption(pane: number): void {
    const [context, { panes, caption, captionWidth }] = [this.#context, this.#layout];
    const { x, y, width } = panes[pane];
    const write = (text: string, size: number, weight: number, rise: number) => {
      setFont(context, size, weight);
      const excess = context.measureText(text).width / captionWidth;
      if (excess > 1) setFont(context, size / excess, weight);
      context.fillText(text, x + width / 2, y - rise, captionWidth);
    };
    context.fillStyle = colours.value.ink;
    write(titleOf(pane), caption * 0.4, 600, caption * 0.76);
    write(progressOf(pane), caption * 0.3, 400, caption * 0.28);
  }
}
