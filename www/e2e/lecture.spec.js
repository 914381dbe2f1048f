import {
  button,
  chooseAlgorithm,
  expect,
  expectAccessible,
  inPopover,
  open,
  test,
  verdict,
} from "./support.js";

test("a hidden result shows only at the end, in a race too, and a link keeps it hidden", async ({
  page,
}) => {
  await open(page);
  await inPopover(page, "View", (view) =>
    view.getByRole("switch", { name: "Hide the result until the end" }).check(),
  );
  await expect(verdict(page)).toContainText("22 moves");
  await page.keyboard.press("Home");
  await expect(verdict(page)).toHaveText("The result comes at the end.");
  await page.keyboard.press("End");
  await expect(verdict(page)).toContainText("22 moves");

  await button(page, "Compare").click();
  const table = page.locator(".race-table");
  await expect(table).toContainText("22");
  await page.keyboard.press("Home");
  await expect(table).not.toContainText("22");

  await button(page, "Share").click();
  const field = page.getByRole("textbox", { name: "Link" });
  await expect(field).toHaveValue(/#v=/);
  const other = await page.context().newPage();
  await open(other, await field.inputValue());
  await expect(verdict(other)).toHaveText("The result comes at the end.");
});

test("on a projector, A* has g, h and f in large type, and a long frontier", async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await page.addInitScript(() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    window.written = [];
    CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
      if (this.textAlign !== "center") window.written.push([text, /(\d+)px/.exec(this.font)[1]]);
      fillText.call(this, text, ...place);
    };
  });
  await open(page);
  await chooseAlgorithm(page, "astar");
  await page.keyboard.press("p");
  await expect(button(page, "Leave presentation mode")).toBeVisible();
  await page.keyboard.press("Home");
  await page.keyboard.press("ArrowRight");
  // The start has f 14, g 0 and h 14.
  const inLargeType = () =>
    page.evaluate(() => window.written.filter(([, size]) => size >= 13).map(([text]) => text));
  await expect.poll(async () => (await inLargeType()).slice(-3)).toEqual(["14", "0", "14"]);

  const list = page.getByRole("list", { name: "Frontier" });
  const [room, row] = [await list.boundingBox(), await list.getByRole("listitem").boundingBox()];
  expect(room.height / row.height).toBeGreaterThanOrEqual(9);
  await expectAccessible(page);
});
