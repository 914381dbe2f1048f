import { messages } from "../i18n/messages.ts";
import { download } from "./download.ts";
import { toast } from "./toast.tsx";

const t = messages({
  copied: ["Copied.", "已复制。", "已複製。"],
  notCopied: [
    "This browser did not allow copying. Select the text and copy it yourself, or save it as a file.",
    "浏览器不允许复制。请选中文本后手动复制，或保存为文件。",
    "瀏覽器不允許複製。請選取文字後手動複製，或存成檔案。",
  ],
  save: ["Save", "保存", "儲存"],
});

/** Copies some text, and says whether that worked. Browsers allow it only during a click. */
export async function copyText(text: string, copied = t.copied): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    // A page on plain http has no `navigator.clipboard`, and a frame may be denied it.
    if (!copyByCommand(text)) {
      const run = () => download("mazewright.txt", text, "text/plain");
      return toast(t.notCopied, { tone: "warning", action: { label: t.save, run } });
    }
  }
  toast(copied, { tone: "success" });
}

function copyByCommand(text: string): boolean {
  const focused = document.activeElement;
  // Safari copies only if something is selected. The text itself could take seconds to lay out.
  const field = Object.assign(document.createElement("textarea"), {
    className: "visually-hidden",
    readOnly: true,
    value: "…",
  });
  let isWritten = false;
  field.addEventListener("copy", (event) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
    isWritten = event.clipboardData !== null;
  });
  // Outside a modal dialog, nothing can be selected.
  (document.querySelector("dialog[open]") ?? document.body).append(field);
  field.focus({ preventScroll: true });
  field.setSelectionRange(0, 1);
  const isAllowed = document.execCommand("copy");
  field.remove();
  if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
  return isAllowed && isWritten;
}
