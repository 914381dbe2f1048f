import "./toolbar.css";
import { Minimize, PanelRightClose, PanelRightOpen, SlidersHorizontal } from "lucide-preact";
import { t as app } from "../app/messages.ts";
import { SIDE_PANEL_KEY } from "../app/SidePanel.tsx";
import { algorithmPromise } from "../i18n/algorithms.ts";
import { entryOf } from "../state/catalogue.ts";
import { narrow, roomy } from "../state/environment.ts";
import { panes, rules } from "../state/settings.ts";
import { embedded, mode, presenting, sideOpen, toggleSidePanel } from "../state/view.ts";
import { IconButton } from "../ui/Button.tsx";
import { lazy } from "../ui/lazy.tsx";
import { Popover } from "../ui/Menu.tsx";
import { AlgorithmPicker } from "./AlgorithmPicker.tsx";
import { CommandButton } from "./command.tsx";
import { AlgorithmSettings, OrderPicker, RuleSettings } from "./Settings.tsx";
import { t } from "./setting-messages.ts";
import { PRESENT, ViewSettings } from "./ViewSettings.tsx";

const RaceActions = lazy(() =>
  import("../panels/race/RaceActions.tsx").then((module) => module.RaceActions),
);

export function Toolbar() {
  const racing = mode.value === "compare";
  const { algorithm } = panes.value[0];
  // Direction order is the point of the depth-first algorithms, so for them it stays in sight.
  const { order, frontier } = entryOf(algorithm);
  const showsOrder = !racing && roomy.value && order && frontier === "stack";
  return (
    <div class="toolbar">
      {!racing && <AlgorithmPicker pane={0} />}
      {racing && <RaceActions />}
      {showsOrder && <OrderPicker pane={0} />}
      {!racing && <p class="promise">{algorithmPromise(algorithm)}</p>}
      <div class="toolbar-end">
        <Popover
          icon={SlidersHorizontal}
          label={t.rules}
          text={`${t.rules} · ${t.ways(rules.value.moves)}`}
        >
          <RuleSettings />
          {!racing && <AlgorithmSettings pane={0} withOrder={!showsOrder} />}
        </Popover>

        {!embedded.value && <ViewSettings />}
        {!embedded.value && !narrow.value && (
          <IconButton
            icon={sideOpen.value ? PanelRightClose : PanelRightOpen}
            label={sideOpen.value ? app.hidePanel : app.showPanel}
            shortcut={SIDE_PANEL_KEY}
            onClick={toggleSidePanel}
          />
        )}
        {presenting.value && (
          <CommandButton
            command={{ ...PRESENT, icon: Minimize, label: () => app.stopPresenting }}
          />
        )}
      </div>
    </div>
  );
}
