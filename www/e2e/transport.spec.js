import { button, chooseMenuItem, dragCells, expect, open, test, timeline } from "./support.js";

/** The transport's controls that leave the window or lie over another. */
const misplaced = (transport) => {
  const parts = [...transport.querySelectorAll("button, input, select, .step-count")]
    .map((part) => [part.ariaLabel ?? part.textContent, part.getBoundingClientRect()])
    .filter(([, box]) => box.width > 0);
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  return parts
    .filter(
      ([, box]) =>
        box.right > innerWidth || parts.some(([, other]) => other !== box && overlap(box, other)),
    )
    .map(([name]) => name);
};

test("with millions of steps, no control of the transport covers another", async ({ page }) => {
  await open(page);
  await chooseMenuItem(page, "More tools", "Clear");
  await button(page, "Box").click();
  await dragCells(page, [7, 7], [9, 9]);
  await expect(timeline(page)).toHaveAttribute("max", /\d{7}/, { timeout: 60_000 });
  for (const width of [768, 390, 366, 320]) {
    await page.setViewportSize({ width, height: 844 });
    const transport = page.getByRole("region", { name: "Playback" });
    await expect.poll(() => transport.evaluate(misplaced), `at ${width} px`).toEqual([]);
  }
});
