import "./my-mazes.css";
import { useSignal, useSignalEffect } from "@preact/signals";
import { Archive, ArchiveRestore, CopyPlus, Download, Plus, Trash2 } from "lucide-preact";
import { language } from "../../i18n/language.ts";
import * as shelf from "../../state/keeping/shelf.ts";
import { fault, openMaze, own } from "../../state/maze.ts";
import {
  deleted,
  deleteMaze,
  duplicate,
  inheritedSettings,
  openNew,
  reopen,
  restore,
} from "../../state/my-mazes.ts";
import type { OpenMaze } from "../../state/open-maze.ts";
import { sketch } from "../../state/sketch.ts";
import { Button, firstClickOnly, IconButton } from "../../ui/Button.tsx";
import { closeDialog, Dialog } from "../../ui/Dialog.tsx";
import { Notice } from "../../ui/Notice.tsx";
import { toastError } from "../../ui/toast.tsx";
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

const once = (act: () => Promise<unknown>) => firstClickOnly(() => act().catch(toastError));

function DeleteButton({ maze }: { maze: { id: string; name: string } }) {
  const run = once(() => deleteMaze(maze.id));
  return <IconButton icon={Trash2} label={t.delete(titleOf(maze))} onClick={run} />;
}

function useStoredMazes(): shelf.Entry[] | undefined {
  const entries = useSignal<shelf.Entry[]>();
  useSignalEffect(() => {
    const asked = shelf.changes.value;
    shelf.list().then(
      (found) => {
        if (asked === shelf.changes.peek()) entries.value = found;
      },
      (error) => shelf.isBlocked.peek() || toastError(error),
    );
  });
  return entries.value;
}

export function MyMazes() {
  const shown = openMaze.value;
  // The list is read a moment after each change, and until then may still hold what was deleted.
  const isDeleted = ({ id, savedAt }: shelf.Entry) =>
    deleted.value.some(({ entry }) => entry.id === id && entry.savedAt === savedAt);
  const others =
    useStoredMazes()?.filter((entry) => entry.id !== shown.id && !isDeleted(entry)) ?? [];
  const rows = [
    ...others.map((entry) => ({ entry, row: <StoredMaze key={entry.id} entry={entry} /> })),
    ...deleted.value.map((maze) => ({
      entry: maze.entry,
      row: <DeletedMaze key={maze} maze={maze} />,
    })),
  ].sort((a, b) => shelf.newestFirst(a.entry, b.entry));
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
      {shown === own.value.maze ? (
        <ThisMaze key={shown} maze={shown} />
      ) : (
        <Notice>{t.lessonNotKept}</Notice>
      )}
      {rows.length > 0 && (
        <ul class="shelf" aria-label={t.otherMazes} aria-live="polite">
          {rows.map(({ row }) => row)}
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
  const { keeping } = own.value;
  return (
    <div class="this-maze">
      <label>
        <span class="section-title">{t.thisMaze}</span>
        <input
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
        onClick={once(() => duplicate(brief.copyOf(titleOf(maze))))}
      />
      <DeleteButton maze={maze} />
      {keeping === "draft" && <small class="muted">{t.onlyADraft(shelf.MOST_DRAFTS)}</small>}
      {keeping === "unstored" && <small class="muted">{t.notKeptYet}</small>}
    </div>
  );
}

function StoredMaze({ entry }: { entry: shelf.Entry }) {
  const { id, width, height, isDraft, savedAt } = entry;
  const when = new Date(savedAt).toLocaleString(language.value, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  return (
    <li>
      <button type="button" class="button quiet" onClick={() => leaveFor(() => reopen(id))}>
        <span>{titleOf(entry)}</span>
        <small class="muted">
          {isDraft && <b>{t.draft} · </b>}
          {width}×{height} · {when}
        </small>
      </button>
      <DeleteButton maze={entry} />
    </li>
  );
}

function DeletedMaze({ maze }: { maze: shelf.Shelved }) {
  const { width, height } = maze.entry;
  return (
    <li>
      <div class="deleted muted">
        <span>{titleOf(maze.entry)}</span>
        <small>
          {width}×{height} · {t.deleted}
        </small>
      </div>
      <Button onClick={once(() => restore(maze))}>{t.restore}</Button>
    </li>
  );
}
