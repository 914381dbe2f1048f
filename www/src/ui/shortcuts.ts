import { useEffect, useRef } from "preact/hooks";
import { owned } from "../state/owned.ts";
import { preference } from "../state/preference.ts";
import { focusOf } from "./focus.ts";
import { controlKeeps, isCharacter, isMovement, keysOf } from "./key-routing.ts";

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

export function runShortcut(event: KeyboardEvent): void {
  if (event.defaultPrevented || event.isComposing) return;
  const { target } = event;
  const keys = keysOf(event);
  if (controlKeeps(focusOf(target), keys)) return;
  // A select picks by whatever it is typed, bound or not, and in Firefox even if that is prevented.
  if (target instanceof HTMLSelectElement && (isCharacter(keys) || isMovement(keys))) target.blur();
  if (characterKeys.value === "off" && isCharacter(keys)) return;
  const shortcut = shortcuts.value.findLast((shortcut) => shortcut.keys === keys);
  if (!shortcut) return;
  event.preventDefault();
  shortcut.run();
}
