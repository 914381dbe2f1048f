import { searchName } from "../../../controls/search-name.ts";
import { t as transport } from "../../../controls/transport-messages.ts";
import { engine } from "../../../state/engine.ts";
import { isVerdictHeld } from "../../../state/playback.ts";
import { program, shownPanes } from "../../../state/settings.ts";
import { showSearch } from "../../../state/view.ts";
import { t } from "./messages.ts";

/** What a pane runs. */
export function titleOf(pane: number): string {
  if (!program.value) return searchName(shownPanes.value[pane], shownPanes.value);
  return pane === 0 ? t.program : searchName(shownPanes.value[pane]);
}

/** How far it has got. The number of steps to come is part of a result that is held back. */
export function progressOf(pane: number): string {
  const [frame, verdict] = [engine.frame.value, engine.verdicts.value[pane]];
  if (!frame || !verdict || frame.declined) return "";
  const { status, steps } = verdict;
  if (status === "refused" || status === "no-endpoints") return t.notRun;
  const { step } = frame.panes[pane];
  if (isVerdictHeld.value || status === "running") return t.step(step);
  return status === "gave-up" && step >= steps ? t.gaveUp(step) : transport.position(step, steps);
}

/** A crowd, a walker or a student's answer may have the board, and no algorithm is then at work. */
export const hasCaptions = () => showSearch.value;
