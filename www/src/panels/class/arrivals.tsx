// What is dropped, pasted or chosen in the Class view: a roster or answers, never a maze.

import type { LucideIcon } from "lucide-preact";
import { useEffect, useRef } from "preact/hooks";
import { Button } from "../../ui/Button.tsx";
import { modalIsOpen } from "../../ui/focus.ts";
import { toastError } from "../../ui/toast.tsx";
import { dragging, takeArrival } from "../files/arrivals.ts";
import { openerOf, openFiles } from "../files/importer.tsx";

export interface Arrived {
  /** With the folders that it came in, which may name a student. */
  path: string;
  /** The one folder that holds everything, which `path` leaves out. */
  folder?: string;
  file: File;
}

export type Receive = (arrival: string | Arrived[]) => Promise<void>;

async function gather(entry: FileSystemEntry, found: Arrived[], most: number): Promise<void> {
  if (found.length > most) return;
  if (entry.isFile) {
    const file = await new Promise<File>((...ends) => (entry as FileSystemFileEntry).file(...ends));
    found.push({ path: entry.fullPath.slice(1), file });
    return;
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  // A folder is listed a part at a time.
  for (;;) {
    const part = await new Promise<FileSystemEntry[]>((...ends) => reader.readEntries(...ends));
    if (part.length === 0) return;
    for (const inner of part) await gather(inner, found, most);
  }
}

/** It stops soon after `most`. The items can be read only during their event. */
async function filesOf({ items, files }: DataTransfer, most: number): Promise<Arrived[]> {
  const entries = [...items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!entries.some((entry) => entry.isDirectory)) return [...files].map(chosen);
  const found: Arrived[] = [];
  for (const entry of entries) await gather(entry, found, most);
  return entries.length === 1 ? found.map(withinFolder) : found;
}

function withinFolder({ path, file }: Arrived): Arrived {
  const [, folder = "", within = path] = path.match(/^([^/]*)\/(.*)/s) ?? [];
  return { path: within, folder, file };
}

const chosen = (file: File) => withinFolder({ path: file.webkitRelativePath || file.name, file });

/** A set's file, or a backup, opens as it does anywhere else. */
async function deliver(arrived: Arrived[], receive: Receive): Promise<void> {
  const only = arrived.length === 1 && arrived[0].file;
  await (only && (await openerOf(only)) ? openFiles([only]) : receive(arrived));
}

interface DropProps {
  /** What a drop will do. */
  hint: string;
  mostFiles: number;
  receive: Receive;
}

/** Takes all that is dropped on the page or pasted outside a field, before it can be taken for a maze. */
export function DropTarget({ hint, mostFiles, receive }: DropProps) {
  const latest = useRef(receive);
  latest.current = receive;
  useEffect(() => {
    const mounted = new AbortController();
    const take = (event: Event, data: DataTransfer | null) => {
      const arrival = takeArrival(event, data);
      if (!data || !arrival || modalIsOpen()) return;
      const { isPaste, text, hasFiles } = arrival;
      if (hasFiles)
        filesOf(data, mostFiles)
          .then((all) => deliver(all, latest.current))
          .catch(toastError);
      else if (isPaste && text.trim()) latest.current(text).catch(toastError);
    };
    const { signal } = mounted;
    document.addEventListener("drop", (event) => take(event, event.dataTransfer), { signal });
    document.addEventListener("paste", (event) => take(event, event.clipboardData), { signal });
    return () => mounted.abort();
  }, []);
  return dragging.value ? <div class="drop-target class-drop">{hint}</div> : null;
}

interface ChooserProps {
  icon: LucideIcon;
  label: string;
  takes: "file" | "files" | "folder";
  receive: Receive;
}

export function FileChooser({ icon, label, takes, receive }: ChooserProps) {
  const input = useRef<HTMLInputElement>(null);
  const open = () => {
    if (!input.current) return;
    input.current.webkitdirectory = takes === "folder";
    input.current.click();
  };
  return (
    <>
      <Button icon={icon} onClick={open}>
        {label}
      </Button>
      <input
        ref={input}
        type="file"
        hidden
        multiple={takes === "files"}
        onChange={({ currentTarget }) => {
          deliver([...(currentTarget.files ?? [])].map(chosen), receive).catch(toastError);
          currentTarget.value = "";
        }}
      />
    </>
  );
}

/** A file that is too large is read only far enough to be refused as that. */
export const bytesOf = async (file: Blob, most: number) =>
  new Uint8Array(await file.slice(0, most + 1).arrayBuffer());
