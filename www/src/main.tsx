import "./ui/index.css";
import "./guard.css";
import { effect } from "@preact/signals";
import { isNotLoaded, markNotLoaded } from "./engine/not-loaded.ts";
import { loadStarter } from "./engine/wasm.ts";
import { language } from "./i18n/language.ts";
import { theme } from "./state/environment.ts";

async function main(root: HTMLElement): Promise<void> {
  effect(() => {
    document.documentElement.lang = language.value;
    document.documentElement.dataset.theme = theme.value;
  });
  // Every failed `import()` passes here before its caller sees it.
  addEventListener("vite:preloadError", ({ payload }) => markNotLoaded(payload));
  try {
    await loadStarter();
    // Imported only now, so that its modules can call wasm as they load.
    const { start } = await import("./app/start.tsx");
    await start(root);
  } catch (error) {
    const detail = { cause: String(error), notLoaded: isNotLoaded(error) };
    root.dispatchEvent(new CustomEvent("startfailed", { detail }));
  }
}

// guard.js says why the page cannot start, and has taken this element away if it knows already.
const root = document.getElementById("app");
if (root) main(root);
