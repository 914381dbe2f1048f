// All of the user's mazes and class sets as one file, and back. docs/formats.md has the form.

import "./errors.ts";
import { explain } from "../../i18n/errors.ts";
import { loadSets, sets } from "../../state/keeping/class-shelf.ts";
import { firstReleaseMazes } from "../../state/keeping/first-release.ts";
import { adoptRecords, isRecord, toRecords } from "../../state/keeping/records.ts";
import * as shelf from "../../state/keeping/shelf.ts";
import { own } from "../../state/maze.ts";
import { download } from "../../ui/download.ts";
import { toast } from "../../ui/toast.tsx";
import { adoptSet } from "../class/sets.ts";
import { t } from "./keeping-words.ts";
import { t as brief } from "./messages.ts";

const VERSION = 1;
const SIGNATURE = /^\s*\{\s*"mazewrightBackup"/;

export async function isBackup(file: Blob): Promise<boolean> {
  return SIGNATURE.test(await file.slice(0, 256).text());
}

/** Each of the user's mazes, with the way to read it. The open one comes from memory, which cannot fail. */
async function sources(): Promise<{ name: string; read(): Promise<shelf.Shelved | undefined> }[]> {
  const keeper = own.peek();
  const { id, name } = keeper.maze;
  const entries = await shelf.list().catch((error) => {
    // The open maze is still worth saving, if there is anything to it.
    if (keeper.keeping === "unstored" && firstReleaseMazes().length === 0) throw error;
    toast(t.storedLeftOut(explain(error)), { tone: "error" });
    return [];
  });
  const stored = entries.map((entry) => ({ ...entry, read: () => shelf.read(entry.id) }));
  if (keeper.keeping === "unstored") return stored;
  const snapshot = await keeper.snapshot();
  const others = stored.filter((entry) => entry.id !== id || entry.savedAt !== keeper.savedAt);
  return [{ name, read: async () => snapshot }, ...others];
}

export async function saveBackup(): Promise<void> {
  await own.peek().save();
  const exported = own.peek().beginExport();
  const all = await sources();
  const records = await toRecords(all.map(({ read }) => read));
  const mazes = [...records, ...firstReleaseMazes().map(({ record }) => record)].filter(isRecord);
  const leftOut = all.filter((_, at) => !records[at]).map(({ name }) => name || brief.untitled);
  if (leftOut.length > 0) toast(t.leftOut(leftOut), { tone: "error" });
  await loadSets().catch(() => shelf.isBlocked.peek() || toast(t.setsLeftOut, { tone: "error" }));
  const classes = sets.peek().map(({ file, answers, madeAt }) => ({ file, answers, madeAt }));
  if (mazes.length + classes.length === 0)
    return all.length > 0 ? undefined : toast(t.nothingToBackUp);
  const whole = { mazewrightBackup: VERSION, mazes, ...(classes.length > 0 && { classes }) };
  const text = JSON.stringify(whole, null, 1);
  // Swedish writes dates as year, month, day.
  download(`mazewright-${new Date().toLocaleDateString("sv")}.json`, text, "application/json");
  exported();
  const withSets = classes.length > 0 ? t.withSets(classes.length) : "";
  toast(t.backedUp(mazes.length) + withSets, { tone: "success" });
}

/** Adds a backup's mazes to the user's. Throws if the file is no backup that can be read. */
export async function restoreBackup(file: Blob): Promise<void> {
  const whole = await new Response(file).json().catch(() => ({}));
  const { mazewrightBackup: version, mazes, classes = [] } = whole;
  if (version > VERSION) throw { code: "newer-backup" };
  if (version !== VERSION || ![mazes, classes].every(Array.isArray))
    throw { code: "damaged-backup" };
  await restoreSets(classes);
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

async function restoreSets(records: readonly unknown[]): Promise<void> {
  let [restored, damaged] = [0, 0];
  for (const record of records) {
    const { file, answers, madeAt } = Object(record);
    try {
      await adoptSet(file, answers, Number.isFinite(madeAt) ? madeAt : undefined);
      restored += 1;
    } catch {
      damaged += 1;
    }
  }
  if (restored > 0) toast(t.setsRestored(restored), { tone: "success" });
  if (damaged > 0) toast(t.setsNotRestored(damaged), { tone: "error" });
}
