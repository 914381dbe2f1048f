import { Eye, Keyboard, Presentation, Scale } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { axesLabel } from "../i18n/axes.ts";
import { chooseCoordinates, coordinates } from "../state/coordinates.ts";
import { changeSettings, settings } from "../state/maze.ts";
import {
  presenting,
  setPresenting,
  showArrows,
  showLabels,
  showVisitOrder,
} from "../state/view.ts";
import { Button } from "../ui/Button.tsx";
import { showDialog } from "../ui/Dialog.tsx";
import { Field, Switch } from "../ui/Field.tsx";
import { lazy } from "../ui/lazy.tsx";
import { Popover } from "../ui/Menu.tsx";
import { closePopup } from "../ui/popup.ts";
import { Segmented } from "../ui/Segmented.tsx";
import { useShortcuts } from "../ui/shortcuts.ts";
import type { Command } from "./command.tsx";
import { t } from "./view-messages.ts";

const ShortcutsSheet = lazy(() =>
  import("./ShortcutsSheet.tsx").then((module) => module.ShortcutsSheet),
);
const Licences = lazy(() => import("./Licences.tsx").then((module) => module.Licences));

export const PRESENT: Command = {
  keys: "P",
  group: "view",
  icon: Presentation,
  label: () => t.present,
  run() {
    setPresenting(!presenting.value);
  },
};

const LIST_SHORTCUTS: Command = {
  keys: "?",
  group: "general",
  icon: Keyboard,
  label: () => t.shortcuts,
  run: () => showDialog(<ShortcutsSheet />),
};

const COMMANDS = [PRESENT, LIST_SHORTCUTS];

const SHOW_LICENCES = {
  keys: undefined,
  icon: Scale,
  label: () => t.licences,
  run: () => showDialog(<Licences />),
};

/** `children` are further rows. */
export function ViewSettings({ children }: { children: ComponentChildren }) {
  useShortcuts(COMMANDS);
  const { axes, base } = coordinates.value;
  return (
    <Popover icon={Eye} label={t.view} text={t.view}>
      <Switch
        label={t.labels}
        hint={showVisitOrder.value ? t.orderHint : t.labelsHint}
        checked={showLabels.value}
        onChange={(labels) => changeSettings({ labels })}
      />
      <Segmented
        label={t.labels}
        disabled={!showLabels.value}
        value={showVisitOrder.value ? "order" : "values"}
        options={(["values", "order"] as const).map((value) => ({ value, label: t[value] }))}
        onChange={(shown) => changeSettings({ visitOrder: shown === "order" })}
      />
      <Switch
        label={t.arrows}
        checked={showArrows.value}
        onChange={(arrows) => changeSettings({ arrows })}
      />
      <Switch
        label={t.holdVerdict}
        checked={settings.value.holdVerdict}
        onChange={(holdVerdict) => changeSettings({ holdVerdict })}
      />
      {children}
      <hr />
      <Field label={t.axes}>
        <Segmented
          label={t.axes}
          value={axes}
          options={(["row-col", "x-y"] as const).map((value) => ({
            value,
            label: `(${axesLabel(value)})`,
          }))}
          onChange={(axes) => chooseCoordinates({ axes })}
        />
      </Field>
      <Field label={t.base}>
        <Segmented
          label={t.base}
          value={base}
          options={([0, 1] as const).map((value) => ({ value, label: String(value) }))}
          onChange={(base) => chooseCoordinates({ base })}
        />
      </Field>
      <hr />
      <div class="command-list">
        {[...COMMANDS, SHOW_LICENCES].map(({ keys, icon, label, run }) => (
          <Button
            key={label}
            class="menu-item"
            variant="quiet"
            icon={icon}
            shortcut={keys}
            onClick={() => {
              closePopup();
              run();
            }}
          >
            {label()}
          </Button>
        ))}
      </div>
    </Popover>
  );
}
