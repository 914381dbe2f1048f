import { batch } from "@preact/signals";
import { setShapeClass } from "../../../board/paint/shape.ts";
import { titleOf } from "./captions.ts";
import { withBoardHeld } from "./held-board.ts";
import { layOut } from "./layout.ts";
import { groundColour, Picture } from "./picture.ts";
import { SvgDrawing } from "./svg/drawing.ts";
import { TracedPath } from "./svg/traced-path.ts";

/** More than most projectors have, so that a slide may crop it. */
const PNG_ROOM = { width: 2560, height: 1440 };
const SVG_ROOM = { width: 1920, height: 1080 };

export function makePng(signal: AbortSignal): Promise<Blob> {
  const layout = layOut(PNG_ROOM);
  return withBoardHeld(layout, signal, async (awaitFrame) => {
    await awaitFrame();
    const canvas = document.createElement("canvas");
    Picture.onCanvas(canvas, layout).paint();
    const png = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
    if (!png) throw new Error("the browser made no PNG");
    return png;
  });
}

export function makeSvg(signal: AbortSignal): Promise<Blob> {
  const layout = layOut(SVG_ROOM);
  return withBoardHeld(layout, signal, async (awaitFrame) => {
    await awaitFrame();
    const drawing = new SvgDrawing(groundColour());
    // In one batch, so that the board itself never meets a traced shape.
    batch(() => {
      setShapeClass(TracedPath);
      try {
        new Picture(drawing.context, layout, "vector").paint();
      } finally {
        setShapeClass(Path2D);
      }
    });
    const title = layout.caption > 0 ? layout.panes.map((_, pane) => titleOf(pane)) : [];
    const text = drawing.toSvg(layout, title.join(" / ") || "Mazewright");
    return new Blob([text], { type: "image/svg+xml" });
  });
}
