import type { Geometry } from "../../board/geometry.ts";

/** Fills each cell's shape with its pixel of an opaque image, in the geometry's units. For small mazes. */
export function fillCells(
  context: CanvasRenderingContext2D,
  image: ImageData,
  { centre, corners }: Geometry,
): void {
  // The outline closes the seams between neighbours.
  context.lineWidth = 0.06;
  for (let at = 0; at < image.width * image.height; at++) {
    const [x, y] = centre([at % image.width, Math.floor(at / image.width)]);
    context.fillStyle = context.strokeStyle = `rgb(${image.data.subarray(4 * at, 4 * at + 3)})`;
    context.beginPath();
    for (const [right, below] of corners) context.lineTo(x + right, y + below);
    context.closePath();
    context.fill();
    context.stroke();
  }
}
