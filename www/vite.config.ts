import { defineConfig } from "vite";
import { compilers } from "./build/compilers.ts";
import { FLOOR_IDS } from "./build/floor.js";
import { guard } from "./build/guard.ts";
import { leanIcons } from "./build/lean-icons.ts";
import { linkPreview } from "./build/link-preview.ts";
import { manual } from "./build/manual/index.ts";
import { notices } from "./build/notices.ts";
import { oneFile } from "./build/one-file.ts";
import { ownFilesOnly } from "./build/policy.ts";
import { starterWorker } from "./build/starter-worker.ts";

export default defineConfig(({ command, mode }) => {
  const isOneFile = mode === "one-file";
  const licences = notices({ asFile: !isOneFile });
  // npm builds only its package from a git URL, and that carries none.
  const areCarried =
    command === "build" && !isOneFile && process.env.npm_lifecycle_event !== "prepare";
  return {
    root: import.meta.dirname,
    base: "./",
    plugins: [
      guard(),
      leanIcons(),
      compilers({ areCarried }),
      licences.page,
      isOneFile
        ? oneFile()
        : [ownFilesOnly(), starterWorker(), manual(), linkPreview(process.env.MAZEWRIGHT_SITE_URL)],
    ],
    build: {
      outDir: "../dist/site",
      emptyOutDir: true,
      target: FLOOR_IDS.map(({ browser, version }) => browser + version),
      // Where a browser cannot preload a module, importing it fetches it.
      modulePreload: { polyfill: false },
    },
    // For the one-file page: Chromium starts no module worker from a file's blob.
    worker: { format: "iife", plugins: () => [licences.worker()] },
    oxc: { jsx: { runtime: "automatic", importSource: "preact" } },
  };
});
