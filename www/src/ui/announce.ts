import { signal } from "@preact/signals";

/** The text of the page's hidden live region. */
export const announcement = signal("");

/** Says something to a screen reader without showing it. */
export function announce(text: string): void {
  // A live region speaks only when its text changes.
  announcement.value = text === announcement.peek() ? `${text}\u00a0` : text;
}
