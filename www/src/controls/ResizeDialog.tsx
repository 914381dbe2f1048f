import { useSignal } from "@preact/signals";
import { useId } from "preact/hooks";
import { fit } from "../board/camera.ts";
import { messages } from "../i18n/messages.ts";
import { MAX_SIDE } from "../state/limits.ts";
import { drawing, maze } from "../state/maze.ts";
import { Button } from "../ui/Button.tsx";
import { closeDialog, Dialog } from "../ui/Dialog.tsx";
import { NumberField } from "../ui/Field.tsx";
import { toastError } from "../ui/toast.tsx";

const t = messages({
  title: ["Resize the maze", "调整迷宫大小", "調整迷宮大小"],
  width: ["Columns", "列数", "欄數"],
  height: ["Rows", "行数", "列數"],
  note: [
    "The top left corner stays where it is. Undo brings back whatever is cut off.",
    "左上角保持不动。被裁掉的部分可以通过撤销恢复。",
    "左上角保持不動。被裁掉的部分可以用復原找回。",
  ],
  resize: ["Resize", "调整大小", "調整大小"],
});

export function ResizeDialog() {
  const form = useId();
  const size = useSignal({ width: maze.peek().width, height: maze.peek().height });
  const submit = (event: Event) => {
    event.preventDefault();
    try {
      drawing.value.resize(size.value.width, size.value.height);
      fit();
      closeDialog();
    } catch (error) {
      toastError(error);
    }
  };
  return (
    <Dialog
      title={t.title}
      actions={
        <Button variant="primary" type="submit" form={form}>
          {t.resize}
        </Button>
      }
    >
      <form id={form} class="stack" onSubmit={submit}>
        {(["height", "width"] as const).map((side) => (
          <NumberField
            key={side}
            label={t[side]}
            value={size.value[side]}
            min={1}
            max={MAX_SIDE}
            onChange={(cells) => {
              size.value = { ...size.value, [side]: cells };
            }}
          />
        ))}
        <p class="muted">{t.note}</p>
      </form>
    </Dialog>
  );
}
