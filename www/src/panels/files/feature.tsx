import "./files.css";
import { effect } from "@preact/signals";
import { ClipboardPaste, FolderOpen, LibraryBig, TriangleAlert } from "lucide-preact";
import { explain } from "../../i18n/errors.ts";
import { narrow } from "../../state/environment.ts";
import { migrateFirstRelease } from "../../state/keeping/first-release.ts";
import { fault, openMaze, own } from "../../state/maze.ts";
import { reopen } from "../../state/my-mazes.ts";
import { Button, IconButton } from "../../ui/Button.tsx";
import { showDialog } from "../../ui/Dialog.tsx";
import { lazy } from "../../ui/lazy.tsx";
import { MenuItem } from "../../ui/Menu.tsx";
import { Notice } from "../../ui/Notice.tsx";
import { useShortcut } from "../../ui/shortcuts.ts";
import { toast, toastError } from "../../ui/toast.tsx";
import type { Feature } from "../feature.ts";
import { followAddress } from "./address.ts";
import { chooseFiles, dragging, listenForMazes } from "./arrivals.ts";
import { t } from "./messages.ts";
import { originBanner } from "./origin.ts";
import { warnAboutKeeping } from "./warnings.tsx";

const MyMazes = lazy(() => import("./MyMazes.tsx").then((module) => module.MyMazes));
const TypeIn = lazy(() => import("./TypeIn.tsx").then((module) => module.TypeIn));
const showMyMazes = () => showDialog(<MyMazes />);

const KEYS = "Mod+O";

function Header() {
  useShortcut({ keys: KEYS, label: () => t.openFile, group: "general", run: chooseFiles });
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
      <Button
        variant="quiet"
        icon={FolderOpen}
        tip={t.openTip}
        shortcut={KEYS}
        onClick={chooseFiles}
      >
        {t.open}
      </Button>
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
  const { maze, isOutdated, isElsewhere, isDeleted } = own.value;
  if (maze !== openMaze.value) return null;
  if (isDeleted) {
    const keep = <Button onClick={() => own.value.keep()}>{t.keepIt}</Button>;
    return (
      <Notice tone="warning" actions={keep}>
        {t.deletedElsewhere}
      </Notice>
    );
  }
  if (!isOutdated) return isElsewhere ? <Notice>{t.elsewhere}</Notice> : originBanner.value;
  const showLatest = () => reopen(maze.id).catch(toastError);
  return (
    <Notice actions={<Button onClick={showLatest}>{t.showLatest}</Button>}>{t.outdated}</Notice>
  );
}

async function start(): Promise<void> {
  warnAboutKeeping(showMyMazes);
  const failures = await migrateFirstRelease().catch((error) => void toastError(error));
  if (failures?.length)
    toast(t.notMoved(failures.length, explain(failures[0])), { tone: "warning" });
  await followAddress();
  listenForMazes();
  effect(() => {
    document.title = [openMaze.value.name, "Mazewright"].filter(Boolean).join(" · ");
  });
}

export const feature: Feature = { order: 10, Header, MazeMenu, Banner, start };
