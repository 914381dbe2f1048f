import "./files.css";
import { ClipboardPaste, FolderOpen, LibraryBig, TriangleAlert } from "lucide-preact";
import { useRef } from "preact/hooks";
import type { Feature } from "../../app/feature.ts";
import { useShortcut } from "../../app/shortcuts.ts";
import { narrow } from "../../state/environment.ts";
import { TEXTBOOK } from "../../state/maze.ts";
import { embedded } from "../../state/view.ts";
import { Button, IconButton } from "../../ui/Button.tsx";
import { showDialog } from "../../ui/Dialog.tsx";
import { lazy } from "../../ui/lazy.tsx";
import { MenuItem } from "../../ui/Menu.tsx";
import { toastError } from "../../ui/toast.tsx";
import { dragging, hasLink, listenForMazes, openFiles } from "./arrivals.ts";
import { fault, startAutosave, withEnds } from "./autosave.ts";
import { claim, current } from "./entry.ts";
import { origin, visiting } from "./keeper.ts";
import { t } from "./messages.ts";
import { lastShown } from "./shelf.ts";

const MyMazes = lazy(() => import("./MyMazes.tsx").then((module) => module.MyMazes));
const TypeIn = lazy(() => import("./TypeIn.tsx").then((module) => module.TypeIn));
const showMyMazes = () => showDialog(<MyMazes />);
const restorer = () => import("./restorer.tsx");

const KEYS = "Mod+O";

function Header() {
  const chooser = useRef<HTMLInputElement>(null);
  const choose = () => chooser.current?.click();
  useShortcut({ keys: KEYS, label: () => t.openFile, group: "general", run: choose });
  return (
    <>
      {fault.value ? (
        <Button
          variant="quiet"
          class="not-saving"
          icon={TriangleAlert}
          tip={t[fault.value]}
          onClick={showMyMazes}
        >
          {t.notSaving}
        </Button>
      ) : (
        !narrow.value && <IconButton icon={LibraryBig} label={t.myMazes} onClick={showMyMazes} />
      )}
      <Button variant="quiet" icon={FolderOpen} tip={t.openTip} shortcut={KEYS} onClick={choose}>
        {t.open}
      </Button>
      <input
        ref={chooser}
        type="file"
        multiple
        hidden
        onChange={({ currentTarget: input }) => {
          openFiles([...(input.files ?? [])]);
          input.value = "";
        }}
      />
      {dragging.value && <div class="drop-target">{t.drop}</div>}
    </>
  );
}

function MazeMenu() {
  return (
    <>
      <MenuItem icon={ClipboardPaste} onClick={() => showDialog(<TypeIn />)}>
        {t.typeIn}
      </MenuItem>
      <MenuItem icon={LibraryBig} onClick={showMyMazes}>
        {t.myMazes}
      </MenuItem>
    </>
  );
}

function Banner() {
  const isShown = origin.value?.entry === current.value && !visiting.value && !embedded.value;
  return isShown ? (origin.value?.banner ?? null) : null;
}

async function start(): Promise<void> {
  current.value.untouched = withEnds(TEXTBOOK);
  claim(current.value);
  try {
    if (hasLink() || lastShown()) await (await restorer()).restore();
  } finally {
    startAutosave();
    listenForMazes();
    addEventListener("hashchange", () => {
      if (hasLink())
        restorer()
          .then((module) => module.followLink())
          .catch(toastError);
    });
  }
}

export const feature: Feature = { order: 10, Header, MazeMenu, Banner, start };
