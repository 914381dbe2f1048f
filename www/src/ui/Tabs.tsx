import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { moveFocus } from "./roving.ts";
import type { ChoiceProps } from "./Select.tsx";

interface TabsProps<T> extends Omit<ChoiceProps<T>, "disabled"> {
  /** The chosen tab's content. Without any, only the row of tabs shows. */
  children?: ComponentChildren;
}

export function Tabs<T extends string>({
  label,
  value,
  options,
  onChange,
  children,
}: TabsProps<T>) {
  const id = useId();
  return (
    <div class="tabs">
      <div
        class="tab-list"
        role="tablist"
        aria-label={label}
        onKeyDown={(event) =>
          moveFocus(event, [...event.currentTarget.querySelectorAll("button")])?.click()
        }
      >
        {options.map((option) => (
          <button
            key={option.value}
            type="button"
            role="tab"
            id={`${id}-${option.value}`}
            aria-selected={option.value === value}
            tabIndex={option.value === value ? 0 : -1}
            onClick={() => onChange(option.value)}
          >
            {option.label}
          </button>
        ))}
      </div>
      {children && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
        <div class="tab-panel" role="tabpanel" aria-labelledby={`${id}-${value}`} tabIndex={0}>
          {children}
        </div>
      )}
    </div>
  );
}
