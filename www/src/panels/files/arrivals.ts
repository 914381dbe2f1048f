// Mazes that arrive by paste, drop or the file chooser.

import { owned } from "../../state/owned.ts";
import { embedded } from "../../state/view.ts";
import { toastError } from "../../ui/toast.tsx";

/** A file is being dragged over the page. */
const [dragging, setDragging] = owned(false);

export { dragging };

const importer = () => import("./importer.tsx");

export function openFiles(files: readonly File[]): void {
  importer().then((module) => module.openFiles(files), toastError);
}

export function openText(text: string): void {
  importer().then((module) => module.openText(text), toastError);
}

const chooser = Object.assign(document.createElement("input"), {
  type: "file",
  multiple: true,
  hidden: true,
});
chooser.addEventListener("change", () => {
  openFiles([...(chooser.files ?? [])]);
  chooser.value = "";
});

export function chooseFiles(): void {
  chooser.click();
}

function receive(event: Event, data: DataTransfer | null): void {
  const field = "textarea, input:not([type=range], [type=radio], [type=checkbox], [type=file])";
  const isTyping = event.target instanceof Element && event.target.matches(field);
  const [text, files] = [data?.getData("text/plain") ?? "", [...(data?.files ?? [])]];
  if (event.defaultPrevented || (isTyping && (text || event.type === "paste"))) return;
  event.preventDefault();
  if (embedded.peek()) return;
  // A spreadsheet copies a picture of its cells too; a file manager copies a file's name too.
  const isRows = /[\t\n]/.test(text.trim());
  if (files.length > 0 && !(isRows && event.type === "paste" && files.length === 1))
    openFiles(files);
  else if (text) openText(text);
}

export function listenForMazes(): void {
  document.body.append(chooser);
  addEventListener("paste", (event) => receive(event, event.clipboardData));
  addEventListener("dragover", (event) => {
    event.preventDefault();
    setDragging(event.dataTransfer?.types.includes("Files") ?? false);
  });
  addEventListener("dragleave", (event) => {
    if (!event.relatedTarget) setDragging(false);
  });
  addEventListener("drop", (event) => {
    setDragging(false);
    receive(event, event.dataTransfer);
  });
}
