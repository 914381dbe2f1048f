// Tells the user whenever their work is not simply being saved.

import { effect, untracked } from "@preact/signals";
import { copied } from "../../state/keeping/keeper.ts";
import { askBeforeUnload } from "../../state/keeping/unload.ts";
import { fault, leaving, own } from "../../state/maze.ts";
import { showDialog } from "../../ui/Dialog.tsx";
import { toast, withdrawToast } from "../../ui/toast.tsx";
import { LeaveUnsaved } from "./LeaveUnsaved.tsx";
import { t } from "./messages.ts";
import { OriginNotice } from "./OriginNotice.tsx";
import { tellOrigin } from "./origin.ts";

function Copy({ from }: { from: string }) {
  return <OriginNotice>{t.nowACopy(from || t.untitled)}</OriginNotice>;
}

export function warnAboutKeeping(showMyMazes: () => void): void {
  effect(() => (own.value.hasUnsavedWork.value ? askBeforeUnload() : undefined));
  effect(() => {
    const { value: cause } = fault;
    if (!cause) return;
    const [text, label] = untracked(() => [t[cause], t.myMazes]);
    toast(text, { tone: "warning", action: { label, run: showMyMazes } });
    return () => withdrawToast(text);
  });
  leaving.subscribe((question) => question && showDialog(<LeaveUnsaved {...question} />));
  copied.subscribe((copy) => {
    if (!copy) return;
    const { maze, from } = copy;
    if (maze.name === from) maze.rename(t.copyOf(from || t.untitled));
    tellOrigin(<Copy from={from} />);
  });
}
