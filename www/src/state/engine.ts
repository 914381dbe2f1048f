import { computed, effect, untracked } from "@preact/signals";
import { labelsWanted, region } from "../board/camera.ts";
import { packedColours } from "../board/palette.ts";
import { Engine } from "../engine/index.ts";
import { drawing } from "./maze.ts";
import { activePane, paneOptions, shownPanes } from "./settings.ts";
import { showDifferences } from "./view.ts";

export const engine = new Engine(drawing);

/** Whether every shown pane has its answer. */
export const settled = computed(() =>
  engine.verdicts.value.every((verdict) => verdict.status !== "running"),
);

const differences = computed(() => showDifferences.value && shownPanes.value.length > 1);

/** Keeps the engine told of the settings and of what is on screen. */
export function connectEngine(): void {
  paneOptions.subscribe((options) => engine.setPanes(options));
  effect(() => {
    engine.focus.value = activePane.value;
  });
  effect(() => {
    const view = {
      region: region.value,
      palette: packedColours.value,
      labels: labelsWanted.value,
      differences: differences.value,
    };
    untracked(() => engine.setView(view));
  });
}
