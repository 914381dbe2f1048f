import { focusOf } from "./focus.ts";

/**
 * Moves focus along `items` for the arrow keys, Home and End. Returns the item that got it. After a
 * click those keys stay with the shortcuts, except in a menu.
 */
export function moveFocus(event: KeyboardEvent, items: HTMLElement[]): HTMLElement | undefined {
  const { on, by } = focusOf(event.target);
  if (by === "pointer" && on !== "menu" && on !== "modal") return undefined;
  const at = items.indexOf(event.target as HTMLElement);
  const [next, previous] = [(at + 1) % items.length, Math.max(at, 0) - 1];
  const target = {
    ArrowDown: next,
    ArrowRight: next,
    ArrowUp: previous,
    ArrowLeft: previous,
    Home: 0,
    End: -1,
  }[event.key];
  if (target === undefined) return undefined;
  event.preventDefault();
  const item = items.at(target);
  item?.focus();
  return item;
}
