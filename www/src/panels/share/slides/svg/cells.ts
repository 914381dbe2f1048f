// Writes an image of one pixel a cell as SVG, with a cell as the unit.

import { element, paintAttributes } from "./markup.ts";

/** More would make a file of megabytes, which a slide is slow to draw. */
const MOST_RUNS = 40_000;
/** Office smooths an image whatever it is told, so one is enlarged to about this side beforehand. */
const RASTER_SIDE = 2048;

/** The last row and column may be there in part only, and the size is then a fraction. */
export function writeCells(
  canvas: HTMLCanvasElement,
  width: number,
  height: number,
  opacity: number,
): string {
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  const runs = traceRuns(
    context.getImageData(0, 0, Math.ceil(width), Math.ceil(height)),
    width,
    height,
  );
  if (!runs) return writeRaster(canvas, width, height, opacity);
  const paths = [...runs].map(([pixel, d]) => {
    const colour = new Uint8Array(Uint32Array.of(pixel).buffer);
    return element("path", { d, ...paintAttributes("fill", colour, opacity) });
  });
  // Smoothed edges would show as seams between the colours.
  return element("g", { "shape-rendering": "crispEdges" }, paths.join("\n"));
}

/** For each colour, the path data of its stretches along the rows. Undefined if there are too many. */
function traceRuns(image: ImageData, width: number, height: number) {
  const pixels = new Uint32Array(image.data.buffer);
  const runs = new Map<number, string>();
  let count = 0;
  for (let y = 0; y < height; y++) {
    const row = pixels.subarray(y * image.width, (y + 1) * image.width);
    for (let x = 0, end = 1; x < width; x = end++) {
      while (row[end] === row[x]) end++;
      if (row[x] >>> 24 === 0) continue;
      if (++count > MOST_RUNS) return undefined;
      const run = `M${x} ${y}H${Math.min(end, width)}v${Math.min(height - y, 1)}H${x}z`;
      runs.set(row[x], (runs.get(row[x]) ?? "") + run);
    }
  }
  return runs;
}

function writeRaster(source: HTMLCanvasElement, width: number, height: number, opacity: number) {
  const times = Math.max(Math.floor(RASTER_SIDE / Math.max(width, height)), 1);
  const canvas = document.createElement("canvas");
  Object.assign(canvas, { width: width * times, height: height * times });
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  context.imageSmoothingEnabled = false;
  context.drawImage(source, 0, 0, source.width * times, source.height * times);
  return element("image", {
    width,
    height,
    opacity: opacity < 1 && opacity,
    preserveAspectRatio: "none",
    "xlink:href": canvas.toDataURL(),
  });
}
