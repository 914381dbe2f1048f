import { Blend, Plus } from "lucide-preact";
import { changeSettings } from "../../state/maze.ts";
import { addPane, panes } from "../../state/settings.ts";
import { MOST_PANES } from "../../state/setup.ts";
import { showDifferences } from "../../state/view.ts";
import { Button } from "../../ui/Button.tsx";
import { useShortcut } from "../../ui/shortcuts.ts";
import { FIRST_DIFFERENCE } from "./first-difference.ts";
import { t } from "./messages.ts";

export function RaceActions() {
  useShortcut(FIRST_DIFFERENCE);
  const { icon, keys, label, run } = FIRST_DIFFERENCE;
  return (
    <>
      <Button
        class="race-action"
        variant="quiet"
        icon={Plus}
        tip={t.add}
        disabled={panes.value.length >= MOST_PANES}
        onClick={addPane}
      >
        {t.add}
      </Button>
      <Button
        class="race-action"
        variant="quiet"
        icon={Blend}
        tip={t.differencesTip}
        pressed={showDifferences.value}
        onClick={() => changeSettings({ differences: !showDifferences.value })}
      >
        {t.differences}
      </Button>
      <Button class="race-action" variant="quiet" icon={icon} shortcut={keys} onClick={run}>
        {label()}
      </Button>
    </>
  );
}
