import { Square, Timer } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { explain } from "../../i18n/errors.ts";
import { Button } from "../../ui/Button.tsx";
import { Notice } from "../../ui/Notice.tsx";
import type { Measurement } from "./measurement.ts";
import { t } from "./messages.ts";
import "./compare.css";

interface RunBarProps {
  measurement: Measurement;
  label: string;
  /** From 0 to 1. */
  progress: number;
  disabled?: boolean;
  /** What stands beside the button while nothing runs. */
  children?: ComponentChildren;
}

/** The submit button of a form that starts a measurement, which cancels it while it runs. */
export function RunBar({ measurement, label, progress, disabled, children }: RunBarProps) {
  const running = measurement.running.value;
  const error = measurement.error.value;
  const cancel = (event: Event) => {
    event.preventDefault();
    measurement.cancel();
  };
  return (
    <>
      <div class="row run-bar">
        {running ? (
          <Button icon={Square} onClick={cancel}>
            {t.cancel}
          </Button>
        ) : (
          <Button icon={Timer} variant="primary" type="submit" disabled={disabled}>
            {label}
          </Button>
        )}
        {running ? <progress aria-label={t.progress} value={progress} /> : children}
      </div>
      {error !== undefined && <Notice tone="error">{explain(error)}</Notice>}
    </>
  );
}

export const submitting = (run: () => void) => (event: Event) => {
  event.preventDefault();
  run();
};
