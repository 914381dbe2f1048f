import type { Plugin } from "vite";

/** Each stroke of an icon has a random key, which a list that never changes does not need. */
export function leanIcons(): Plugin {
  return {
    name: "lean-icons",
    apply: "build",
    transform: {
      filter: { id: /\/lucide-preact\/dist\/esm\/icons\// },
      handler: (code) => code.replace(/,\s*key: "\w+"/g, ""),
    },
  };
}
