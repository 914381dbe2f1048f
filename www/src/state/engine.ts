import { computed } from "@preact/signals";
import { Engine } from "../engine/index.ts";
import { drawing } from "./maze.ts";
import { activePane, paneOptions } from "./settings.ts";

export const engine = new Engine(drawing);

paneOptions.subscribe((options) => engine.setPanes(options));
activePane.subscribe((pane) => engine.setFocus(pane));

/** Whether every shown pane has its answer. */
export const settled = computed(() =>
  engine.verdicts.value.every((verdict) => verdict.status !== "running"),
);
