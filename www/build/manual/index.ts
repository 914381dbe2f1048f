import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "vite";
import { layOut } from "./layout.ts";
import { link } from "./links.ts";
import { readPages } from "./pages.ts";

const ROOT = join(import.meta.dirname, "../../..");
const FOLDER = "manual";
const STYLES = "manual.css";

/** Publishes the repository's Markdown beside the page. */
export function manual(): Plugin {
  return {
    name: "manual",
    apply: "build",
    buildStart() {
      // Through the bundler, so that it shares the page's tokens and is rewritten for the floor.
      this.emitFile({ type: "chunk", id: join(import.meta.dirname, STYLES) });
    },
    generateBundle(_, bundle) {
      const styles = Object.values(bundle).find(
        (file) => file.type === "asset" && file.names.includes(STYLES),
      );
      if (!styles) return this.error(`the build made no ${STYLES}`);
      const emit = (name: string, source: string | Uint8Array) =>
        this.emitFile({ type: "asset", fileName: `${FOLDER}/${name}`, source });
      const shared = { styles: `../${styles.fileName}`, logo: "logo.svg" };
      emit(shared.logo, readFileSync(join(ROOT, "www/src/app/logo.svg")));
      const { pages, files } = link(ROOT, readPages(ROOT));
      for (const page of pages) emit(page.file, layOut(page, pages, shared));
      for (const [name, source] of files) emit(name, readFileSync(join(ROOT, source)));
    },
  };
}
