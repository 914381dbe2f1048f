import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { expect, test } from "@playwright/test";

const MOST_GZIPPED_BYTES = 250_000;

for (const locale of ["en-US", "zh-CN"]) {
  test.describe(locale, () => {
    test.use({ locale });

    test("the first view is small, and all from its own folder", async ({
      page,
      context,
      baseURL,
    }) => {
      const urls = new Set<string>();
      context.on("request", (request) => urls.add(request.url()));
      await page.goto("./");
      await expect(page.getByRole("status").filter({ hasText: "22" }).first()).toBeVisible();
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

const FORMS = { "the site": "./", "the one-file page": pathToFileURL("dist/mazewright.html").href };

for (const [form, url] of Object.entries(FORMS)) {
  test(`${form} runs within its policy, which stops other scripts and styles`, async ({ page }) => {
    const violations = [];
    await page.exposeFunction("reportViolation", (directive) => violations.push(directive));
    await page.addInitScript(() => {
      addEventListener("securitypolicyviolation", (event) =>
        reportViolation(event.effectiveDirective),
      );
    });
    await page.goto(url);
    await expect(page.getByRole("status", { name: "Result" })).toContainText("22 moves");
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
