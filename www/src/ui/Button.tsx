import type { LucideIcon } from "lucide-preact";
import type { ButtonHTMLAttributes, ComponentChildren } from "preact";
import { ariaKeys } from "./shortcuts.ts";

export interface ButtonProps
  extends Omit<ButtonHTMLAttributes<HTMLButtonElement>, "icon" | "class" | "label"> {
  icon?: LucideIcon | undefined;
  variant?: "primary" | "outline" | "quiet";
  /** The tooltip. */
  tip?: string | undefined;
  /** Keys to show in the tooltip. `useShortcut` is what binds them. */
  shortcut?: string | undefined;
  pressed?: boolean | undefined;
  class?: string | undefined;
  children?: ComponentChildren;
}

export function Button({
  icon: Icon,
  variant = "outline",
  tip,
  shortcut,
  pressed,
  class: extra = "",
  children,
  ...rest
}: ButtonProps) {
  return (
    <button
      type="button"
      class={`button ${variant} ${extra}`}
      data-tip={tip ?? (shortcut && typeof children === "string" ? children : undefined)}
      data-keys={shortcut}
      aria-keyshortcuts={ariaKeys(shortcut)}
      aria-pressed={pressed}
      {...rest}
    >
      {Icon && <Icon aria-hidden="true" />}
      {children !== undefined && <span class="button-text">{children}</span>}
    </button>
  );
}

/** For a button that a click turns into another, which the rest of a double click would press. */
export const firstClickOnly = (run: () => void) => (event: MouseEvent) => event.detail < 2 && run();

export interface IconButtonProps extends Omit<ButtonProps, "children"> {
  icon: LucideIcon;
  /** Both the accessible name and the tooltip. */
  label: string;
}

export function IconButton({ label, class: extra = "", ...rest }: IconButtonProps) {
  return (
    <Button variant="quiet" class={`icon-only ${extra}`} aria-label={label} tip={label} {...rest} />
  );
}
