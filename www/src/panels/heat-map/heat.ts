import { computed } from "@preact/signals";
import type { HeatFrame } from "mazewright/manual";
import { labelsWanted, region } from "../../board/camera.ts";
import { addOverlay, type Paint } from "../../board/overlays.ts";
import { paintLabels } from "../../board/paint/labels.ts";
import { Stamp } from "../../board/paint/stamp.ts";
import { packColour } from "../../board/palette.ts";
import { toImageData } from "../../engine/region.ts";
import "../../i18n/rule-errors.ts";
import { theme } from "../../state/environment.ts";
import { followPicture } from "../../state/follow-picture.ts";
import { changeSettings } from "../../state/maze.ts";
import { owned } from "../../state/owned.ts";
import { rules } from "../../state/settings.ts";
import { toastError } from "../../ui/toast.tsx";

// Each darkens steadily, so it reads without telling hues apart, and leaves the numbers legible.
const RAMPS = {
  light: ["#fff6b8", "#b9e6a5", "#67c6cf", "#8a92ee"],
  dark: ["#7d7110", "#2a7455", "#27609a", "#5540a3"],
};

/** The colours from the start to the farthest cell. */
export const ramp = computed(() => RAMPS[theme.value]);

/** Undefined while the distances are being worked out, and without a start. */
const [heat, setHeat] = owned<HeatFrame>();

/** Why the start has no room, while it has none. The next edit may cure that. */
const [noRoom, setNoRoom] = owned<unknown>();

export { heat, noRoom };

const stamp = new Stamp();
const image = computed(() => heat.value && toImageData(heat.value.image));

const paintColours: Paint = (context, view) => {
  if (heat.value && image.value) stamp.draw(context, view, image.value, heat.value.region);
};

const paintCosts: Paint = (context, view) => paintLabels(context, view, heat.value?.labels ?? []);

/** Keeps the heat map on the board. Returns what takes it off. */
export function showHeat(): () => void {
  const undoers = [
    addOverlay(paintColours, "cells"),
    addOverlay(paintCosts),
    followPicture({
      request: () => ({
        rules: rules.value,
        region: region.value,
        ramp: Uint32Array.from(ramp.value, packColour),
        labels: labelsWanted.value,
      }),
      paint(worker, request, changed) {
        if (changed) setNoRoom(undefined);
        return worker.run("heat", { ...request, changed }).catch((error) => {
          if (error.code !== "blocked") throw error;
          setNoRoom(error);
          return undefined;
        });
      },
      show: setHeat,
      onError(error) {
        changeSettings({ heatMap: false });
        toastError(error);
      },
    }),
  ];
  return () => {
    for (const undo of undoers) undo();
  };
}
