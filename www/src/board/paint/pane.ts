import { computed } from "@preact/signals";
import { engine } from "../../state/engine.ts";
import { drawing, maze } from "../../state/maze.ts";
import { portalEnd } from "../../state/tools.ts";
import { isColouredOver, pickedPath, showSearch, showVisitOrder } from "../../state/view.ts";
import { placement, region, viewport } from "../camera.ts";
import { addOutline, geometry } from "../geometry.ts";
import { type BoardView, type Layer, overlays } from "../overlays.ts";
import { colours, packedColours } from "../palette.ts";
import { paintArrows, paintLabels, paintVisitOrder, paintWeights } from "./labels.ts";
import { paintLines, strokeCells } from "./lines.ts";
import { paintMarkers, paintPointing } from "./markers.ts";
import { richerPainters } from "./richer.ts";
import { paintRulers } from "./rulers.ts";
import { Stamp } from "./stamp.ts";
import { paintTiles } from "./tiles.ts";

/** Lets the weights show through the search. */
const SEARCH_OPACITY_OVER_WEIGHTS = 0.62;

const terrainStamp = new Stamp();
const terrain = computed(() => ({
  of: maze.value,
  image: drawing.value.paint(region.value, packedColours.value),
}));

/** Does the part of the next paint that need not wait for the search. */
export function prepareTerrain(): void {
  terrainStamp.load(terrain.peek().image);
}

/** Paints all of one pane on a transparent ground, bottom layer first. */
export function paintPane(
  context: CanvasRenderingContext2D,
  pane: number,
  searchStamp: Stamp,
  asPicture?: Pick<BoardView, "density" | "picture">,
): void {
  context.lineCap = context.lineJoin = "round";
  const view = viewOf(pane, asPicture);
  const frame = showSearch.value ? engine.frame.value : undefined;
  const search = frame?.panes[pane];
  const paintOverlays = (layer: Layer) => {
    for (const overlay of overlays.value.filter((overlay) => overlay.layer === layer)) {
      context.save();
      overlay.paint(context, view);
      context.restore();
    }
  };

  terrainStamp.draw(context, view, terrain.value.image, region.value);
  if (frame && search && !isColouredOver.value) {
    context.globalAlpha = maze.value.weighted ? SEARCH_OPACITY_OVER_WEIGHTS : 1;
    searchStamp.draw(context, view, search.overlay, frame.region);
    context.globalAlpha = 1;
  }
  paintOverlays("cells");
  (geometry.value.hex ? richerPainters()?.paintHoneycomb : paintTiles)?.(context, view);
  paintWeights(context, view);
  if (frame && search) {
    paintArrows(context, view, search.labels);
    const picked = pickedPath.value;
    // Between steps, the neighbour that was last looked at is no longer of interest.
    const probe = frame.line === undefined ? undefined : search.probe;
    if (picked?.pane === pane) strokeCells(context, view, picked.path, view.palette.path);
    else paintLines(context, view, { ...search, probe });
    const paintNumbers = showVisitOrder.value ? paintVisitOrder : paintLabels;
    if (!isColouredOver.value) paintNumbers(context, view, search.labels);
  }
  paintOverlays("lines");
  if (maze.value.hasFeatures || portalEnd.value) richerPainters()?.paintFeatures(context, view);
  paintMarkers(context, view);
  paintOverlays("top");
  paintPointing(context, view);
  paintRulers(context, view);
}

/** Fits a canvas to the viewport, and wipes it. */
export function clear(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  const { width, height, density } = viewport.value;
  const [columns, rows] = [Math.round(width * density), Math.round(height * density)];
  if (canvas.width !== columns || canvas.height !== rows) {
    Object.assign(canvas, { width: columns, height: rows });
  }
  Object.assign(canvas.style, { width: `${columns / density}px`, height: `${rows / density}px` });
  // Where the maze lies, for whatever drives the page from outside.
  const { left, top, scale } = placement.value;
  canvas.dataset.placement = `${left} ${top} ${scale}`;
  canvas.dataset.cells = geometry.value.hex ?? "squares";
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  // Goes back to the untouched state that the last paint saved. Safari 16 has no `reset`.
  context.restore();
  context.save();
  context.clearRect(0, 0, columns, rows);
  context.scale(density, density);
  return context;
}

function viewOf(pane: number, asPicture?: Partial<BoardView>): BoardView {
  const { left, top, scale } = placement.value;
  const { centre } = geometry.value;
  const center: BoardView["center"] = (cell) => {
    const [x, y] = centre(cell);
    return [left + x * scale, top + y * scale];
  };
  return {
    pane,
    ...placement.value,
    ...viewport.value,
    ...asPicture,
    palette: colours.value,
    center,
    outline: (path, cell, size = 1) => addOutline(path, center(cell), size * scale),
  };
}
