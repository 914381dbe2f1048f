// Run by `cargo xtask`: leaves a Chromium for the browser tests, or says what to install.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { chromium } from "@playwright/test";
import { findChromium } from "./browsers.js";

if (!findChromium() && !existsSync(chromium.executablePath())) {
  const install = spawnSync("npx playwright install chromium", { shell: true, stdio: "inherit" });
  if (install.status !== 0) {
    console.error(
      "The browser tests need Chromium, and Playwright could not download it. Install it " +
        "(on Debian: apt-get install chromium), or set MAZEWRIGHT_CHROMIUM to a Chrome or Chromium.",
    );
    process.exit(1);
  }
}
