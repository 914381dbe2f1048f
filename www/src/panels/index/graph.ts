// Fetches the part of the index's graph that is in view, and keeps it on the board.

import { computed, effect } from "@preact/signals";
import type { IndexGraph } from "mazewright/manual";
import { placement, region, viewport } from "../../board/camera.ts";
import { addOverlay } from "../../board/overlays.ts";
import { engine } from "../../state/engine.ts";
import { owned } from "../../state/owned.ts";
import { rules } from "../../state/settings.ts";
import { GraphPicture } from "./picture.ts";

/** While the camera moves, the old picture moves with it. */
const CAMERA_REST_MS = 120;

export const [showGraph, setShowGraph] = owned(true);

/** The graph fetched last, with the index that it is of and the camera that it is for. */
const [graph, setGraph] = owned<IndexGraph & { of: string; at: string }>();

export { graph };

/** Names the index that a pane has ready. Moving a marker does not change the name. */
function indexName(pane: number): string | undefined {
  const index = engine.verdicts.value[pane]?.index;
  return index && JSON.stringify([index.revision, rules.value]);
}

/** Draws the graph on every pane that queries the index. Returns what stops that. */
export function followGraph(pane: number): () => void {
  const name = computed(() => indexName(pane));
  const stopFetching = effect(() => {
    const [of, at] = [name.value, JSON.stringify([placement.value, viewport.value])];
    const last = graph.peek();
    if (!of || !showGraph.value || (last?.of === of && last.at === at)) return;
    const fetch = async () => {
      const fetched = await engine.indexGraph(pane, region.peek());
      if (fetched) setGraph({ ...fetched, of, at });
    };
    const timer = setTimeout(fetch, last?.of === of ? CAMERA_REST_MS : 0);
    return () => clearTimeout(timer);
  });

  const picture = new GraphPicture();
  const stopPainting = addOverlay((context, view) => {
    const shown = showGraph.value ? graph.value : undefined;
    if (shown && shown.of === indexName(view.pane)) picture.draw(context, view, shown);
  }, "cells");

  return () => {
    stopFetching();
    stopPainting();
    setGraph(undefined);
  };
}
