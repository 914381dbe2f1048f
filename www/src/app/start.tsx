import "../i18n/solver-errors.ts";
import { render } from "preact";
import { connectEngine } from "../state/engine.ts";
import { toastError } from "../ui/toast.tsx";
import { App } from "./App.tsx";
import { features } from "./features.tsx";
import { runShortcut } from "./shortcuts.ts";

export async function start(root: HTMLElement): Promise<void> {
  connectEngine();
  for (const feature of features) {
    try {
      await feature.start?.();
    } catch (error) {
      toastError(error);
    }
  }
  addEventListener("keydown", runShortcut);
  render(<App />, root);
}
