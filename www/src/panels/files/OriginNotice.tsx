import { X } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { openMaze, previous } from "../../state/maze.ts";
import { takeBack } from "../../state/my-mazes.ts";
import { Button, IconButton } from "../../ui/Button.tsx";
import { Notice } from "../../ui/Notice.tsx";
import { toastError } from "../../ui/toast.tsx";
import { t } from "./messages.ts";
import { dismissOrigin } from "./origin.ts";

interface OriginProps {
  actions?: ComponentChildren;
  children: ComponentChildren;
}

/** The strip that `tellOrigin` shows. */
export function OriginNotice({ actions, children }: OriginProps) {
  const buttons = (
    <span class="row origin-actions">
      {actions}
      <IconButton icon={X} label={t.dismiss} onClick={dismissOrigin} />
    </span>
  );
  return (
    <div class="origin">
      <Notice actions={buttons}>{children}</Notice>
    </div>
  );
}

/** Reopens the maze before the one on the board. */
export function TakeBack({ label = t.takeBack }: { label?: string }) {
  const run = () => takeBack(openMaze.peek()).catch(toastError);
  return (
    <Button variant="quiet" disabled={!previous.value} onClick={run}>
      {label}
    </Button>
  );
}
