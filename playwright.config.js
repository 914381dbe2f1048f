import { defineConfig } from "@playwright/test";
import { findChromium, findFirefox } from "./tests/support/browsers.js";

const port = Number(process.env.PORT ?? 4173);
// Tests run under a sub-path, as the site does on a static host.
const base = "/courses/mazewright/";

const projects = [{ name: "chromium", use: { launchOptions: { executablePath: findChromium() } } }];
const firefox = findFirefox();
if (firefox) {
  // This channel drives an ordinary Firefox over WebDriver BiDi. Playwright is held at 1.64, because
  // later versions open each context with a command that Firefox ESR 153 does not know.
  const use = {
    browserName: "firefox",
    channel: "moz-firefox",
    launchOptions: { executablePath: firefox },
  };
  projects.push({ name: "firefox", grep: /@firefox/, use });
} else if (!process.env.TEST_WORKER_INDEX) {
  console.log("Skipping the Firefox tests: install Firefox, or set MAZEWRIGHT_FIREFOX.");
}

export default defineConfig({
  testDir: "www/e2e",
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: {
    baseURL: `http://localhost:${port}${base}`,
    viewport: { width: 1440, height: 900 },
    locale: "en-US",
    screenshot: "only-on-failure",
  },
  projects,
  webServer: {
    command: `npx vite build www --logLevel warn && npx vite preview www --base ${base} --port ${port} --strictPort`,
    port,
    timeout: 180_000,
  },
});
