// Brings back a stored maze, or shows the one in the address.

import "./errors.ts";
import { X } from "lucide-preact";
import type { Opened } from "../../engine/jobs/files.ts";
import { drawing, TEXTBOOK } from "../../state/maze.ts";
import { embedded } from "../../state/view.ts";
import { Button, IconButton } from "../../ui/Button.tsx";
import { Notice } from "../../ui/Notice.tsx";
import { toastError } from "../../ui/toast.tsx";
import { hasLink } from "./arrivals.ts";
import { loadCodec, noteChange } from "./autosave.ts";
import { current, dropLink } from "./entry.ts";
import { keepSettings, leave, origin, show, showNew } from "./keeper.ts";
import { applySetup, isEmbedded } from "./moment.ts";
import * as shelf from "./shelf.ts";
import { t } from "./words.ts";

async function read(content: string): Promise<Opened> {
  return (await loadCodec()).readMaze({ content });
}

export async function openShelved([id, { name, savedAt, file }]: [
  string,
  shelf.Shelved,
]): Promise<void> {
  const { maze, setup } = await read(file);
  show({ id, name, savedAt }, maze);
  if (setup) applySetup(setup);
  noteChange("nothing");
}

/** What a freshly loaded page shows. */
export async function restore(): Promise<void> {
  const own = shelf.lastShown();
  const openOwn = async () => {
    if (own) await openShelved(own);
    else showNew("", TEXTBOOK);
  };
  try {
    await (hasLink() ? followLink(openOwn) : openOwn());
  } catch (error) {
    if (!hasLink()) throw error;
    toastError(error);
    dropLink();
    if (own) await openOwn();
  }
  drawing.setAside(drawing.snapshot());
  noteChange("nothing");
}

export async function followLink(goBack?: () => Promise<void>): Promise<void> {
  const { hash } = location;
  // Even a link cut within its first characters is known for one.
  const { maze, setup } = await read(hash.length < "#v=1".length ? "#v=1" : hash);
  if (!setup) return;
  leave();
  const before = { entry: current.peek(), maze: drawing.snapshot(), restore: keepSettings() };
  const showBefore = async () => {
    show(before.entry, before.maze);
    before.restore();
  };
  const back = goBack ?? showBefore;
  const hasOwn = !before.entry.untouched || !!shelf.lastShown();
  embedded.value = isEmbedded(setup);
  const entry = showNew(setup.name, maze, { isLinked: true });
  applySetup(setup);
  history.replaceState(null, "", hash);
  if (hasOwn) origin.value = { entry, banner: <Linked goBack={() => back().catch(toastError)} /> };
}

function Linked({ goBack }: { goBack(): void }) {
  const actions = (
    <>
      <Button onClick={goBack}>{t.backToOwn}</Button>
      <IconButton icon={X} label={t.dismiss} onClick={() => (origin.value = undefined)} />
    </>
  );
  return <Notice actions={actions}>{t.linked}</Notice>;
}
