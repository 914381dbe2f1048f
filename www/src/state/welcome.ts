// A newcomer sees the search play once, and is invited to draw until they have.

import { computed, effect, untracked } from "@preact/signals";
import { reducedMotion } from "./environment.ts";
import { own } from "./maze.ts";
import type { OpenMaze } from "./open-maze.ts";
import { owned } from "./owned.ts";
import { playFrom, playing, seek } from "./playback.ts";
import { preference } from "./preference.ts";
import { mode, presenting } from "./view.ts";

const [stage, setStage] = preference("welcome", ["due", "played", "done"], "due");
const [opening, setOpening] = owned<OpenMaze>();

export const isInvited = computed(
  () =>
    stage.value !== "done" &&
    own.value.maze === opening.value &&
    mode.value === "explore" &&
    !presenting.value,
);

/** Call it once the page has opened its first maze. One that was kept or linked to gets no welcome. */
export function welcome(): void {
  const { maze, keeping } = own.peek();
  if (stage.peek() === "done" || keeping !== "unstored" || maze.link) return;
  setOpening(maze);
  if (stage.peek() === "due" && !reducedMotion.peek()) playFrom(0);
  setStage("played");

  const { revision } = maze.document.info.peek();
  const stop = effect(() => {
    if (maze.document.info.value.revision === revision) return;
    stop();
    setStage("done");
    // The path must be seen to follow the edit.
    untracked(() => playing.value && seek({ to: "end" }));
  });
}
