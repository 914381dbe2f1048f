import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { expect, test } from "@playwright/test";
import { button, chooseMenuItem, clickCell, dragCells, open, settled, verdict } from "./support.js";

const MOST_GZIPPED_BYTES = 250_000;

for (const locale of ["en-US", "zh-CN"]) {
  test.describe(locale, () => {
    test.use({ locale });

    test("the first view is small, and all from its own folder", async ({
      page,
      context,
      baseURL,
    }) => {
      const urls = new Set();
      context.on("request", (request) => urls.add(request.url()));
      await open(page);
      await page.waitForLoadState("networkidle");

      expect([...urls].filter((url) => !url.startsWith(baseURL))).toEqual([]);
      const files = [...urls].map((url) => url.slice(baseURL.length) || "index.html");
      expect(files.filter((file) => /\.wasm$|worker/.test(file)).length).toBeGreaterThanOrEqual(2);
      const sizes = files.map((file) => gzipSync(readFileSync(`dist/site/${file}`)).length);
      const listing = files.map((file, at) => `${sizes[at]} ${file}`).join("\n");
      const total = sizes.reduce((sum, size) => sum + size);
      console.log(`First view in ${locale}: ${total} bytes gzipped`);
      expect(total, listing).toBeLessThanOrEqual(MOST_GZIPPED_BYTES);
    });
  });
}

const ONE_FILE = pathToFileURL("dist/mazewright.html").href;
const FORMS = { "the site": "./", "the one-file page": ONE_FILE };

for (const [form, url] of Object.entries(FORMS)) {
  test(`${form} runs within its policy, which stops other scripts and styles`, async ({ page }) => {
    const violations = [];
    await page.exposeFunction("reportViolation", (directive) => violations.push(directive));
    await page.addInitScript(() => {
      addEventListener("securitypolicyviolation", (event) =>
        reportViolation(event.effectiveDirective),
      );
    });
    await open(page, url);
    await expect(verdict(page)).toContainText("22 moves");
    expect(violations).toEqual([]);

    await page.evaluate(() => {
      const add = (tag, textContent) =>
        document.head.append(Object.assign(document.createElement(tag), { textContent }));
      add("script", "document.title = 'injected'");
      add("style", "body { display: none }");
    });
    await expect.poll(() => violations).toEqual(["script-src-elem", "style-src-elem"]);
    await expect(page).not.toHaveTitle("injected");
  });
}

test("the one-file page draws and generates with no other file @firefox", async ({ page }) => {
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await open(page, ONE_FILE);
  await clickCell(page, [3, 5]);
  await expect(verdict(page)).not.toContainText("22 moves");
  await settled(page);

  // Generating needs the library, on this thread and in a worker.
  const before = await verdict(page).textContent();
  await button(page, "Generate").click();
  await page.getByRole("dialog").getByRole("button", { name: "Generate", exact: true }).click();
  await expect(verdict(page)).not.toHaveText(before);
  await settled(page);
  await expect(verdict(page)).toContainText("moves");
  expect(requests.filter((url) => url !== ONE_FILE && !/^(blob|data):/.test(url))).toEqual([]);
});

test("a long search on a small maze moves to the faster module", async ({ page }) => {
  await open(page);
  await chooseMenuItem(page, "More tools", "Clear");
  await button(page, "Box").click();
  const worker = page.waitForEvent("worker", (worker) => !worker.url().includes("starter"));
  await dragCells(page, [7, 7], [9, 9]);
  await worker;
  await expect(verdict(page)).toContainText("was still trying after", { timeout: 60_000 });
});
