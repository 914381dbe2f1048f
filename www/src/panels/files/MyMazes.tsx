import "./my-mazes.css";
import { useSignal, useSignalEffect } from "@preact/signals";
import { Archive, ArchiveRestore, CopyPlus, Download, Plus, Trash2 } from "lucide-preact";
import { language } from "../../i18n/language.ts";
import { fault } from "../../state/keeping/keeper.ts";
import * as shelf from "../../state/keeping/shelf.ts";
import { openMaze, own } from "../../state/maze.ts";
import {
  deleteMaze,
  duplicate,
  inheritedSettings,
  openNew,
  reopen,
  storedMazes,
} from "../../state/my-mazes.ts";
import type { OpenMaze } from "../../state/open-maze.ts";
import { sketch } from "../../state/sketch.ts";
import { Button, IconButton } from "../../ui/Button.tsx";
import { closeDialog, Dialog } from "../../ui/Dialog.tsx";
import { Notice } from "../../ui/Notice.tsx";
import { toast, toastError } from "../../ui/toast.tsx";
import { saveAsFile } from "../share/actions.ts";
import { chooseFiles } from "./arrivals.ts";
import { saveBackup } from "./backup.ts";
import { t } from "./keeping-words.ts";
import { t as brief } from "./messages.ts";

const BLANK = sketch(
  ["S".padEnd(16, "."), ...Array(10).fill(".".repeat(16)), "G".padStart(16, ".")].join("\n"),
);

const titleOf = ({ name }: { name: string }) => name || brief.untitled;

/** Closes the dialog first, since opening a maze may have a question of its own. */
function leaveFor(open: () => Promise<unknown>): void {
  closeDialog();
  open().catch(toastError);
}

const startBlank = () => openNew({ name: "", maze: BLANK, settings: inheritedSettings() }, "draft");

async function remove(maze: { id: string; name: string }): Promise<void> {
  const deleted = await deleteMaze(maze.id);
  if (!deleted) return;
  const run = () => shelf.adopt(deleted).catch(toastError);
  toast(t.deleted(titleOf(maze)), { action: { label: t.restore, run } });
}

function DeleteButton({ maze }: { maze: { id: string; name: string } }) {
  // The second half of a double click would land on whichever maze has moved up.
  const run = ({ detail }: MouseEvent) => detail < 2 && remove(maze).catch(toastError);
  return <IconButton icon={Trash2} label={t.delete(titleOf(maze))} onClick={run} />;
}

function useStoredMazes(): shelf.Entry[] | undefined {
  const entries = useSignal<shelf.Entry[]>();
  useSignalEffect(() => {
    const asked = shelf.changes.value;
    storedMazes().then((found) => {
      if (asked === shelf.changes.peek()) entries.value = found;
    });
  });
  return entries.value;
}

export function MyMazes() {
  const shown = openMaze.value;
  const others = useStoredMazes()?.filter(({ id }) => id !== shown.id) ?? [];
  const actions = (
    <>
      <Button icon={Download} onClick={() => saveAsFile().catch(toastError)}>
        {brief.saveAsFile}
      </Button>
      <Button icon={Plus} variant="primary" onClick={() => leaveFor(startBlank)}>
        {t.newMaze}
      </Button>
    </>
  );
  return (
    <Dialog title={brief.myMazes} actions={actions}>
      {fault.value && <Notice tone="warning">{brief[fault.value]}</Notice>}
      {shown === own.value.maze && <ThisMaze maze={shown} />}
      {others.length > 0 && (
        <ul class="shelf" aria-label={t.otherMazes}>
          {others.map((entry) => (
            <StoredMaze key={entry.id} entry={entry} />
          ))}
        </ul>
      )}
      <section class="backup">
        {!fault.value && <p class="muted">{t.keptHere}</p>}
        <div class="row">
          <Button icon={Archive} onClick={() => saveBackup().catch(toastError)}>
            {t.backUp}
          </Button>
          <Button icon={ArchiveRestore} onClick={chooseFiles}>
            {t.restoreBackup}
          </Button>
        </div>
      </section>
    </Dialog>
  );
}

function ThisMaze({ maze }: { maze: OpenMaze }) {
  return (
    <div class="this-maze">
      <label>
        <span class="section-title">{t.thisMaze}</span>
        <input
          key={maze}
          class="input"
          maxLength={80}
          placeholder={brief.untitled}
          defaultValue={maze.name}
          onInput={({ currentTarget }) => maze.rename(currentTarget.value.trim())}
        />
      </label>
      <IconButton
        icon={CopyPlus}
        label={t.duplicate}
        onClick={() => duplicate(brief.copyOf(titleOf(maze))).catch(toastError)}
      />
      <DeleteButton maze={maze} />
      {own.value.keeping !== "kept" && <small class="muted">{t.notKeptYet}</small>}
    </div>
  );
}

function StoredMaze({ entry }: { entry: shelf.Entry }) {
  const { id, width, height, savedAt } = entry;
  const when = new Date(savedAt).toLocaleString(language.value, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  return (
    <li>
      <button type="button" class="button quiet" onClick={() => leaveFor(() => reopen(id))}>
        <span>{titleOf(entry)}</span>
        <small class="muted">
          {width}×{height} · {when}
        </small>
      </button>
      <DeleteButton maze={entry} />
    </li>
  );
}
