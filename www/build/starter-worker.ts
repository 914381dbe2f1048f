import type { Plugin } from "vite";

const SUFFIX = "?worker";

/**
 * Builds the first view's worker as a module of the page's own bundle. Vite would bundle it apart,
 * and the first view would then fetch Comlink and the starter's bindings twice.
 */
export function starterWorker(): Plugin {
  return {
    name: "starter-worker",
    apply: "build",
    enforce: "pre",
    load: {
      filter: { id: /starter-worker\.ts\?worker$/ },
      handler(id) {
        const chunk = this.emitFile({ type: "chunk", id: id.slice(0, -SUFFIX.length) });
        return `export default function () {
          return new Worker(import.meta.ROLLUP_FILE_URL_${chunk}, { type: "module" });
        }`;
      },
    },
  };
}
