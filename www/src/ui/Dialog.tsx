import { signal } from "@preact/signals";
import { X } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { IconButton } from "./Button.tsx";
import { t } from "./messages.ts";
import { Toasts } from "./toast.tsx";

const shown = signal<VNode | null>(null);

/** Shows a component that renders a `Dialog`, in place of any other. */
export function showDialog(dialog: VNode): void {
  shown.value = dialog;
}

export function closeDialog(): void {
  shown.value = null;
}

/** Toasts move into an open dialog, because everything outside it is inert. */
export function DialogHost() {
  return shown.value ?? <Toasts />;
}

interface DialogProps {
  title: string;
  /** Buttons along the bottom, the primary one last. */
  actions?: ComponentChildren;
  wide?: boolean;
  /** Runs when the user dismisses the dialog. */
  onClose?(): void;
  children: ComponentChildren;
}

export function Dialog({ title, actions, wide, onClose, children }: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const opener = document.activeElement;
    dialog.current?.showModal();
    // Left to itself the browser picks the close button, which Enter would then press.
    if (document.activeElement?.closest(".dialog-title")) document.getElementById(titleId)?.focus();
    return () => queueMicrotask(() => opener instanceof HTMLElement && opener.focus());
  }, []);
  const dismiss = () => {
    closeDialog();
    onClose?.();
  };
  return (
    <dialog
      ref={dialog}
      class={wide ? "dialog wide" : "dialog"}
      aria-labelledby={titleId}
      onClose={dismiss}
    >
      <div class="dialog-title">
        <h2 id={titleId} tabIndex={-1}>
          {title}
        </h2>
        <IconButton icon={X} label={t.close} onClick={dismiss} />
      </div>
      <div class="dialog-body stack">{children}</div>
      {actions && <div class="dialog-actions">{actions}</div>}
      <Toasts />
    </dialog>
  );
}
