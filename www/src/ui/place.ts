const GAP = 8;

/** Puts a fixed element under its anchor, or above it where there is no room, inside the window. */
export function place(floating: HTMLElement, anchor: Element): void {
  const { left, width, top, bottom } = anchor.getBoundingClientRect();
  const { offsetWidth, offsetHeight } = floating;
  const within = (start: number, size: number, room: number) =>
    `${Math.max(GAP, Math.min(start, room - size - GAP))}px`;
  const goesAbove = bottom + offsetHeight + 2 * GAP > innerHeight && top > innerHeight - bottom;
  const y = goesAbove ? top - offsetHeight - GAP : bottom + GAP;
  floating.style.left = within(left + (width - offsetWidth) / 2, offsetWidth, innerWidth);
  floating.style.top = within(y, offsetHeight, innerHeight);
}

/**
 * Where to put what floats by `anchor`. A size container nearer to it would clip a fixed element,
 * and anything outside a modal dialog lies under it.
 */
export function layerOf(anchor: Element): Element {
  return anchor.closest("dialog, main, header") ?? document.body;
}
