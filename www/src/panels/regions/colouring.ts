import { computed } from "@preact/signals";
import type { RegionsFrame } from "mazewright/manual";
import { labelsWanted, region } from "../../board/camera.ts";
import { addOverlay, type Paint } from "../../board/overlays.ts";
import { paintLabels } from "../../board/paint/labels.ts";
import { Stamp } from "../../board/paint/stamp.ts";
import { packColour } from "../../board/palette.ts";
import { toImageData } from "../../engine/region.ts";
import { theme } from "../../state/environment.ts";
import { followPicture } from "../../state/follow-picture.ts";
import { changeSettings } from "../../state/maze.ts";
import { owned } from "../../state/owned.ts";
import { rules } from "../../state/settings.ts";
import { toastError } from "../../ui/toast.tsx";

// Any two stay apart under each kind of colour blindness, and all leave the numbers legible.
const COLOURS = {
  light: ["#c4ddfa", "#f6ab5c", "#8ffdb7", "#b19afa", "#4ab5af", "#bd9f79"],
  dark: ["#2a528b", "#876815", "#7652c3", "#ac534f", "#4d4105", "#72243e"],
};

/** The largest region's colour, and then those that the others take in turn. */
export const colours = computed(() => COLOURS[theme.value]);

/** Undefined while the regions are being found. */
const [regions, setRegions] = owned<RegionsFrame>();

export { regions };

const stamp = new Stamp();
const image = computed(() => regions.value && toImageData(regions.value.image));
const labels = computed(() => regions.value?.numbers.map(([cell, value]) => ({ cell, value })));

const paintColours: Paint = (context, view) => {
  if (regions.value && image.value) stamp.draw(context, view, image.value, regions.value.region);
};

const paintNumbers: Paint = (context, view) => paintLabels(context, view, labels.value ?? []);

/** Keeps the regions coloured on the board. Returns what takes the colours off. */
export function showColours(): () => void {
  const undoers = [
    addOverlay(paintColours, "cells"),
    addOverlay(paintNumbers),
    followPicture({
      request: () => ({
        rules: rules.value,
        region: region.value,
        colours: Uint32Array.from(colours.value, packColour),
        numbers: labelsWanted.value,
      }),
      paint: (worker, request, changed) => worker.run("regions", { ...request, changed }),
      show: setRegions,
      onError(error) {
        changeSettings({ regions: false });
        toastError(error);
      },
    }),
  ];
  return () => {
    for (const undo of undoers) undo();
  };
}
