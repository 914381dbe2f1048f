import { useSignalEffect } from "@preact/signals";
import { useRef } from "preact/hooks";
import { pictureDensity } from "../../../board/camera.ts";
import { t } from "../messages.ts";
import { layOut } from "./layout.ts";
import { Picture } from "./picture.ts";

const ROOM = { width: 864, height: 486 };

/** The picture as it would be saved now. It rests while one is being made. */
export function Preview() {
  const canvas = useRef<HTMLCanvasElement>(null);
  useSignalEffect(() => {
    if (canvas.current && !pictureDensity.value)
      Picture.onCanvas(canvas.current, layOut(ROOM)).paint();
  });
  return (
    <div class="export-preview tall" role="img" aria-label={t.preview}>
      <canvas ref={canvas} />
    </div>
  );
}
