import { owned } from "../state/owned.ts";

/** The text of the page's hidden live region. */
const [announcement, setAnnouncement] = owned("");

export { announcement };

/** Says something to a screen reader without showing it. */
export function announce(text: string): void {
  // A live region speaks only when its text changes.
  setAnnouncement(text === announcement.peek() ? `${text}\u00a0` : text);
}
