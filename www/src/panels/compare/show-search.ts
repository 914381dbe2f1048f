import { batch } from "@preact/signals";
import { activePane, changeRules, updatePane } from "../../state/settings.ts";
import type { PaneSettings, Rules } from "../../state/setup.ts";

/** Puts a search in the active pane just as it was measured, with none of the pane's own settings left. */
export function showSearchOnBoard(settings: PaneSettings, rules: Rules): void {
  batch(() => {
    changeRules(rules);
    updatePane(activePane.value, { heuristic: undefined, ...settings });
  });
}
