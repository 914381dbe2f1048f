import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { preference } from "./preference.ts";

function media(query: string): ReadonlySignal<boolean> {
  const list = matchMedia(query);
  const matches = signal(list.matches);
  list.addEventListener("change", () => {
    matches.value = list.matches;
  });
  return matches;
}

/** Whether the phone layout is in use. The style sheets switch at the same width. */
export const narrow = media("(max-width: 760px)");
export const roomy = media("(min-width: 961px)");
export const reducedMotion = media("(prefers-reduced-motion: reduce)");

const systemIsDark = media("(prefers-color-scheme: dark)");
const [chosenTheme, chooseTheme] = preference("theme", ["system", "light", "dark"], "system");

export const theme = computed(() => {
  if (chosenTheme.value !== "system") return chosenTheme.value;
  return systemIsDark.value ? "dark" : "light";
});

/** Switching back to the system's theme follows the system again. */
export function toggleTheme(): void {
  const wantsDark = theme.value === "light";
  if (wantsDark === systemIsDark.value) chooseTheme("system");
  else chooseTheme(wantsDark ? "dark" : "light");
}
