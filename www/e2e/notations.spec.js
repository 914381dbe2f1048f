import { parse } from "mazewright";
import { downloaded, howItWasRead, paste, sharedLink } from "./files-support.js";
import { button, expect, expectAccessible, open, openTab, test, verdict } from "./support.js";

test.beforeEach(({ page }) => open(page));

test("keys, portals and starts are read, told of, shared and exported", async ({ page }) => {
  const text = "#########\n#a.S.A.P#\n#P#S###G#\n";
  await paste(page, text);
  await expect(howItWasRead(page)).toContainText("2 starts, keys: a, doors: A, portals: P");
  const [pasted, shared] = [text, await sharedLink(page)].map((input) => parse(input));
  expect([shared.grid.features(), shared.start]).toEqual([pasted.grid.features(), pasted.start]);

  await button(page, "Share").click();
  await openTab(page, "Maze and code");
  await page.getByRole("switch", { name: "Show the solution" }).click();
  await expect(page.locator(".export-preview")).toHaveAttribute("aria-busy", "false");
  const picture = await downloaded(page, () => button(page, "Download").click());
  expect(String(picture.bytes)).toContain("stroke-dasharray");
  const format = page.getByRole("combobox", { name: "Format" });
  await format.selectOption("ascii");
  await expect(page.getByRole("textbox", { name: "Preview" })).toHaveValue(text);
  await format.selectOption("map");
  await expect(page.getByText("no one-way cells, portals, keys or doors")).toBeVisible();
});

test("arrows that may be a drawn path are asked about", async ({ page }) => {
  await paste(page, "#######\n#G.>>.#\n#####S#");
  await expect(page.getByRole("dialog").locator("canvas")).toHaveCount(2);
  await expectAccessible(page);
  await button(page, "one-way: >").click();
  await expect(verdict(page)).toContainText(/no path/i);
  await button(page, "Legend").click();
  await page.getByRole("combobox", { name: "Meaning of >" }).selectOption("left");
  await expect(verdict(page)).toContainText("5 moves");
});

test("a notation's rules come with its maze, and not with the next", async ({ page }) => {
  const rules = async () => parse(await sharedLink(page)).rules;
  await paste(page, "S.G\n#.G\nLegend: the cells are even-q hexagons; visit all goals");
  await expect(howItWasRead(page)).toContainText("hexagons (even-q)");
  expect(await rules()).toMatchObject({ moves: 6, hex: "even-q", visit: "all" });
  await paste(page, `${"%".repeat(17)}\n%P ${".".repeat(13)}%\n${"%".repeat(17)}`);
  await expect(howItWasRead(page)).toContainText("at most 12 goals");
  expect(await rules()).toEqual({ moves: 4, corners: "avoid" });
});
