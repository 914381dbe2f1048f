import { signal } from "@preact/signals";
import type { Recording } from "mazewright/manual";
import { useLayoutEffect } from "preact/hooks";
import { addOverlay } from "../../board/overlays.ts";
import { Stamp } from "../../board/paint/stamp.ts";
import { packedColours } from "../../board/palette.ts";
import { maze } from "../../state/maze.ts";
import { playing } from "../../state/playback.ts";
import { hideSearch } from "../../state/view.ts";
import { Button } from "../../ui/Button.tsx";
import { Notice } from "../../ui/Notice.tsx";
import { growing } from "./growing.ts";
import { t } from "./messages.ts";

const DURATION_MS = 5000;
const SLOWEST_CHANGE_MS = 25;

/**
 * The finished maze is on the board already, as one undo step. This covers each cell that has not
 * reached its final state, until the recording ends or the user does something else.
 */
function play({ maze: made, blank, changes }: Recording, onEnd: () => void): () => void {
  const { width, height, weights } = made;
  const cover = new ImageData(width, height);
  const pixels = new DataView(cover.data.buffer);
  const { wall, floor } = packedColours.peek();
  const show = (cell: number, weight: number) =>
    pixels.setUint32(4 * cell, weight === 0 ? wall : weight === weights[cell] ? 0 : floor);
  for (let cell = 0; cell < weights.length; cell++) show(cell, blank);

  const [stamp, image] = [new Stamp(), signal(cover)];
  const region = { x: 0, y: 0, width, height, level: 0 };
  const uncover = addOverlay((context, view) => stamp.draw(context, view, image.value, region));
  const count = changes.length / 2;
  const changeMs = Math.min(DURATION_MS / count, SLOWEST_CHANGE_MS);
  const [began, loaded] = [performance.now(), maze.peek()];
  let shown = 0;
  let frame = requestAnimationFrame(function tick(now) {
    if (shown === count || maze.peek() !== loaded || playing.peek()) return onEnd();
    for (; shown < Math.min((now - began) / changeMs, count); shown++) {
      show(changes[2 * shown], changes[2 * shown + 1]);
    }
    image.value = new ImageData(cover.data, width);
    frame = requestAnimationFrame(tick);
  });
  const revealSearch = hideSearch();
  return () => {
    cancelAnimationFrame(frame);
    uncover();
    revealSearch();
  };
}

interface GrowthProps {
  recording: Recording;
  caption: string;
  /** Puts back the maze and the settings from before. */
  takeBack(): void;
}

export function Growth({ recording, caption, takeBack }: GrowthProps) {
  const end = () => (growing.value = null);
  useLayoutEffect(() => play(recording, end), [recording]);
  const cancel = () => {
    end();
    takeBack();
  };
  const actions = (
    <>
      <Button onClick={end}>{t.skip}</Button>
      <Button onClick={cancel}>{t.cancel}</Button>
    </>
  );
  return <Notice actions={actions}>{caption}</Notice>;
}
