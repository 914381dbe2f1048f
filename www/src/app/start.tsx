import "../i18n/solver-errors.ts";
import { render } from "preact";
import { sendViewToEngine } from "../board/engine-view.ts";
import { presenting } from "../state/view.ts";
import { welcome } from "../state/welcome.ts";
import { watchFocus } from "../ui/focus.ts";
import { runShortcut } from "../ui/shortcuts.ts";
import { toastError } from "../ui/toast.tsx";
import { App } from "./App.tsx";
import { features } from "./features.tsx";

export async function start(root: HTMLElement): Promise<void> {
  sendViewToEngine();
  // On the root, because the whole page is sized from its font.
  presenting.subscribe((on) => document.documentElement.setAttribute("data-presenting", `${on}`));
  for (const feature of features) {
    try {
      await feature.start?.();
    } catch (error) {
      toastError(error);
    }
  }
  welcome();
  watchFocus();
  addEventListener("keydown", runShortcut);
  render(<App />, root);
}
