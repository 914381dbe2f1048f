import { button, expect, open, openTab, test } from "./support.js";

/** As on plain http, where a page has no `navigator.clipboard`. The test keeps a way to read it. */
test.beforeEach(async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read"]);
  await page.addInitScript(() => {
    const { clipboard } = navigator;
    window.readClipboard = () => clipboard.readText();
    delete Navigator.prototype.clipboard;
  });
  await open(page);
  await openTab(page, "Path");
});

const copied = (page) => page.evaluate(() => window.readClipboard());

test("with no clipboard API the path and a link are still copied", async ({ page }) => {
  await button(page, "Copy path").click();
  await expect(page.getByText("Path copied.")).toBeVisible();
  await expect(button(page, "Copy path")).toBeFocused();
  await expect(page.getByRole("textbox", { name: "The path as text" })).toHaveValue(
    await copied(page),
  );

  await button(page, "Share").click();
  await button(page, "Copy").click();
  await expect(page.getByRole("textbox", { name: "Link" })).toHaveValue(await copied(page));
});

test("a browser that allows no copying is said to, and the text can be saved", async ({ page }) => {
  await page.evaluate(() => {
    document.execCommand = () => false;
  });
  await button(page, "Copy path").click();
  await expect(page.getByText("This browser did not allow copying.")).toBeVisible();
  const saving = page.waitForEvent("download");
  await button(page, "Save").click();
  expect((await saving).suggestedFilename()).toBe("mazewright.txt");
});
