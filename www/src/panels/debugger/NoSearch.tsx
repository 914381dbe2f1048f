import { engine, settled } from "../../state/engine.ts";
import { activePane } from "../../state/settings.ts";
import { showSearch } from "../../state/view.ts";
import { t } from "./messages.ts";

/** Stands in for a panel that has nothing to show; blank while something is on its way. */
export function NoSearch() {
  const status = engine.verdicts.value[activePane.value]?.status;
  const cannotRun =
    status === "refused" || status === "no-endpoints" || engine.frame.value?.declined;
  return !showSearch.value || (settled.value && cannotRun) ? (
    <p class="muted">{t.noSearch}</p>
  ) : null;
}
