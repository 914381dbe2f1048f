// The published manual, the header that leads to it, and what a shared link shows.

import { readdirSync, readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { pictureAddress } from "../build/link-preview.ts";
import { link } from "../build/manual/links.ts";
import { readPages } from "../build/manual/pages.ts";
import { button, expect, expectAccessible, open, test } from "./support.js";

const FILES = readdirSync("docs")
  .filter((name) => name.endsWith(".md"))
  .map((name) => name.replace(/md$/, "html"))
  .concat("index.html", "index.zh-CN.html", "changelog.html");

const overflows = (locator) => locator.evaluate((box) => box.scrollWidth > box.clientWidth);

async function follow(page, menu, item) {
  await button(page, menu).click();
  const opened = page.waitForEvent("popup");
  await page.getByRole("menuitem", { name: item }).click();
  return opened;
}

test("every page fits a phone, has its pictures and no script, and links to what exists", async ({
  page,
  baseURL,
}) => {
  await page.setViewportSize({ width: 390, height: 844 });
  const [links, places] = [new Set(), new Set([baseURL])];
  for (const file of FILES) {
    await page.goto(`manual/${file}`);
    const found = await page.evaluate(() => ({
      links: [...document.links].map(({ href }) => decodeURI(href)),
      ids: [...document.querySelectorAll("[id]")].map(({ id }) => `#${id}`),
      faults: [
        ...document.scripts,
        ...[...document.images].filter((image) => !image.naturalWidth),
      ].map(({ outerHTML }) => outerHTML),
      // Emphasis beside Chinese punctuation is easily left as stars.
      prose: document.querySelector("main").innerHTML.replace(/<code.*?<\/code>/gs, ""),
    }));
    expect(found.faults, file).toEqual([]);
    expect(found.prose, file).not.toContain("**");
    expect(await overflows(page.locator("html")), file).toBe(false);
    for (const address of found.links) links.add(address);
    for (const id of ["", ...found.ids]) places.add(page.url() + id);
  }
  for (const file of readdirSync("dist/site/manual")) places.add(`${baseURL}manual/${file}`);
  const own = [...links].filter((address) => address.startsWith(new URL(baseURL).origin));
  expect(own.length).toBeGreaterThan(100);
  expect(own.filter((address) => !places.has(address))).toEqual([]);
});

test("Help leads to the manual, which is accessible and leads back", async ({ page, baseURL }) => {
  await open(page);
  await button(page, "Help").press("Enter");
  await expect(page.getByRole("menuitem", { name: "Guide" })).toBeFocused();
  await expectAccessible(page);
  for (const link of await page.getByRole("menu").locator("a").all())
    expect(FILES.map((file) => `manual/${file}`)).toContain(await link.getAttribute("href"));
  await page.keyboard.press("Escape");

  const guide = await follow(page, "Help", "Guide");
  await expect(guide.getByRole("heading", { level: 1 })).toHaveText("The playground");
  await guide.getByRole("link", { name: "Overview" }).click();
  await expect(guide).toHaveTitle(/^Overview/);
  for (const colorScheme of ["light", "dark"]) {
    await guide.emulateMedia({ colorScheme });
    await expectAccessible(guide);
  }
  const refused = await guide.evaluate(
    () =>
      new Promise((done) => {
        addEventListener("securitypolicyviolation", (event) => done(event.effectiveDirective));
        document.head.append(Object.assign(document.createElement("script"), { text: "1" }));
      }),
  );
  expect(refused).toBe("script-src-elem");
  await guide.getByRole("link", { name: "Playground", exact: true }).click();
  await expect(guide).toHaveURL(baseURL);
});

test("the header fits at every width, and a narrow one keeps the language and theme in its menu", async ({
  page,
}) => {
  await open(page);
  for (const width of [1280, 1241, 1061, 961, 761, 390, 320]) {
    await page.setViewportSize({ width, height: 720 });
    await expect.poll(() => overflows(page.getByRole("banner")), `${width}`).toBe(false);
    await expect(button(page, "Examples")).toBeInViewport({ ratio: 1 });
  }
  await button(page, "Help and settings").click();
  await page.getByRole("menuitem", { name: "Dark theme" }).click();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await button(page, "Help and settings").click();
  await page.getByRole("menuitemradio", { name: "简体中文" }).click();
  const guide = await follow(page, "帮助和设置", "使用指南");
  await expect(guide.getByRole("heading", { level: 1 })).toHaveText("网页使用指南");
  await expectAccessible(guide);
});

test("the one-file page links to no manual and no picture", async ({ page }) => {
  await open(page, pathToFileURL("dist/mazewright.html").href);
  await button(page, "Help").click();
  await expect(page.getByRole("menuitem")).toHaveText([/Keyboard shortcuts/, "Licences"]);
  await expect(page.locator("meta[property='og:image']")).toHaveCount(0);
});

test("the Chinese guide has the sections of the English one", () => {
  const [english, chinese] = readPages(".")
    .filter(({ topic }) => topic === "playground")
    .map(({ body }) => body.match(/<(h\d|tr)\b/g));
  expect(chinese).toEqual(english);
});

test("a link to nothing, or a picture from elsewhere, fails the build", () => {
  const pages = readPages(".");
  const withBody = (body) => () => link(".", [{ ...pages[0], body }, ...pages.slice(1)]);
  expect(withBody('<a href="docs/nope.md">x</a>')).toThrow("there is no docs/nope.md");
  expect(withBody('<a href="docs/rules.md#nope">x</a>')).toThrow("has no heading #nope");
  expect(withBody('<img src="docs/nope.gif">')).toThrow("there is no docs/nope.gif");
  expect(withBody('<img src="https://example.org/a.png">')).toThrow("another host");
});

test("a shared link has a description and a small picture, at the site's address", async ({
  request,
}) => {
  const html = await (await request.get("./")).text();
  const tag = (name) => html.match(`property="og:${name}" content="(.*?)"`)[1];
  expect(tag("description")).toContain("Draw a maze");
  const picture = readFileSync(`dist/site/${tag("image").split("/").at(-1)}`);
  const size = [picture.readUInt32BE(16), picture.readUInt32BE(20)];
  expect(size).toEqual([Number(tag("image:width")), Number(tag("image:height"))]);
  expect(picture.length).toBeLessThan(150_000);

  for (const site of ["https://example.org/mazes", "https://example.org/mazes/"])
    expect(pictureAddress(site)).toBe("https://example.org/mazes/link-preview.png");
  expect(() => pictureAddress("example.org")).toThrow("MAZEWRIGHT_SITE_URL");
});
