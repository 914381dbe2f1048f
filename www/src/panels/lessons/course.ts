import { batch, computed, signal } from "@preact/signals";
import { Drawing } from "../../engine/index.ts";
import { openMaze, visit } from "../../state/maze.ts";
import { OpenMaze } from "../../state/open-maze.ts";
import { playFrom } from "../../state/playback.ts";
import { DEFAULT_RULES, defaultPane, OPENING_SETTINGS, type Settings } from "../../state/setup.ts";
import { LESSONS } from "./lessons.ts";

const latest = signal<{ lesson: number; scene: number; maze: OpenMaze }>();

/** The lesson on the board and its scene, by place. Meanwhile the user's own maze is set aside. */
export const opened = computed(() =>
  latest.value?.maze === openMaze.value ? latest.value : undefined,
);

function showScene(lesson: number, scene: number): void {
  const { maze, settings: pane, rules } = LESSONS[lesson].scenes[scene];
  const settings: Settings = {
    // A lesson describes the board as it opens; what the reader then switches lasts through it.
    ...(opened.peek()?.lesson === lesson ? openMaze.peek().settings : OPENING_SETTINGS),
    coordinates: openMaze.peek().settings.coordinates,
    rules: { ...DEFAULT_RULES, ...rules },
    panes: [{ ...defaultPane(pane.algorithm), ...pane }, ...OPENING_SETTINGS.panes.slice(1)],
  };
  const document = Drawing.atOnce(maze);
  batch(() => {
    latest.value = { lesson, scene, maze: new OpenMaze({ name: "", document, settings }) };
    visit(latest.value.maze);
  });
}

export function openLesson(lesson: number): void {
  showScene(lesson, 0);
}

export function playScene(lesson: number, scene: number): void {
  showScene(lesson, scene);
  playFrom(0);
}
