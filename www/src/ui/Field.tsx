import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { t } from "./messages.ts";

interface FieldProps {
  label: string;
  hint?: string | undefined;
  children: ComponentChildren;
}

/** A visible label beside a control that carries its own accessible name. */
export function Field({ label, hint, children }: FieldProps) {
  return (
    <div class="field">
      <span aria-hidden="true">{label}</span>
      {children}
      {hint && <small>{hint}</small>}
    </div>
  );
}

interface NumberFieldProps {
  label: string;
  value: number;
  min: number;
  max: number;
  /** Whole numbers only, unless this is a fraction. */
  step?: number;
  /** Hears only of valid numbers. An invalid one is explained, and stops a form being sent. */
  onChange(value: number): void;
}

export function NumberField({ label, value, min, max, step = 1, onChange }: NumberFieldProps) {
  const [draft, setDraft] = useState<{ text: string; of: number; valid: boolean }>();
  const typed = draft?.of === value ? draft : undefined;
  const whole = Number.isInteger(step);
  return (
    <div class="field">
      <span aria-hidden="true">{label}</span>
      <input
        class="input"
        type="number"
        required
        aria-label={label}
        aria-invalid={typed?.valid === false}
        min={min}
        max={max}
        step={whole ? step : "any"}
        value={typed?.text ?? value}
        onInput={({ currentTarget: input }) => {
          const { valid } = input.validity;
          setDraft({ text: input.value, of: valid ? input.valueAsNumber : value, valid });
          if (valid) onChange(input.valueAsNumber);
        }}
      />
      {typed?.valid === false && <small role="alert">{t.outOfRange(min, max, whole)}</small>}
    </div>
  );
}

interface SwitchProps {
  label: string;
  hint?: string;
  checked: boolean;
  disabled?: boolean;
  onChange(checked: boolean): void;
}

export function Switch({ label, hint, checked, disabled, onChange }: SwitchProps) {
  return (
    <label class="field">
      {label}
      <input
        class="switch"
        type="checkbox"
        role="switch"
        aria-label={label}
        aria-checked={checked}
        checked={checked}
        disabled={disabled}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      {hint && <small>{hint}</small>}
    </label>
  );
}
