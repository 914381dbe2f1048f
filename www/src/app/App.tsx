import "./app.css";
import { BOARD_HELP_ID, Board } from "../board/Board.tsx";
import { t as board } from "../board/messages.ts";
import { StatusStrip } from "../controls/StatusStrip.tsx";
import { Toolbar } from "../controls/Toolbar.tsx";
import { ToolRail } from "../controls/ToolRail.tsx";
import { Transport } from "../controls/Transport.tsx";
import { VerdictLine } from "../controls/VerdictLine.tsx";
import { cancelTakeOver, clickTaker } from "../state/click-taker.ts";
import { program } from "../state/settings.ts";
import { portalEnd, setPortalEnd } from "../state/tools.ts";
import { embedded, mode, presenting, setPresenting, sideOpen } from "../state/view.ts";
import { announcement } from "../ui/announce.ts";
import { closeDialog, DialogHost } from "../ui/Dialog.tsx";
import { lazy } from "../ui/lazy.tsx";
import { useShortcut } from "../ui/shortcuts.ts";
import { Tooltip } from "../ui/Tooltip.tsx";
import { Slot } from "./features.tsx";
import { Header } from "./Header.tsx";
import { t } from "./messages.ts";
import { SidePanel } from "./SidePanel.tsx";

const Race = lazy(() => import("../panels/race/Race.tsx").then((module) => module.Race));
const RaceActions = lazy(() =>
  import("../panels/race/RaceActions.tsx").then((module) => module.RaceActions),
);

const ProgramPart = lazy(() =>
  import("../panels/replay/ProgramPart.tsx").then((module) => module.ProgramPart),
);

const ClassView = lazy(() =>
  import("../panels/class/ClassView.tsx").then((module) => module.ClassView),
);

export function App() {
  useShortcut({
    keys: "Escape",
    group: "general",
    label: () => t.cancel,
    run() {
      // One that is open keeps the key, but this one may still be on its way.
      closeDialog();
      if (clickTaker.value) cancelTakeOver();
      else if (portalEnd.value) setPortalEnd(undefined);
      else setPresenting(false);
    },
  });
  const chrome = !embedded.value;
  const hasHeader = chrome && !presenting.value;
  return (
    <div class="app" data-mode={mode.value}>
      {hasHeader && <Header />}
      <main class="workspace" data-side-open={chrome && sideOpen.value}>
        {!hasHeader && <h1 class="visually-hidden">Mazewright</h1>}
        {mode.value === "class" ? <ClassView /> : <Playground />}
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

function Playground() {
  const chrome = !embedded.value;
  const racing = mode.value === "compare";
  const programPanes = program.value?.panes;
  return (
    <>
      <ToolRail>
        <Slot name="MazeMenu" />
      </ToolRail>
      <div class="stage">
        <Toolbar
          standIn={programPanes ? <ProgramPart name="action" /> : racing && <RaceActions />}
          viewOptions={<Slot name="ViewOptions" />}
        />
        <div class="slot">
          <Slot name="Banner" />
        </div>
        {programPanes?.[1] ? <ProgramPart name="boards" /> : racing ? <Race /> : <Board pane={0} />}
        {programPanes ? <ProgramPart name="result" /> : <VerdictLine />}
        <div class="slot">
          <Slot name="Footer" />
        </div>
        {chrome && <StatusStrip colourKey={programPanes && <ProgramPart name="key" />} />}
      </div>
      <Transport />
      {chrome && <SidePanel />}
    </>
  );
}
