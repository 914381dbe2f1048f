import { join } from "node:path";
import { normalizePath, type Plugin } from "vite";

const MAKER = normalizePath(join(import.meta.dirname, "../src/ui/icon.tsx"));

/** Leaves only the strokes of each icon: no name, aliases or keys, and none of Lucide's own code. */
export function leanIcons(): Plugin {
  return {
    name: "lean-icons",
    apply: "build",
    transform: {
      filter: { id: /\/lucide-preact\/dist\/esm\/icons\// },
      handler: (code) =>
        code
          .replace("'../createLucideIcon.mjs'", () => JSON.stringify(MAKER))
          .replace(/,\s*key: "\w+"|^ {2}(name: .*|size: 24,|aliases: \[[^\]]*\],?)$/gm, ""),
    },
  };
}
