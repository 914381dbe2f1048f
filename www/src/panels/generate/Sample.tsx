// Small pictures of a generator's work.

import { useSignalEffect } from "@preact/signals";
import {
  type GenerateOptions,
  type Generator,
  type Hex,
  recordGeneration,
} from "mazewright/manual";
import { useMemo, useRef } from "preact/hooks";
import { geometryOf } from "../../board/geometry.ts";
import { colours, packedColours } from "../../board/palette.ts";
import { Drawing } from "../../engine/index.ts";
import { fillCells } from "./fill-cells.ts";

const SQUARES = { width: 39, height: 27 };
/** Fewer, so that their shape shows. Either way up, they fill about the box of the squares. */
const HEXAGONS = { pointy: { width: 24, height: 19 }, flat: { width: 28, height: 16 } };
const HEXAGON_CANVAS = { width: 8 * SQUARES.width, height: 8 * SQUARES.height };

/** Paints the sample in the theme's colours, one pixel a cell. */
function painterOf(options: GenerateOptions): () => ImageData {
  const { maze } = recordGeneration({ ...options, seed: 5 }, false);
  const whole = { x: 0, y: 0, width: maze.width, height: maze.height, level: 0 };
  const drawing = Drawing.atOnce(maze);
  return () => drawing.paint(whole, packedColours.value);
}

export function SquareSample({ generator }: { generator: Generator }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const paint = useMemo(() => painterOf({ generator, ...SQUARES }), [generator]);
  useSignalEffect(() => canvas.current?.getContext("2d")?.putImageData(paint(), 0, 0));
  return <canvas ref={canvas} class="generator-squares" {...SQUARES} />;
}

export function HexagonSample({ generator, hex }: { generator: Generator; hex: Hex }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const size = HEXAGONS[hex.endsWith("r") ? "pointy" : "flat"];
  const paint = useMemo(
    () => painterOf({ generator, moves: 6, hex, ...size }),
    [generator, hex, size],
  );
  useSignalEffect(() => {
    const context = canvas.current?.getContext("2d");
    if (context) drawHexagons(context, paint(), hex);
  });
  return <canvas ref={canvas} {...HEXAGON_CANVAS} />;
}

function drawHexagons(context: CanvasRenderingContext2D, image: ImageData, hex: Hex): void {
  const geometry = geometryOf({ moves: 6, hex });
  const [across, down] = geometry.extent(image);
  context.setTransform(context.canvas.width / across, 0, 0, context.canvas.height / down, 0, 0);
  context.fillStyle = colours.value.wall;
  context.fillRect(0, 0, across, down);
  fillCells(context, image, geometry);
}
