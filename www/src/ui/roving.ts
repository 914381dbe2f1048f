/** Moves focus along `items` for the arrow keys, Home and End. Returns the item that got it. */
export function moveFocus(event: KeyboardEvent, items: HTMLElement[]): HTMLElement | undefined {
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
