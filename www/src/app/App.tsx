import "./app.css";
import { BOARD_HELP_ID, Board } from "../board/Board.tsx";
import { t as board } from "../board/messages.ts";
import { cancelTakeOver, clickTaker } from "../board/overlays.ts";
import { StatusStrip } from "../controls/StatusStrip.tsx";
import { Toolbar } from "../controls/Toolbar.tsx";
import { ToolRail } from "../controls/ToolRail.tsx";
import { Transport } from "../controls/Transport.tsx";
import { VerdictLine } from "../controls/VerdictLine.tsx";
import { embedded, mode, presenting } from "../state/view.ts";
import { announcement } from "../ui/announce.ts";
import { DialogHost } from "../ui/Dialog.tsx";
import { lazy } from "../ui/lazy.tsx";
import { Tooltip } from "../ui/Tooltip.tsx";
import { Slot } from "./features.tsx";
import { Header } from "./Header.tsx";
import { t } from "./messages.ts";
import { SidePanel } from "./SidePanel.tsx";
import { useShortcut } from "./shortcuts.ts";

const Race = lazy(() => import("../panels/race/Race.tsx").then((module) => module.Race));

export function App() {
  useShortcut({
    keys: "Escape",
    group: "general",
    label: () => t.cancel,
    run() {
      if (clickTaker.value) cancelTakeOver();
      else presenting.value = false;
    },
  });
  const chrome = !embedded.value;
  const hasHeader = chrome && !presenting.value;
  return (
    <div class="app" data-mode={mode.value} data-presenting={presenting.value}>
      {hasHeader && <Header />}
      <main class="workspace">
        {!hasHeader && <h1 class="visually-hidden">Mazewright</h1>}
        <ToolRail />
        <div class="stage">
          <Toolbar />
          <div class="slot">
            <Slot name="Banner" />
          </div>
          {mode.value === "compare" ? <Race /> : <Board pane={0} />}
          <VerdictLine />
          <div class="slot">
            <Slot name="Footer" />
          </div>
          {chrome && <StatusStrip />}
        </div>
        <Transport />
        {chrome && <SidePanel />}
        <p id={BOARD_HELP_ID} hidden>
          {board.help}
        </p>
        <p class="visually-hidden" aria-live="polite" data-testid="announcement">
          {announcement}
        </p>
      </main>
      <DialogHost />
      <Tooltip />
    </div>
  );
}
