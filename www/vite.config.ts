import { defineConfig } from "vite";
import { oneFile } from "./build/one-file.ts";
import { ownFilesOnly } from "./build/policy.ts";

export default defineConfig(({ mode }) => ({
  root: import.meta.dirname,
  base: "./",
  plugins: [mode === "one-file" ? oneFile() : ownFilesOnly()],
  build: { outDir: "../dist/site", emptyOutDir: true, target: "esnext" },
  worker: { format: "es" },
  oxc: { jsx: { runtime: "automatic", importSource: "preact" } },
}));
