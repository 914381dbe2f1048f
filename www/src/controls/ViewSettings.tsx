import { Eye, Keyboard, Presentation } from "lucide-preact";
import { Slot } from "../app/features.tsx";
import { t as app } from "../app/messages.ts";
import { useShortcuts } from "../app/shortcuts.ts";
import { messages } from "../i18n/messages.ts";
import { axesLabel, coordinates } from "../state/coordinates.ts";

import { presenting, showArrows, showLabels } from "../state/view.ts";
import { Button } from "../ui/Button.tsx";
import { bindSwitch } from "../ui/bind.ts";
import { showDialog } from "../ui/Dialog.tsx";
import { Field, Switch } from "../ui/Field.tsx";
import { lazy } from "../ui/lazy.tsx";
import { Popover } from "../ui/Menu.tsx";
import { Segmented } from "../ui/Segmented.tsx";
import type { Command } from "./command.tsx";

const ShortcutsSheet = lazy(() =>
  import("../app/ShortcutsSheet.tsx").then((module) => module.ShortcutsSheet),
);

const t = messages({
  view: ["View", "显示", "顯示"],
  labels: ["Numbers in the cells", "格子里的数字", "格子裡的數字"],
  labelsHint: [
    "Shown close up. With a heuristic: f above, g and h below.",
    "放大后显示。使用启发函数时，上方是 f，下方是 g 和 h。",
    "放大後顯示。使用啟發函數時，上方是 f，下方是 g 和 h。",
  ],
  arrows: ["Arrows to parents", "指向父节点的箭头", "指向父節點的箭頭"],
  axes: ["Write cells as", "坐标写法", "座標寫法"],
  base: ["Count from", "起始编号", "起始編號"],
});

export const PRESENT: Command = {
  keys: "P",
  group: "view",
  icon: Presentation,
  label: () => app.present,
  run() {
    presenting.value = !presenting.value;
  },
};

const LIST_SHORTCUTS: Command = {
  keys: "?",
  group: "general",
  icon: Keyboard,
  label: () => app.shortcuts,
  run: () => showDialog(<ShortcutsSheet />),
};

const COMMANDS = [PRESENT, LIST_SHORTCUTS];

export function ViewSettings() {
  useShortcuts(COMMANDS);
  const { axes, base } = coordinates.value;
  return (
    <Popover icon={Eye} label={t.view} text={t.view}>
      <Switch label={t.labels} hint={t.labelsHint} {...bindSwitch(showLabels)} />
      <Switch label={t.arrows} {...bindSwitch(showArrows)} />
      <Slot name="ViewOptions" />
      <hr />
      <Field label={t.axes}>
        <Segmented
          label={t.axes}
          value={axes}
          options={(["row-col", "x-y"] as const).map((value) => ({
            value,
            label: `(${axesLabel(value)})`,
          }))}
          onChange={(axes) => {
            coordinates.value = { axes, base };
          }}
        />
      </Field>
      <Field label={t.base}>
        <Segmented
          label={t.base}
          value={base}
          options={([0, 1] as const).map((value) => ({ value, label: String(value) }))}
          onChange={(base) => {
            coordinates.value = { axes, base };
          }}
        />
      </Field>
      <hr />
      <div class="command-list">
        {COMMANDS.map(({ keys, icon, label, run }) => (
          <Button
            key={keys}
            class="menu-item"
            variant="quiet"
            icon={icon}
            shortcut={keys}
            onClick={(event) => {
              event.currentTarget.closest<HTMLElement>("[popover]")?.hidePopover();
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
