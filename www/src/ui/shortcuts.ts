import { useEffect, useRef } from "preact/hooks";
import { owned } from "../state/owned.ts";
import { preference } from "../state/preference.ts";

export type ShortcutGroup = "playback" | "drawing" | "view" | "general";

export interface Shortcut {
  /** Modifiers, then the key: `W`, `Shift+ArrowLeft`, `Mod+Shift+Z`, `Space`, `?`. `Mod` is Ctrl or ⌘. */
  keys: string;
  label(): string;
  group: ShortcutGroup;
  run(): void;
}

/** Speech input types stray letters, so shortcuts of one character can be switched off. */
export const [characterKeys, setCharacterKeys] = preference("character-keys", ["on", "off"], "on");

const [shortcuts, setShortcuts] = owned<readonly Shortcut[]>([]);

export { shortcuts };

/** Binds a key and lists it in the shortcuts sheet. Returns what undoes that. */
export function addShortcut(shortcut: Shortcut): () => void {
  setShortcuts([...shortcuts.peek(), shortcut]);
  return () => {
    setShortcuts(shortcuts.peek().filter((other) => other !== shortcut));
  };
}

/** Fixed shortcuts that last while their component is shown. */
export function useShortcuts(list: readonly Shortcut[]): void {
  useEffect(() => {
    const removers = list.map(addShortcut);
    return () => {
      for (const remove of removers) remove();
    };
  }, [list]);
}

/** A shortcut that lasts while its component is shown. */
export function useShortcut(shortcut: Shortcut): void {
  const latest = useRef(shortcut);
  latest.current = shortcut;
  useEffect(
    () => addShortcut({ ...latest.current, run: () => latest.current.run() }),
    [shortcut.keys],
  );
}

const onApple = /Mac|iPhone|iPad/.test(navigator.userAgent);

const KEY_CAPS: Record<string, string> = {
  Mod: onApple ? "⌘" : "Ctrl",
  ArrowLeft: "←",
  ArrowRight: "→",
  ArrowUp: "↑",
  ArrowDown: "↓",
  Escape: "Esc",
};

/** What is printed on each key of a shortcut. */
export function keyCaps(keys: string): string[] {
  return keys.split(/\+(?=.)/).map((key) => KEY_CAPS[key] ?? key);
}

export function ariaKeys(keys: string | undefined): string | undefined {
  return keys?.replace("Mod", onApple ? "Meta" : "Control");
}

function keysOf(event: KeyboardEvent): string {
  const key = event.key === " " ? "Space" : event.key;
  const isLetter = /^[a-z]$/i.test(key);
  // Symbols need Shift on some layouts and not on others, so it does not count for them.
  const shifted = event.shiftKey && (isLetter || key.length > 1);
  const modifiers = `${event.ctrlKey || event.metaKey ? "Mod+" : ""}${shifted ? "Shift+" : ""}`;
  return modifiers + (isLetter ? key.toUpperCase() : key);
}

/** Whether the focused control has its own use for these keys. */
function belongsToControl(target: Element, keys: string): boolean {
  const typing = "textarea, input:not([type=range], [type=radio], [type=checkbox])";
  if (target.closest(`dialog, .popover, ${typing}`)) return true;
  if (target.matches("select")) return !keys.startsWith("Mod+");
  if (keys === "Space" || keys === "Enter") {
    return target.matches("button, a, summary, input:not([type=range])");
  }
  return /^(Arrow|Home$|End$)/.test(keys) && target.matches("input");
}

export function runShortcut(event: KeyboardEvent): void {
  if (event.defaultPrevented || event.altKey || event.isComposing) return;
  const keys = keysOf(event);
  if (characterKeys.value === "off" && /^(Shift\+)?.$/.test(keys)) return;
  if (event.target instanceof Element && belongsToControl(event.target, keys)) return;
  const shortcut = shortcuts.value.findLast((shortcut) => shortcut.keys === keys);
  if (!shortcut) return;
  event.preventDefault();
  shortcut.run();
}
