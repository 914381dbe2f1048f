import { computed, signal } from "@preact/signals";
import type { VNode } from "preact";
import { openMaze } from "../../state/maze.ts";
import type { OpenMaze } from "../../state/open-maze.ts";

const origin = signal<{ maze: OpenMaze; banner: VNode }>();

/** What is said above the board about where its maze came from. */
export const originBanner = computed(() =>
  origin.value?.maze === openMaze.value ? origin.value.banner : null,
);

export function tellOrigin(maze: OpenMaze, banner: VNode): void {
  origin.value = { maze, banner };
}

export function dismissOrigin(): void {
  origin.value = undefined;
}
