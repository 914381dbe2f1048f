import type { Region } from "../../engine/index.ts";
import type { BoardView } from "../overlays.ts";

/** Draws images that have one pixel for each texel of a region, keeping the last one ready. */
export class Stamp {
  readonly #canvas = document.createElement("canvas");
  #image: ImageData | undefined;

  draw(context: CanvasRenderingContext2D, view: BoardView, image: ImageData, region: Region): void {
    this.load(image);
    const texel = 2 ** region.level;
    context.imageSmoothingEnabled = false;
    // The last texels may overhang the maze, so only the region's share of them is drawn.
    context.drawImage(
      this.#canvas,
      0,
      0,
      region.width / texel,
      region.height / texel,
      view.left + region.x * view.scale,
      view.top + region.y * view.scale,
      region.width * view.scale,
      region.height * view.scale,
    );
  }

  load(image: ImageData): void {
    if (image === this.#image) return;
    const canvas = this.#canvas;
    if (canvas.width < image.width) canvas.width = image.width;
    if (canvas.height < image.height) canvas.height = image.height;
    canvas.getContext("2d")?.putImageData(image, 0, 0);
    this.#image = image;
  }
}
