import { signal } from "@preact/signals";
import { X } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { isNotLoaded } from "../engine/not-loaded.ts";
import { explain } from "../i18n/errors.ts";
import { Button, IconButton } from "./Button.tsx";
import { t } from "./messages.ts";
import { Notice, type Tone } from "./Notice.tsx";

interface ToastOptions {
  tone?: Tone;
  action?: { label: string; run(): void };
}

type Toast = ToastOptions & { text: string };

const MOST_AT_ONCE = 3;
const toasts = signal<readonly Toast[]>([]);

function dismiss(toast: Toast): void {
  toasts.value = toasts.peek().filter((other) => other !== toast);
}

/** A passing message. Errors stay until they are dismissed. */
export function toast(text: string, options: ToastOptions = {}): void {
  const added = { text, ...options };
  const others = toasts.peek().filter((other) => other.text !== text);
  toasts.value = [...others, added].slice(-MOST_AT_ONCE);
  if (options.tone === "error") return;
  setTimeout(() => dismiss(added), options.action || options.tone === "warning" ? 10_000 : 4000);
}

/** Takes down a message that has stopped being true. */
export function withdrawToast(text: string): void {
  toasts.value = toasts.peek().filter((other) => other.text !== text);
}

export function toastError(error: unknown): void {
  const action = { label: t.reload, run: () => location.reload() };
  toast(explain(error), { tone: "error", ...(isNotLoaded(error) && { action }) });
}

export function Toasts() {
  // A live region speaks of what is added to it, not of what it is born with.
  const [live, setLive] = useState(false);
  useEffect(() => setLive(true), []);
  return (
    <section class="toasts stack" aria-label={t.notifications} aria-live="polite">
      {live &&
        toasts.value.map((toast) => (
          <div class="toast" key={toast.text}>
            <Notice tone={toast.tone} actions={<ToastActions toast={toast} />}>
              {toast.text}
            </Notice>
          </div>
        ))}
    </section>
  );
}

function ToastActions({ toast }: { toast: Toast }) {
  const act = () => {
    dismiss(toast);
    toast.action?.run();
  };
  return (
    <>
      {toast.action && <Button onClick={act}>{toast.action.label}</Button>}
      <IconButton icon={X} label={t.dismiss} onClick={() => dismiss(toast)} />
    </>
  );
}
