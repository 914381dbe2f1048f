import { signal } from "@preact/signals";
import { X } from "lucide-preact";
import { type ComponentChildren, createContext, type VNode } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { IconButton } from "./Button.tsx";
import { t } from "./messages.ts";
import { closePopup } from "./popup.ts";
import { Toasts } from "./toast.tsx";

const shown = signal<VNode | null>(null);
/** How many `Dialog`s are on the page. There is none while the code of the shown one is fetched. */
const mounted = signal(0);

/** True for what `showDialog` was given, until it has rendered its `Dialog`. */
export const DialogIsDue = createContext(false);

/** Shows a component that renders a `Dialog`, in place of any other. */
export function showDialog(dialog: VNode): void {
  closePopup();
  shown.value = dialog;
}

export function closeDialog(): void {
  shown.value = null;
}

/** Toasts move into an open dialog, because everything outside it is inert. */
export function DialogHost() {
  return (
    <>
      <DialogIsDue.Provider value={true}>{shown.value}</DialogIsDue.Provider>
      {mounted.value === 0 && <Toasts />}
    </>
  );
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
    const [element, opener] = [dialog.current, document.activeElement];
    if (!element) return;
    const focusTitle = () => document.getElementById(titleId)?.focus();
    element.showModal();
    mounted.value += 1;
    // Left to itself the browser picks the close button, which Enter would then press.
    if (document.activeElement?.closest(".dialog-title")) focusTitle();
    // A control that is removed or disabled would drop the focus behind the dialog.
    const changes = new MutationObserver(() => {
      const focused = document.activeElement;
      if (!element.contains(focused) || focused?.matches(":disabled")) focusTitle();
    });
    changes.observe(element, { subtree: true, childList: true, attributeFilter: ["disabled"] });
    return () => {
      changes.disconnect();
      mounted.value -= 1;
      queueMicrotask(() => opener instanceof HTMLElement && opener.focus());
    };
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
      <div class="dialog-body stack">
        <DialogIsDue.Provider value={false}>{children}</DialogIsDue.Provider>
      </div>
      {actions && <div class="dialog-actions">{actions}</div>}
      <Toasts />
    </dialog>
  );
}
