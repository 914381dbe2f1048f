import { Eye, Keyboard, Presentation } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { presenting, setPresenting } from "../state/view.ts";
import { showDialog } from "../ui/Dialog.tsx";
import { lazy } from "../ui/lazy.tsx";
import { Popover } from "../ui/Menu.tsx";
import { useShortcuts } from "../ui/shortcuts.ts";
import type { Command } from "./command.tsx";
import { t } from "./view-messages.ts";

const ViewRows = lazy(() => import("./ViewRows.tsx").then((module) => module.ViewRows));
const ShortcutsSheet = lazy(() =>
  import("./ShortcutsSheet.tsx").then((module) => module.ShortcutsSheet),
);

export const PRESENT: Command = {
  keys: "P",
  group: "view",
  icon: Presentation,
  label: () => t.present,
  run() {
    setPresenting(!presenting.value);
  },
};

export const LIST_SHORTCUTS: Command = {
  keys: "?",
  group: "general",
  icon: Keyboard,
  label: () => t.shortcuts,
  run: () => showDialog(<ShortcutsSheet />),
};

const COMMANDS = [PRESENT, LIST_SHORTCUTS];

/** `children` are further rows. */
export function ViewSettings({ children }: { children: ComponentChildren }) {
  useShortcuts(COMMANDS);
  return (
    <Popover icon={Eye} label={t.view} text={t.view}>
      <ViewRows>{children}</ViewRows>
    </Popover>
  );
}
