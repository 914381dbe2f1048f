import { useSignal } from "@preact/signals";
import { createPortal } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { Keys } from "./Keys.tsx";
import { layerOf, place } from "./place.ts";

const DELAY_MS = 350;

/** The page's one tooltip. It shows the `data-tip` and `data-keys` of what is hovered or focused. */
export function Tooltip() {
  const anchor = useSignal<HTMLElement | null>(null);
  const bubble = useRef<HTMLDivElement>(null);

  useEffect(() => {
    let timer: number | undefined;
    const hide = () => {
      clearTimeout(timer);
      anchor.value = null;
    };
    const show = ({ target }: Event) => {
      const owner = target instanceof Element ? target.closest<HTMLElement>("[data-tip]") : null;
      if (owner && owner === anchor.value) return;
      hide();
      if (!owner) return;
      timer = window.setTimeout(() => {
        if (owner.isConnected && owner.matches(":hover, :focus-visible")) anchor.value = owner;
      }, DELAY_MS);
    };
    const listening = new AbortController();
    const options = { signal: listening.signal, capture: true };
    addEventListener("pointerover", (e) => e.pointerType === "mouse" && show(e), options);
    addEventListener("keyup", (e) => e.key === "Tab" && show(e), options);
    for (const type of ["pointerdown", "keydown", "focusout", "scroll"]) {
      addEventListener(type, hide, options);
    }
    return () => listening.abort();
  }, []);

  useLayoutEffect(() => {
    if (anchor.value && bubble.current) place(bubble.current, anchor.value);
  }, [anchor.value]);

  if (!anchor.value) return null;
  const { tip, keys } = anchor.value.dataset;
  return createPortal(
    <div ref={bubble} class="tooltip" aria-hidden="true">
      {tip}
      {keys && <Keys keys={keys} />}
    </div>,
    layerOf(anchor.value),
  );
}
