import { computed, signal } from "@preact/signals";
import type { Recording } from "mazewright/manual";
import { addOverlay } from "../../board/overlays.ts";
import { Stamp } from "../../board/paint/stamp.ts";
import { packedColours } from "../../board/palette.ts";
import { maze } from "../../state/maze.ts";
import { owned } from "../../state/owned.ts";
import { playing } from "../../state/playback.ts";
import { hideSearch } from "../../state/view.ts";

const DURATION_MS = 5000;
const SLOWEST_CHANGE_MS = 25;

/**
 * The finished maze is on the board already. This covers each cell that has not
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
  const began = performance.now();
  let shown = 0;
  let frame = requestAnimationFrame(function tick(now) {
    if (shown === count || playing.peek()) return onEnd();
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

const [stop, setStop] = owned<() => void>();

export const isGrowing = computed(() => stop.value !== undefined);

/** Shows the maze on the board being made. */
export function grow(recording: Recording): void {
  endGrowth();
  setStop(play(recording, endGrowth));
}

export function endGrowth(): void {
  stop.peek()?.();
  setStop(undefined);
}

maze.subscribe(endGrowth);
