import { useSignal } from "@preact/signals";
import { Button } from "../../ui/Button.tsx";
import { closeDialog, Dialog } from "../../ui/Dialog.tsx";
import { openText } from "./arrivals.ts";
import { t } from "./words.ts";

const EXAMPLE = "1 1 1 1 1\n1 0 0 0 1\n1 0 1 0 1\n1 1 1 1 1";

/** For a phone, which can paste only into a field, and for mending a mistake before reading. */
export function TypeIn() {
  const text = useSignal("");
  const actions = (
    <>
      <Button onClick={closeDialog}>{t.cancel}</Button>
      <Button variant="primary" disabled={!text.value.trim()} onClick={() => openText(text.value)}>
        {t.readIt}
      </Button>
    </>
  );
  return (
    <Dialog title={t.typeInTitle} actions={actions}>
      <p class="muted">{t.kinds}</p>
      <textarea
        class="input mono type-in"
        aria-label={t.mazeText}
        placeholder={EXAMPLE}
        rows={10}
        wrap="off"
        spellcheck={false}
        autocapitalize="off"
        autofocus
        onInput={({ currentTarget }) => (text.value = currentTarget.value)}
      />
    </Dialog>
  );
}
