import { button, expect, open } from "./support.js";

export const namesOf = (count) =>
  Array.from({ length: count }, (_, at) => (at % 2 ? `学生${at}` : `Student ${at}`));

export const marks = (page) => page.getByRole("table", { name: "Marks" });
export const rowOf = (page, name) =>
  marks(page)
    .getByRole("row")
    .filter({ has: page.getByRole("button", { name, exact: true }) });

export async function openClassView(page, url) {
  await open(page, url);
  await button(page, "Class").click();
}

/** Fills in the form, lets `choose` do more there, and makes the set. */
export async function makeSet(page, names, choose) {
  await page.getByRole("textbox", { name: "Roster" }).fill(names.join("\n"));
  await page.getByText("Moves, size, seed and language").click();
  await page.getByRole("spinbutton", { name: "Seed" }).fill("4");
  await choose?.();
  await button(page, "Make the set").click();
  await expect(marks(page).getByRole("row")).toHaveCount(names.length + 1);
}

/** Hands in files, given as texts or buffers by name. */
export async function handIn(page, files) {
  const chooser = page.waitForEvent("filechooser");
  await button(page, "Choose files").click();
  const given = Object.entries(files).map(([name, content]) => ({
    name,
    mimeType: "application/octet-stream",
    buffer: Buffer.from(content),
  }));
  await (await chooser).setFiles(given);
}
