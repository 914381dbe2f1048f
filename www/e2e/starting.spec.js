// What the page says when it cannot start, and what still works when a part of it is lost.
import { pathToFileURL } from "node:url";
import { expect, test } from "@playwright/test";
import { FLOOR } from "../build/floor.js";
import { button, chooseMenuItem, dropFiles, open, resize, verdict } from "./support.js";

const alert = (page) => page.getByRole("alert");
const lose = (page, files) => page.route(files, (route) => route.abort());

const OLD_BROWSERS = {
  "Chrome 107": () => {
    CSS.supports = (_, value) => !value.endsWith("dvh");
  },
  "Firefox 114": () => {
    CSS.supports = () => true;
    delete URL.canParse;
  },
  "Safari 16.3": () => delete window.OffscreenCanvasRenderingContext2D,
};

async function expectTooOld(page) {
  await expect(alert(page)).toContainText("too old");
  for (const browser of Object.entries(FLOOR)) {
    await expect(alert(page)).toContainText(browser.join(" "));
  }
  await expect(page.locator("body")).not.toContainText("connection", { useInnerText: true });
  await expect(page.getByRole("button")).toHaveCount(0);
}

for (const [name, age] of Object.entries(OLD_BROWSERS)) {
  test(`a browser like ${name} is told that it is too old, by both forms`, async ({ page }) => {
    await page.addInitScript(age);
    for (const url of ["./", pathToFileURL("dist/mazewright.html").href]) {
      await page.goto(url);
      await expectTooOld(page);
    }
  });
}

test("a browser that cannot parse the bundle is told so too", async ({ page }) => {
  await page.addInitScript(() => delete window.CSS);
  await page.route("**/*.js", (route) =>
    route.fulfill({ contentType: "text/javascript", body: "syntax of the future" }),
  );
  await page.goto("./");
  await expectTooOld(page);
});

for (const [locale, words] of Object.entries({ "zh-CN": "版本过旧", "zh-TW": "版本過舊" })) {
  test.describe(locale, () => {
    test.use({ locale });
    test("an old browser is told in its language", async ({ page }) => {
      await page.addInitScript(OLD_BROWSERS["Safari 16.3"]);
      await page.goto("./");
      await expect(alert(page)).toContainText(words);
    });
  });
}

for (const script of ["index", "start"]) {
  test(`a lost ${script} script is explained, and a reload mends it`, async ({ page }) => {
    await lose(page, `**/${script}-*.js`);
    await page.goto("./");
    await expect(alert(page)).toContainText("failed to load");
    await page.unrouteAll();
    await button(page, "Reload").click();
    await expect(verdict(page)).toContainText("22 moves");
  });
}

test("an error of the page's own is not blamed on the connection", async ({ page }) => {
  await page.addInitScript(() => {
    WebAssembly.instantiate = () => Promise.reject(new RangeError("out of memory"));
  });
  await page.goto("./");
  await expect(page.getByText("RangeError: out of memory")).toBeVisible();
  await expect(alert(page)).not.toContainText("connection");
});

test("a large maze is solved though the library's script is lost", async ({ page }) => {
  await open(page);
  await lose(page, "**/mazewright-*.js");
  await chooseMenuItem(page, "More tools", "Clear");
  await page.getByRole("combobox", { name: "Algorithm" }).selectOption("bfs");
  const worker = page.waitForEvent("worker");
  await resize(page, 80, 80);
  await worker;
  await expect(page.getByRole("slider", { name: "Timeline" })).not.toHaveValue("0");
  await expect(verdict(page)).toHaveAttribute("data-settled", "true");
  await expect(verdict(page)).toContainText("14 moves");
});

for (const part of ["importer-*.js", "worker-*.js", "mazewright_bg-*.wasm"]) {
  test(`opening a file without ${part} asks for a reload`, async ({ page }) => {
    await open(page);
    await lose(page, `**/assets/${part}`);
    await dropFiles(page, { "row.txt": Buffer.from("S..#\n#..G") });
    await expect(alert(page)).toContainText(/could not be loaded.*reload/i);
  });
}
