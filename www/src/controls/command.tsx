import type { LucideIcon } from "lucide-preact";
import { IconButton } from "../ui/Button.tsx";
import { MenuItem } from "../ui/Menu.tsx";
import type { Shortcut } from "../ui/shortcuts.ts";

/** Something that both a key and a control do. */
export interface Command extends Shortcut {
  icon: LucideIcon;
}

export function CommandButton({ command, ...rest }: { command: Command } & { disabled?: boolean }) {
  const { icon, keys, label, run } = command;
  return <IconButton icon={icon} label={label()} shortcut={keys} onClick={run} {...rest} />;
}

export function CommandItem({ command, disabled }: { command: Command; disabled?: boolean }) {
  const { icon, keys, label, run } = command;
  return (
    <MenuItem icon={icon} shortcut={keys} onClick={run} disabled={disabled}>
      {label()}
    </MenuItem>
  );
}
