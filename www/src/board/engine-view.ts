import { computed, effect, untracked } from "@preact/signals";
import { engine } from "../state/engine.ts";
import { shownPanes } from "../state/settings.ts";
import { showDifferences } from "../state/view.ts";
import { labelsWanted, region } from "./camera.ts";
import { packedColours } from "./palette.ts";

const differences = computed(() => showDifferences.value && shownPanes.value.length > 1);

/** Keeps the engine told of what is on screen. */
export function sendViewToEngine(): void {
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
