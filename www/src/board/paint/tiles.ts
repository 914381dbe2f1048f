import { computed } from "@preact/signals";
import { drawing, maze } from "../../state/maze.ts";
import { region, SCALE_FOR, viewport } from "../camera.ts";
import type { BoardView } from "../overlays.ts";
import { newShape } from "./shape.ts";

const WALL_RADIUS = 0.16;
const TILE_RADIUS = 0.12;
const TILE_INSET = 0.025;
/** Beyond this many cells in sight, rounding each of them would cost frames. */
const MOST_TILES = 900;

/** Clockwise from the top left, as `roundRect` takes its radii. */
const CORNERS = [
  [-1, -1],
  [1, -1],
  [1, 1],
  [-1, 1],
];

/** In cell units: the walls with their corners rounded, and the grout around each open cell. */
const shapes = computed(() => {
  const { x: left, y: top, width, height } = region.value;
  const size = maze.value;
  const [walls, grout] = [newShape(), newShape()];
  const isOpen = (x: number, y: number) => drawing.value.weight([x, y]) > 0;
  const isWall = (x: number, y: number) =>
    x >= 0 && y >= 0 && x < size.width && y < size.height && !isOpen(x, y);
  grout.rect(left, top, width, height);
  for (let y = top; y < top + height; y++) {
    for (let x = left; x < left + width; x++) {
      if (isOpen(x, y)) {
        const side = 1 - 2 * TILE_INSET;
        grout.roundRect(x + TILE_INSET, y + TILE_INSET, side, side, TILE_RADIUS);
        for (const [dx, dy] of CORNERS) {
          if (!(isWall(x + dx, y) && isWall(x, y + dy) && isWall(x + dx, y + dy))) continue;
          addFillet(walls, x + (1 + dx) / 2, y + (1 + dy) / 2, -dx, -dy, WALL_RADIUS);
        }
      } else {
        const juts = ([dx, dy]: number[]) => isOpen(x + dx, y) && isOpen(x, y + dy);
        walls.roundRect(
          x,
          y,
          1,
          1,
          CORNERS.map((corner) => (juts(corner) ? WALL_RADIUS : 0)),
        );
      }
    }
  }
  return { walls, grout };
});

/** The sliver between a square corner at `x, y` and the curve that rounds it, opening towards `dx, dy`. */
function addFillet(path: Path2D, x: number, y: number, dx: number, dy: number, radius: number) {
  path.moveTo(x, y);
  path.lineTo(x + dx * radius, y);
  path.quadraticCurveTo(x, y, x, y + dy * radius);
  path.closePath();
}

/** Shows where cells end: close up as rounded tiles, further out by thin lines. */
export function paintTiles(context: CanvasRenderingContext2D, view: BoardView): void {
  const { width, height } = region.value;
  if (view.scale >= SCALE_FOR.tiles && width * height <= MOST_TILES) {
    context.save();
    context.transform(view.scale, 0, 0, view.scale, view.left, view.top);
    context.fillStyle = view.palette.grout;
    context.fill(shapes.value.grout, "evenodd");
    context.fillStyle = view.palette.wall;
    context.fill(shapes.value.walls);
    context.restore();
  } else if (view.scale >= SCALE_FOR.gridLines) {
    paintGridLines(context, view);
  }
  paintEdge(context, view);
}

function paintGridLines(context: CanvasRenderingContext2D, view: BoardView): void {
  const { x, y, width, height } = region.value;
  const { density } = viewport.value;
  const { scale } = view;
  const [left, top] = [view.left + x * scale, view.top + y * scale];
  const sharp = (length: number) => Math.round(length * density) / density;
  context.fillStyle = view.palette.gridLine;
  for (let column = 1; column < width; column++) {
    context.fillRect(sharp(left + column * scale), top, 1 / density, height * scale);
  }
  for (let row = 1; row < height; row++) {
    context.fillRect(left, sharp(top + row * scale), width * scale, 1 / density);
  }
}

/** Rounds the maze's four corners, and outlines it so that open floor stands out from the page. */
function paintEdge(context: CanvasRenderingContext2D, view: BoardView): void {
  const { left, top, scale } = view;
  const [width, height] = [maze.value.width * scale, maze.value.height * scale];
  const radius = Math.min(scale * WALL_RADIUS * 1.5, 14);
  const corners = newShape();
  for (const [dx, dy] of CORNERS) {
    const [x, y] = [left + (width * (1 + dx)) / 2, top + (height * (1 + dy)) / 2];
    addFillet(corners, x + dx / 2, y + dy / 2, -dx, -dy, radius * 1.2);
  }
  context.globalCompositeOperation = "destination-out";
  context.fillStyle = view.palette.floor;
  context.fill(corners);
  context.globalCompositeOperation = "source-over";
  context.beginPath();
  context.roundRect(left - 0.5, top - 0.5, width + 1, height + 1, radius);
  context.strokeStyle = view.palette.edge;
  context.lineWidth = 1;
  context.stroke();
}
