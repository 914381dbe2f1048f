import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import { parse } from "mazewright";
import { button, dropFiles, expect, settled } from "./support.js";

export const sample = (name) =>
  fileURLToPath(new URL(`../../testdata/formats/${name}`, import.meta.url));

export const howItWasRead = (page) => page.getByRole("region", { name: "How it was read" });

export async function openFile(page, ...paths) {
  const chooser = page.waitForEvent("filechooser");
  await button(page, "Open").click();
  await (await chooser).setFiles(paths);
}

export const paste = (page, text) =>
  page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    const event = new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true });
    document.activeElement.dispatchEvent(event);
  }, text);

export const dropPath = (page, path) => dropFiles(page, { [basename(path)]: readFileSync(path) });

export async function sharedLink(page) {
  await settled(page);
  await button(page, "Share").click();
  const field = page.getByRole("textbox", { name: "Link" });
  await expect(field).toHaveValue(/#v=/);
  const link = await field.inputValue();
  await page.keyboard.press("Escape");
  return link;
}

export function rowsOf(grid) {
  const symbols = Array.from(grid.weights(), (weight) => (weight ? "." : "#")).join("");
  return symbols.match(new RegExp(`.{${grid.width}}`, "g"));
}

/** The maze on the board, as its link gives it. */
export async function shownMaze(page) {
  const { grid, start, goals } = parse(await sharedLink(page));
  return { rows: rowsOf(grid), weights: [...grid.weights()], start, goals };
}

export async function downloaded(page, click) {
  const download = page.waitForEvent("download");
  await click();
  const file = await download;
  return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
}
