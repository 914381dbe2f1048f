// Fetches the part of the index's graph that is in view, and keeps it on the board.

import { computed, effect, signal, untracked } from "@preact/signals";
import type { IndexGraph } from "mazewright/manual";
import { region } from "../../board/camera.ts";
import { addOverlay } from "../../board/overlays.ts";
import { engine } from "../../state/engine.ts";
import { rules } from "../../state/settings.ts";
import { GraphPicture } from "./picture.ts";

export const showGraph = signal(true);

/** The graph fetched last, with the name of the index that it is from. */
export const graph = signal<IndexGraph & { of: string; window: object }>();

/** Names the index that a pane has ready. Moving a marker does not change the name. */
function indexName(pane: number): string | undefined {
  const index = engine.verdicts.value[pane]?.index;
  return index && JSON.stringify([index.revision, rules.value]);
}

/** Draws the graph on every pane that queries the index. Returns what stops that. */
export function followGraph(pane: number): () => void {
  const name = computed(() => indexName(pane));
  const fetching = signal(false);
  const stopFetching = effect(() => {
    const [of, window] = [name.value, region.value];
    if (!of || !showGraph.value || fetching.value) return;
    if (graph.value?.of === of && graph.value.window === window) return;
    fetching.value = true;
    void untracked(() => engine.indexGraph(pane, window)).then((fetched) => {
      if (fetched) graph.value = { ...fetched, of, window };
      fetching.value = false;
    });
  });

  const picture = new GraphPicture();
  const stopPainting = addOverlay((context, view) => {
    const shown = showGraph.value ? graph.value : undefined;
    if (shown && shown.of === indexName(view.pane)) picture.draw(context, view, shown);
  }, "cells");

  return () => {
    stopFetching();
    stopPainting();
    graph.value = undefined;
  };
}
