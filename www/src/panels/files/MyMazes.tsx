import { CopyPlus, Download, Plus, Trash2 } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { language } from "../../i18n/language.ts";
import { drawing } from "../../state/maze.ts";
import { sketch } from "../../state/sketch.ts";
import { Button, IconButton } from "../../ui/Button.tsx";
import { closeDialog, Dialog } from "../../ui/Dialog.tsx";
import { Notice } from "../../ui/Notice.tsx";
import { toast, toastError } from "../../ui/toast.tsx";
import { saveAsFile } from "../share/actions.ts";
import { fault, noteChange, save, visiting } from "./autosave.ts";
import { current, newEntry } from "./entry.ts";
import { show, showNew } from "./keeper.ts";
import { t as brief } from "./messages.ts";
import { openShelved } from "./restorer.tsx";
import * as shelf from "./shelf.ts";
import { t } from "./words.ts";

const BLANK = sketch(
  ["S".padEnd(16, "."), ...Array(10).fill(".".repeat(16)), "G".padStart(16, ".")].join("\n"),
);

function rename(name: string): void {
  // A name shows that the user means to keep it.
  Object.assign(current.peek(), { name: name.trim(), untouched: undefined });
  noteChange("maze");
}

export function MyMazes() {
  useEffect(save, []);
  const entry = current.value;
  const others = shelf.contents.value.filter(([id]) => id !== entry.id);

  const remove = (id: string, record: shelf.Shelved) => {
    shelf.remove(id);
    if (fault.peek()) noteChange("maze");
    const run = () => {
      const failure = shelf.put(id, record);
      if (failure) toast(brief[failure], { tone: "error" });
    };
    toast(t.deleted(record.name || brief.untitled), { action: { label: t.restore, run } });
  };
  const duplicate = () => {
    rename(entry.name);
    show(newEntry(brief.copyOf(entry.name || brief.untitled)), drawing.snapshot());
  };
  const startBlank = () => {
    closeDialog();
    showNew("", BLANK);
  };
  const actions = (
    <>
      <Button icon={Download} onClick={() => saveAsFile().catch(toastError)}>
        {t.saveAsFile}
      </Button>
      <Button icon={Plus} variant="primary" onClick={startBlank}>
        {t.newMaze}
      </Button>
    </>
  );
  return (
    <Dialog title={brief.myMazes} actions={actions}>
      {fault.value ? (
        <Notice tone="warning">{brief[fault.value]}</Notice>
      ) : (
        <p class="muted">{t.keptHere}</p>
      )}
      {!visiting.value && (
        <div class="row this-maze">
          <label>
            <span class="section-title">{t.thisMaze}</span>
            <input
              key={entry}
              class="input"
              maxLength={80}
              placeholder={brief.untitled}
              defaultValue={entry.name}
              onInput={({ currentTarget }) => rename(currentTarget.value)}
            />
          </label>
          <Button icon={CopyPlus} onClick={duplicate}>
            {t.duplicate}
          </Button>
        </div>
      )}
      {others.length > 0 && (
        <ul class="shelf" aria-label={t.otherMazes}>
          {others.map(([id, record]) => (
            <li key={id}>
              <button
                type="button"
                class="button quiet"
                onClick={() => openShelved([id, record]).then(closeDialog, toastError)}
              >
                <span>{record.name || brief.untitled}</span>
                <small class="muted">
                  {record.width}×{record.height} ·{" "}
                  {new Date(record.savedAt).toLocaleString(language.value, {
                    dateStyle: "medium",
                    timeStyle: "short",
                  })}
                </small>
              </button>
              <IconButton
                icon={Trash2}
                label={t.delete(record.name || brief.untitled)}
                onClick={() => remove(id, record)}
              />
            </li>
          ))}
        </ul>
      )}
    </Dialog>
  );
}
