// All of the user's mazes as one file, and back. docs/formats.md has the form.

import "./errors.ts";
import { explain } from "../../i18n/errors.ts";
import { adoptRecords, toRecords } from "../../state/keeping/records.ts";
import * as shelf from "../../state/keeping/shelf.ts";
import { own } from "../../state/maze.ts";
import { storedMazes } from "../../state/my-mazes.ts";
import { download } from "../../ui/download.ts";
import { toast } from "../../ui/toast.tsx";
import { t } from "./keeping-words.ts";
import { t as brief } from "./messages.ts";

const VERSION = 1;
const SIGNATURE = /^\s*\{\s*"mazewrightBackup"/;

export async function isBackup(file: Blob): Promise<boolean> {
  return SIGNATURE.test(await file.slice(0, 256).text());
}

export async function saveBackup(): Promise<void> {
  const keeper = own.peek();
  await keeper.save();
  // Where storage is failing, the open maze is the one that most needs to be in the file.
  const unsaved = keeper.hasUnsavedWork.peek() ? [keeper.snapshot()] : [];
  const exported = keeper.beginExport();
  const stored = (await storedMazes()).filter(({ id }) => id !== unsaved[0]?.entry.id);
  const mazes = await toRecords([
    ...unsaved.map((shelved) => async () => shelved),
    ...stored.map((entry) => () => shelf.read(entry.id)),
  ]);
  if (mazes.length === 0) return toast(t.nothingToBackUp);
  const text = JSON.stringify({ mazewrightBackup: VERSION, mazes }, null, 1);
  // Swedish writes dates as year, month, day.
  download(`mazewright-${new Date().toLocaleDateString("sv")}.json`, text, "application/json");
  exported();
  toast(t.backedUp(mazes.length), { tone: "success" });
}

/** Adds a backup's mazes to the user's. Throws if the file is no backup that can be read. */
export async function restoreBackup(file: Blob): Promise<void> {
  const { mazewrightBackup: version, mazes } = await new Response(file).json().catch(() => ({}));
  if (version > VERSION) throw { code: "newer-backup" };
  if (version !== VERSION || !Array.isArray(mazes)) throw { code: "damaged-backup" };
  const adoptions = await adoptRecords(mazes);
  const count = (kind: string) => adoptions.filter((adoption) => adoption === kind).length;
  const failures = adoptions.flatMap((adoption, at) =>
    typeof adoption === "object" ? [{ ...adoption, name: mazes[at]?.name || brief.untitled }] : [],
  );
  toast(t.restored(count("added"), count("known")), { tone: failures[0] ? "info" : "success" });
  if (!failures[0]) return;
  const { name, error } = failures[0];
  toast(t.notRestored(failures.length, String(name), explain(error)), { tone: "error" });
}
