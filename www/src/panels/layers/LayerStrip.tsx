import "./layers.css";
import type { LayerChoice, LayerName, PaneLayers } from "mazewright/manual";
import { useEffect, useRef } from "preact/hooks";
import { placement } from "../../board/camera.ts";
import { addOverlay } from "../../board/overlays.ts";
import { layerParts, layerWords, whatAStateIs } from "../../i18n/states.ts";
import { engine } from "../../state/engine.ts";
import { activePane } from "../../state/settings.ts";
import { isColouredOver, showSearch } from "../../state/view.ts";
import { Field } from "../../ui/Field.tsx";
import { Select } from "../../ui/Select.tsx";
import { ALL_LAYERS, codeOf, layerChoice, showLayer } from "./choice.ts";
import { t } from "./messages.ts";
import { COUNTING_SCALE, paintElsewhere, paintGoalNumbers, paintRepeats } from "./paint.ts";

const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

const idOf = (choice: LayerChoice) => codeOf(choice) || "all";

/** Chooses the layer on show. It appears only where a state is more than a cell. */
export function LayerStrip() {
  // An edit blanks the frame for a while, and the maze must not move under a drag.
  const last = useRef<PaneLayers | undefined>(undefined);
  const panes = engine.frame.value?.panes;
  if (panes)
    last.current = panes[activePane.value]?.layers ?? panes.find((it) => it.layers)?.layers;
  const layers = last.current;
  return layers && showSearch.value && !isColouredOver.value ? <Chooser layers={layers} /> : null;
}

function Chooser({ layers }: { layers: PaneLayers }) {
  useEffect(() => addOverlay(paintElsewhere, "cells"), []);
  useEffect(() => addOverlay(paintRepeats), []);
  useEffect(() => addOverlay(paintGoalNumbers, "top"), []);

  const chosen = layerChoice.value;
  const parts = new Set(layers.menu.flatMap(layerParts));
  const named = (name: LayerName, group?: string) => ({
    choice: { show: "named", name } as LayerChoice,
    label: capitalised(layerWords(name)),
    ...(group && parts.size > 1 && { group: capitalised(group) }),
  });
  const offered = layers.menu.map((name) => named(name, layerParts(name)[0]));
  const isOffered = offered.some(({ choice }) => idOf(choice) === idOf(chosen));
  const options = [
    { choice: ALL_LAYERS, label: t.all },
    { choice: { show: "in-hand" } as LayerChoice, label: t.follow },
    ...(chosen.show === "named" && !isOffered ? [named(chosen.name)] : []),
    ...offered,
  ].map((option) => ({ ...option, value: idOf(option.choice) }));

  return (
    <section class="board-strip layer-strip" aria-label={t.layers}>
      <Field label={t.layer}>
        <Select
          label={t.layer}
          value={idOf(chosen)}
          options={options}
          onChange={(id) => showLayer(options.find(({ value }) => value === id)?.choice ?? chosen)}
        />
      </Field>
      <p class="muted">{note(chosen, layers)}</p>
    </section>
  );
}

function note(chosen: LayerChoice, { inHand, first }: PaneLayers): string {
  if (chosen.show === "named") return t.only(layerWords(chosen.name));
  if (chosen.show === "in-hand" && inHand) return t.following(layerWords(inHand));
  return `${whatAStateIs(first)} ${placement.value.scale < COUNTING_SCALE ? t.dot : t.dots}`;
}
