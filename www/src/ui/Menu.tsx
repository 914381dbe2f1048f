import { Check, type LucideIcon } from "lucide-preact";
import { type ComponentChildren, createPortal } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { Button, type ButtonProps, IconButton } from "./Button.tsx";
import { Keys } from "./Keys.tsx";
import { layerOf, place } from "./place.ts";
import { closePopup, leavePopup, popupButton, togglePopup } from "./popup.ts";
import { moveFocus } from "./roving.ts";
import { ariaKeys } from "./shortcuts.ts";

interface PopupProps {
  /** The name of the button and of what it opens. */
  label: string;
  icon: LucideIcon;
  /** Text on the button, which otherwise shows only the icon. */
  text?: string | undefined;
  variant?: ButtonProps["variant"];
  /** Shows that something in it is in use. */
  isLit?: boolean;
  children: ComponentChildren;
}

const menuItems = (menu: HTMLElement) => [
  ...menu.querySelectorAll<HTMLElement>("[role^=menuitem]:not(:disabled)"),
];

function Popup({ label, icon, text, variant = "quiet", isLit, role, children }: PopupProps & Kind) {
  const id = useId();
  const anchor = popupButton.value?.id === id ? popupButton.value : undefined;
  const trigger: ButtonProps = {
    id,
    variant,
    class: isLit ? "lit" : undefined,
    "aria-haspopup": role,
    "aria-expanded": Boolean(anchor),
    onClick: (event) => togglePopup(event.currentTarget),
  };
  return (
    <>
      {text === undefined ? (
        <IconButton label={label} {...trigger} icon={icon} />
      ) : (
        <Button tip={label} {...trigger} icon={icon}>
          {text}
        </Button>
      )}
      {anchor &&
        createPortal(<Floating {...{ anchor, role, label }}>{children}</Floating>, layerOf(anchor))}
    </>
  );
}

interface FloatingProps extends Kind, Pick<PopupProps, "label" | "children"> {
  anchor: HTMLElement;
}

function Floating({ anchor, role, label, children }: FloatingProps) {
  const popup = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    const element = popup.current;
    if (!element) return;
    place(element, anchor);
    (menuItems(element)[0] ?? element).focus();
    const resizing = new ResizeObserver(() => {
      place(element, anchor);
      // Items whose code had to be fetched arrive after the menu has opened.
      if (document.activeElement === element) menuItems(element)[0]?.focus();
    });
    resizing.observe(element);
    resizing.observe(document.body);

    const leaveIfOutside = (event: Event) => {
      const path = event.composedPath();
      if (!path.includes(element) && !path.includes(anchor)) leavePopup();
    };
    const closeOnEscape = (event: KeyboardEvent) => {
      if (event.key !== "Escape" || event.isComposing) return;
      event.preventDefault();
      closePopup();
    };
    const listening = new AbortController();
    const { signal } = listening;
    // Heard last, so that the board can tell that this press is the one that closes it.
    addEventListener("pointerdown", leaveIfOutside, { signal });
    addEventListener("keydown", closeOnEscape, { signal, capture: true });
    return () => {
      resizing.disconnect();
      listening.abort();
      if (popupButton.peek() === anchor) leavePopup();
    };
  }, [anchor]);

  const asMenu = {
    onKeyDown(event: KeyboardEvent) {
      if (event.key === "Tab") closePopup();
      else if (popup.current) moveFocus(event, menuItems(popup.current));
    },
    onClickCapture: closePopup,
  };
  // In the page's order it is far from its button, so Tab past either end leads back there.
  // biome-ignore lint/a11y: it only passes the focus on
  const edge = () => <span class="visually-hidden" tabIndex={0} onFocus={closePopup} />;
  return (
    <>
      {edge()}
      <div
        ref={popup}
        class="popover"
        tabIndex={-1}
        {...{ role, "aria-label": label }}
        {...(role === "menu" && asMenu)}
      >
        {children}
      </div>
      {edge()}
    </>
  );
}

interface Kind {
  role: "menu" | "dialog";
}

/** A button that opens a list of `MenuItem`s, which an `<hr />` may divide. */
export function Menu(props: PopupProps) {
  return <Popup role="menu" {...props} />;
}

/** A button that opens a small panel of settings. */
export function Popover({ children, ...props }: PopupProps) {
  return (
    <Popup role="dialog" {...props}>
      <div class="stack">{children}</div>
    </Popup>
  );
}

interface MenuItemProps {
  icon?: LucideIcon;
  shortcut?: string;
  /** Makes the item one of a set of choices. */
  checked?: boolean;
  disabled?: boolean;
  lang?: string;
  onClick(): void;
  children: ComponentChildren;
}

export function MenuItem({ icon: Icon, shortcut, checked, children, ...rest }: MenuItemProps) {
  const kind =
    checked === undefined
      ? ({ role: "menuitem" } as const)
      : ({ role: "menuitemradio", "aria-checked": checked } as const);
  return (
    <button
      type="button"
      class="button menu-item"
      aria-keyshortcuts={ariaKeys(shortcut)}
      {...kind}
      {...rest}
    >
      {Icon && <Icon aria-hidden="true" />}
      <span>{children}</span>
      {shortcut && (
        <span aria-hidden="true">
          <Keys keys={shortcut} />
        </span>
      )}
      {checked && <Check aria-hidden="true" />}
    </button>
  );
}
