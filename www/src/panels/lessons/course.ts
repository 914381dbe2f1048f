import { batch, signal } from "@preact/signals";
import { loadMaze } from "../../state/maze.ts";
import { playFrom, seek } from "../../state/playback.ts";
import { defaultPane, panes, rules } from "../../state/settings.ts";
import { mode } from "../../state/view.ts";
import { leave, visit } from "../files/keeper.ts";
import { LESSONS } from "./lessons.ts";

/** The lesson on the board and its scene, by place. Meanwhile the user's own maze is set aside. */
export const opened = signal<{ lesson: number; scene: number }>();

function showScene(lesson: number, scene: number): void {
  const { maze, settings, moves = 4 } = LESSONS[lesson].scenes[scene];
  batch(() => {
    visit(() => {
      rules.value = { moves, corners: "avoid" };
      panes.value = panes.value.with(0, { ...defaultPane(settings.algorithm), ...settings });
      loadMaze(maze);
    });
    opened.value = { lesson, scene };
  });
  seek({ to: "end" });
}

export function openLesson(lesson: number): void {
  showScene(lesson, 0);
}

export function playScene(lesson: number, scene: number): void {
  showScene(lesson, scene);
  playFrom(0);
}

export function closeLesson(): void {
  if (!opened.peek()) return;
  opened.value = undefined;
  leave();
}

mode.subscribe((current) => {
  if (current !== "lessons") closeLesson();
});
