import { Download } from "lucide-preact";
import { useLayoutEffect } from "preact/hooks";
import { endVisit, fault, own } from "../../state/maze.ts";
import { Button } from "../../ui/Button.tsx";
import { closeDialog, Dialog } from "../../ui/Dialog.tsx";
import { toastError } from "../../ui/toast.tsx";
import { t } from "./messages.ts";

/** Not fetched on demand: other changes of maze wait for its answer. */
export function LeaveUnsaved({ answer }: { answer(leave: boolean): void }) {
  // However else the dialog goes, the user stays with their work.
  useLayoutEffect(() => () => answer(false), [answer]);
  const leave = () => {
    answer(true);
    closeDialog();
  };
  const saveFirst = async () => {
    endVisit();
    await (await import("../share/actions.ts")).saveAsFile();
    leave();
  };
  const actions = (
    <>
      <Button onClick={leave}>{t.discard}</Button>
      <Button onClick={closeDialog}>{t.stay}</Button>
      <Button variant="primary" icon={Download} onClick={() => saveFirst().catch(toastError)}>
        {t.saveAsFile}
      </Button>
    </>
  );
  return (
    <Dialog title={t.notSaved} actions={actions}>
      <p>{t.wouldLose(own.value.maze.name || t.untitled)}</p>
      {fault.value && <p class="muted">{t[fault.value]}</p>}
    </Dialog>
  );
}
