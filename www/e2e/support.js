import { createRequire } from "node:module";
import { test as base, expect } from "@playwright/test";

export { expect };

/** Playwright's `test`, which also fails on a console error or an uncaught exception. */
export const test = base.extend({
  page: async ({ page }, use) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.stack ?? error.message));
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    await use(page);
    expect(errors).toEqual([]);
  },
});

export const board = (page, pane = 0) => page.getByRole("application").nth(pane);
export const verdict = (page) => page.getByRole("status", { name: /^(Result|结果|結果)$/ });
export const timeline = (page) => page.getByRole("slider", { name: "Timeline" });
export const button = (page, name) => page.getByRole("button", { name, exact: true });

export const nextPaint = (page) =>
  page.evaluate(
    () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
  );

/** Waits until every pane has its answer and the board shows it. */
export async function settled(page) {
  await expect(verdict(page)).toHaveAttribute("data-settled", "true");
  await nextPaint(page);
}

/** Opens the page as someone who has drawn on it before, so that nothing plays by itself. */
export async function open(page, url = "./") {
  await page.addInitScript(() => {
    try {
      localStorage.setItem("mazewright.welcome", "done");
    } catch {
      // Some tests block storage, and a sandboxed frame has none.
    }
  });
  await page.goto(url);
  await settled(page);
}

export const openTab = (page, name) => page.getByRole("tab", { name, exact: true }).click();

export async function chooseAlgorithm(page, id, name = "Algorithm") {
  await page.getByRole("combobox", { name, exact: true }).selectOption(id);
}

/** Opens a popover by its button, runs `change` on it, and closes it. */
export async function inPopover(page, name, change) {
  await page.getByRole("button", { name }).click();
  await change(page.getByRole("dialog", { name }));
  await page.keyboard.press("Escape");
}

export async function chooseMenuItem(page, menu, item) {
  await button(page, menu).click();
  await page.getByRole("menuitem", { name: item }).click();
}

/** Drops files, given as buffers by name, on the board. */
export async function dropFiles(page, files) {
  const dataTransfer = await page.evaluateHandle(
    (files) => {
      const transfer = new DataTransfer();
      for (const [name, base64] of files) {
        const bytes = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
        transfer.items.add(new File([bytes], name));
      }
      return transfer;
    },
    Object.entries(files).map(([name, bytes]) => [name, bytes.toString("base64")]),
  );
  await board(page).dispatchEvent("drop", { dataTransfer });
}

export async function resize(page, width, height) {
  await chooseMenuItem(page, "More tools", "Resize");
  for (const [name, value] of Object.entries({ Columns: width, Rows: height })) {
    // In Firefox, fill() adds to what a number field holds.
    await page.getByRole("spinbutton", { name }).press("ControlOrMeta+a");
    await page.keyboard.type(String(value));
  }
  await button(page, "Resize").click();
}

/** Where the maze's top left corner is in the window, and the size of a cell. */
export async function placement(page, pane = 0) {
  await nextPaint(page);
  return board(page, pane)
    .locator("canvas")
    .evaluate((canvas) => {
      const [left, top, scale] = canvas.dataset.placement.split(" ").map(Number);
      const { x, y } = canvas.getBoundingClientRect();
      return { left: x + left, top: y + top, scale };
    });
}

/** The middles of some cells from the maze's top left corner, with a cell's width as 1. */
async function middlesOf(page, cells, pane) {
  const layout = await board(page, pane).locator("canvas").getAttribute("data-cells");
  const inRows = (along, row) => {
    const isShifted = Math.round(row) % 2 === (layout.startsWith("odd") ? 1 : 0);
    return [along + (isShifted ? 1 : 0.5), (1 + 1.5 * row) / Math.sqrt(3)];
  };
  return cells.map(([x, y]) => {
    if (layout === "squares") return [x + 0.5, y + 0.5];
    return layout.endsWith("-r") ? inRows(x, y) : inRows(y, x).reverse();
  });
}

/** The window position of the middle of cell `[x, y]`. */
export async function cellPosition(page, cell, pane = 0) {
  const { left, top, scale } = await placement(page, pane);
  const [[x, y]] = await middlesOf(page, [cell], pane);
  return [left + x * scale, top + y * scale];
}

export async function clickCell(page, cell, pane = 0) {
  await page.mouse.click(...(await cellPosition(page, cell, pane)));
}

/** Presses on the first cell, leaps to each of the others in one event, and releases. */
export async function dragCells(page, first, ...others) {
  await page.mouse.move(...(await cellPosition(page, first)));
  await page.mouse.down();
  for (const cell of others) await page.mouse.move(...(await cellPosition(page, cell)));
  await page.mouse.up();
}

/** The colours painted at the middles of some cells, as `#rrggbb`. Fractions aim off the middle. */
export async function coloursAt(page, cells, pane = 0) {
  await nextPaint(page);
  return board(page, pane)
    .locator("canvas")
    .evaluate(
      (canvas, cells) => {
        const [left, top, scale] = canvas.dataset.placement.split(" ").map(Number);
        const copy = new OffscreenCanvas(canvas.width, canvas.height);
        const context = copy.getContext("2d", { willReadFrequently: true });
        context.drawImage(canvas, 0, 0);
        return cells.map(([x, y]) => {
          const at = [left + x * scale, top + y * scale];
          const { data } = context.getImageData(...at.map((v) => v * devicePixelRatio), 1, 1);
          return `#${[...data.slice(0, 3)].map((v) => v.toString(16).padStart(2, "0")).join("")}`;
        });
      },
      await middlesOf(page, cells, pane),
    );
}

export const colourAt = async (page, cell, pane) => (await coloursAt(page, [cell], pane))[0];

const AXE = createRequire(import.meta.url)("axe-core").source;

/** Fails on any violation that axe-core finds in the page as it stands. */
export async function expectAccessible(page) {
  // Evaluated rather than added as a script, which the content security policy would refuse.
  if (await page.evaluate(() => !window.axe)) await page.evaluate(AXE);
  const { violations } = await page.evaluate(() => window.axe.run());
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`),
  );
  expect(found).toEqual([]);
}
