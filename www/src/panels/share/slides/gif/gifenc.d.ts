// The part of gifenc that is used. The package has no types.
declare module "gifenc" {
  export type Colour = number[];

  interface FrameOptions {
    palette: Colour[];
    /** Milliseconds, which are rounded to hundredths of a second. */
    delay: number;
    /** Bits to an index, from 2. */
    colorDepth: number;
    transparent: boolean;
    transparentIndex: number;
    dispose: number;
  }

  export function GIFEncoder(): {
    writeFrame(indexes: Uint8Array, width: number, height: number, options: FrameOptions): void;
    finish(): void;
    bytes(): Uint8Array<ArrayBuffer>;
  };
  export function quantize(rgba: Uint8Array, mostColours: number): Colour[];
  export function nearestColorIndex(palette: Colour[], colour: Colour): number;
}
