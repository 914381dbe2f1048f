import { chromium } from "@playwright/test";
import { findChromium } from "../../tests/support/browsers.js";
import { servePlayground } from "../../tests/support/servers.js";

/** Runs `work(page, url)` with a 1440×900 Chromium page that has yet to open the built site. */
export async function withPage(work) {
  const browser = await chromium.launch({ executablePath: findChromium() });
  const server = await servePlayground();
  try {
    const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, locale: "en-US" });
    return await work(page, server.url);
  } finally {
    server.close();
    await browser.close();
  }
}
