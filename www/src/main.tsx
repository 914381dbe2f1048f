import "./ui/index.css";
import { effect } from "@preact/signals";
import { render } from "preact";
import { Unavailable } from "./app/Unavailable.tsx";
import { loadStarter } from "./engine/wasm.ts";
import { language } from "./i18n/language.ts";
import { theme } from "./state/environment.ts";

effect(() => {
  document.documentElement.lang = language.value;
  document.documentElement.dataset.theme = theme.value;
});

async function main(root: HTMLElement): Promise<void> {
  try {
    await loadStarter();
    // Imported only now, so that its modules can call wasm as they load.
    const { start } = await import("./app/start.tsx");
    await start(root);
  } catch (cause) {
    render(<Unavailable cause={cause} />, root);
  }
}

main(document.getElementById("app") as HTMLElement);
