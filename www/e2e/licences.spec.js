import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { chooseMenuItem, expect, expectAccessible, open, test } from "./support.js";

const notices = () => readFileSync("dist/site/third-party-notices.txt", "utf8");

test("the notices hold the licence of what is bundled, and of no build tool", () => {
  const listed = notices().match(/^\S+(?= \d+\.\d+\.\d+\S*: )/gm);
  const quoted = [...notices().matchAll(/^===== (.*) =====$/gm)].flatMap(([, names]) =>
    names.split(", "),
  );
  expect(new Set(quoted)).toEqual(new Set(listed));
  const bundled = ["preact", "comlink", "lucide-preact", "wasm-bindgen", "serde", "miniz_oxide"];
  expect(listed).toEqual(expect.arrayContaining(bundled));
  for (const tool of ["typescript", "syn", "proptest", "clap"]) expect(listed).not.toContain(tool);
  expect(notices()).toContain(readFileSync("node_modules/preact/LICENSE", "utf8").trim());
});

const FORMS = { "the site": "./", "the one-file page": pathToFileURL("dist/mazewright.html").href };

for (const [form, url] of Object.entries(FORMS)) {
  test(`${form} shows the notices`, async ({ page }) => {
    await open(page, url);
    await chooseMenuItem(page, "Help", "Licences");
    const text = page.getByRole("dialog", { name: "Licences" }).locator("pre");
    expect(await text.textContent()).toBe(notices());
    await expectAccessible(page);
  });
}
