import type { Image, Region } from "mazewright/manual";

const COARSEST_LEVEL = 5;

/** The whole texels that cover a window given in fractional cells. No texel is under a pixel. */
export function visibleRegion(
  size: { width: number; height: number },
  left: number,
  top: number,
  right: number,
  bottom: number,
  cellPixels: number,
): Region {
  const level = clamp(Math.ceil(-Math.log2(cellPixels)), 0, COARSEST_LEVEL);
  const texel = 2 ** level;
  const cover = (from: number, to: number, side: number): [number, number] => {
    const first = Math.floor(clamp(from, 0, side - 1) / texel) * texel;
    const end = Math.min(Math.ceil(Math.max(to, first + 1) / texel) * texel, side);
    return [first, end - first];
  };
  const [x, width] = cover(left, right, size.width);
  const [y, height] = cover(top, bottom, size.height);
  return { x, y, width, height, level };
}

export function toImageData({ width, pixels }: Image): ImageData {
  return new ImageData(new Uint8ClampedArray(pixels.buffer), width);
}

export function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}
