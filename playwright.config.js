import { defineConfig } from "@playwright/test";
import { findChromium } from "./tests/support/browsers.js";

const port = Number(process.env.PORT ?? 4173);
// Tests run under a sub-path, as the site does on a static host.
const base = "/courses/mazewright/";

export default defineConfig({
  testDir: "www/e2e",
  forbidOnly: Boolean(process.env.CI),
  workers: 1,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: {
    baseURL: `http://localhost:${port}${base}`,
    viewport: { width: 1440, height: 900 },
    locale: "en-US",
    launchOptions: { executablePath: findChromium() },
    screenshot: "only-on-failure",
  },
  webServer: {
    command: `npx vite build www --logLevel warn && npx vite preview www --base ${base} --port ${port} --strictPort`,
    port,
    timeout: 180_000,
  },
});
