import { Check, type LucideIcon } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button, type ButtonProps, IconButton } from "./Button.tsx";
import { Keys } from "./Keys.tsx";
import { place } from "./place.ts";
import { moveFocus } from "./roving.ts";
import { ariaKeys } from "./shortcuts.ts";

interface PopupProps {
  /** The name of the button and of what it opens. */
  label: string;
  icon: LucideIcon;
  /** Text on the button, which otherwise shows only the icon. */
  text?: string | undefined;
  variant?: ButtonProps["variant"];
  children: ComponentChildren;
}

const menuItems = (menu: HTMLElement) => [
  ...menu.querySelectorAll<HTMLElement>("[role^=menuitem]:enabled"),
];

function Popup({ label, icon, text, variant = "quiet", role, children }: PopupProps & Kind) {
  const id = useId();
  const popup = useRef<HTMLDivElement>(null);
  const [open, setOpen] = useState(false);

  useLayoutEffect(() => {
    const element = popup.current;
    const anchor = element?.previousElementSibling;
    if (!open || !element || !anchor) return;
    const resizing = new ResizeObserver(() => place(element, anchor));
    resizing.observe(element);
    resizing.observe(document.body);
    const frame = requestAnimationFrame(() => menuItems(element)[0]?.focus());
    return () => {
      resizing.disconnect();
      cancelAnimationFrame(frame);
    };
  }, [open]);

  const trigger = { icon, variant, popovertarget: id, "aria-haspopup": role };
  const asMenu = {
    onKeyDown(event: KeyboardEvent) {
      if (event.key === "Tab") popup.current?.hidePopover();
      else if (popup.current) moveFocus(event, menuItems(popup.current));
    },
    // Closing first hands focus back to the button, where a dialog will later return it.
    onClickCapture: () => popup.current?.hidePopover(),
  };
  return (
    <>
      {text === undefined ? (
        <IconButton label={label} {...trigger} />
      ) : (
        <Button tip={label} {...trigger}>
          {text}
        </Button>
      )}
      <div
        ref={popup}
        id={id}
        class="popover"
        popover="auto"
        onBeforeToggle={(event) => event.newState === "open" && setOpen(true)}
        onToggle={(event) => setOpen(event.newState === "open")}
        {...{ role, "aria-label": label }}
        {...(role === "menu" && asMenu)}
      >
        {open && children}
      </div>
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
