import { signal } from "@preact/signals";
import type { ComponentType, FunctionComponent } from "preact";
import { useContext } from "preact/hooks";
import { Button } from "./Button.tsx";
import { Dialog, DialogIsDue } from "./Dialog.tsx";
import { t } from "./messages.ts";
import { Notice } from "./Notice.tsx";
import { reload } from "./not-loaded.ts";

/** A component whose code is fetched when it is first shown. If that fails, it says so in its place. */
export function lazy<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): FunctionComponent<Props> {
  const shown = signal<ComponentType<Props>>();
  let requested = false;
  const request = async () => {
    requested = true;
    shown.value = await load().catch(() => NotLoaded);
  };
  return (props) => {
    if (!requested) request();
    const Shown = shown.value;
    return Shown ? <Shown {...props} /> : null;
  };
}

function NotLoaded() {
  const { label, run } = reload();
  const notice = (
    <Notice tone="error" actions={<Button onClick={run}>{label}</Button>}>
      {t.notLoaded}
    </Notice>
  );
  return useContext(DialogIsDue) ? <Dialog title={t.couldNotOpen}>{notice}</Dialog> : notice;
}
