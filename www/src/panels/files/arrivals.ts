// What arrives by paste, drop or the file chooser. It is a maze, unless a panel has claimed it.

import { owned } from "../../state/owned.ts";
import { embedded } from "../../state/view.ts";
import { modalIsOpen, takesTyping } from "../../ui/focus.ts";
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

interface Claim {
  /** What is dropped outside it is still a maze. */
  area: Element;
  receive(arrival: string | File): void;
}

let claim: Claim | undefined;

/** Sends all that is pasted, and what is dropped on an area, to a panel. Returns what ends that. */
export function claimArrivals(made: Claim): () => void {
  claim = made;
  return () => {
    if (claim === made) claim = undefined;
  };
}

/** Something of the page's own, such as selected text, is being dragged. */
let isOwnDrag = false;

/** Takes a paste or a drop from the browser, unless it is for a text box or has been taken. */
export function takeArrival(event: Event, data: DataTransfer | null) {
  const isPaste = event.type === "paste";
  const [text, files] = [data?.getData("text/plain") ?? "", [...(data?.files ?? [])]];
  // A spreadsheet copies a picture of its cells too; a file manager copies a file's name too.
  const isRows = /[\t\n]/.test(text.trim());
  const hasFiles = files.length > 0 && !(isRows && isPaste && files.length === 1);
  if (event.defaultPrevented || (takesTyping(event.target) && (isPaste || !hasFiles)))
    return undefined;
  event.preventDefault();
  return { isPaste, text, files, hasFiles };
}

function receive(event: Event, data: DataTransfer | null): void {
  const arrival = takeArrival(event, data);
  if (!arrival) return;
  const { isPaste, text, files, hasFiles } = arrival;
  if (embedded.peek() || isOwnDrag || !(hasFiles || text)) return;
  // Only a dropped file is sure to be meant for the board behind a dialog.
  if (modalIsOpen() && (isPaste || !hasFiles)) return;
  if (claim && (isPaste || event.composedPath().includes(claim.area))) {
    claim.receive(hasFiles ? files[0] : text);
  } else if (hasFiles) openFiles(files);
  else openText(text);
}

export function listenForMazes(): void {
  document.body.append(chooser);
  addEventListener("paste", (event) => receive(event, event.clipboardData));
  addEventListener("dragstart", ({ target }) => {
    isOwnDrag = true;
    target?.addEventListener("dragend", () => (isOwnDrag = false), { once: true });
  });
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
