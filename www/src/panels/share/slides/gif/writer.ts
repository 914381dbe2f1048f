import { type Colour, GIFEncoder, nearestColorIndex, quantize } from "gifenc";

/** Colours that fill an area are kept exactly, so that a cell which is painted again matches the rest. */
const MOST_EXACT_COLOURS = 200;
const SMALLEST_AREA = 48;
/** The others mostly smooth the edges of text and lines, and few shades of them compress far better. */
const OTHER_COLOURS = 20;
/** Every visited cell fades a little at each step. A change this small waits until it has grown. */
const UNSEEN_CHANGE = 8;
const UNCHANGED = 0;
/** GIF's disposal method that leaves a frame in place under the next. */
const KEEP = 1;

const colourOf = (pixel: number): Colour => [pixel & 255, (pixel >> 8) & 255, (pixel >> 16) & 255];

function differ(a: number, b: number, tolerance: number): boolean {
  for (let shift = 0; shift < 24; shift += 8) {
    if (Math.abs(((a >> shift) & 255) - ((b >> shift) & 255)) > tolerance) return true;
  }
  return false;
}

/** The index of each colour among some pixels, in a palette whose first entry is left free. */
function choosePalette(pixels: Uint32Array) {
  const counts = new Map<number, number>();
  for (let at = 0, end = 1; at < pixels.length; at = end++) {
    while (pixels[end] === pixels[at]) end++;
    counts.set(pixels[at], (counts.get(pixels[at]) ?? 0) + end - at);
  }
  const commonestFirst = [...counts].sort((a, b) => b[1] - a[1]).map(([pixel]) => pixel);
  const areas = [...counts.values()].filter((count) => count >= SMALLEST_AREA).length;
  const exact = Math.min(areas, MOST_EXACT_COLOURS);
  const rest = new Uint8Array(Uint32Array.from(commonestFirst.slice(exact)).buffer);
  const colours = commonestFirst.slice(0, exact).map(colourOf);
  if (rest.length > 0) colours.push(...quantize(rest, OTHER_COLOURS));
  const indexes = new Map(
    commonestFirst.map((pixel) => [pixel, 1 + nearestColorIndex(colours, colourOf(pixel))]),
  );
  return { palette: [[0, 0, 0], ...colours], indexes };
}

/** Writes a looping GIF in which each frame holds only the pixels that changed. */
export class GifWriter {
  readonly #encoder = GIFEncoder();
  /** Each pixel as it was when it was last written. */
  #shown: Uint32Array | undefined;

  /** An exact frame catches up with even the smallest changes. */
  add({ data, width, height }: ImageData, delay: number, isExact: boolean): void {
    const pixels = new Uint32Array(data.buffer);
    const isFirst = !this.#shown;
    const shown = this.#shown ?? pixels;
    const tolerance = isExact ? 0 : UNSEEN_CHANGE;
    const places = new Uint32Array(pixels.length);
    let count = 0;
    for (let at = 0; at < pixels.length; at++) {
      if (isFirst || (pixels[at] !== shown[at] && differ(pixels[at], shown[at], tolerance))) {
        places[count++] = at;
        shown[at] = pixels[at];
      }
    }
    this.#shown = shown;

    const changed = places.subarray(0, count);
    const { palette, indexes } = choosePalette(changed.map((at) => pixels[at]));
    const frame = new Uint8Array(pixels.length).fill(UNCHANGED);
    for (const at of changed) frame[at] = indexes.get(pixels[at]) as number;
    this.#encoder.writeFrame(frame, width, height, {
      palette,
      delay,
      colorDepth: Math.max(Math.ceil(Math.log2(palette.length)), 2),
      transparent: !isFirst,
      transparentIndex: UNCHANGED,
      dispose: KEEP,
    });
  }

  finish(): Blob {
    this.#encoder.finish();
    return new Blob([this.#encoder.bytes()], { type: "image/gif" });
  }
}
