import { Grid } from "mazewright";
import {
  button,
  clickCell,
  expect,
  expectAccessible,
  settled,
  test,
  timeline,
  verdict,
} from "./support.js";

const invitation = (page) => page.getByText("Draw a wall");

async function arrive(page) {
  await page.goto("./");
  await settled(page);
}

test("a first visit plays once with its verdict, and invites until the first edit", async ({
  page,
}) => {
  await arrive(page);
  await expect(button(page, "Pause")).toBeVisible();
  await expect(verdict(page)).toContainText("22 moves");
  await expectAccessible(page);
  await expect(timeline(page)).toHaveValue("70");

  await arrive(page);
  expect(await timeline(page).inputValue()).toBe("70");
  await expect(invitation(page)).toBeVisible();
  await clickCell(page, [7, 3]);
  await expect(invitation(page)).toBeHidden();
  await button(page, "Undo").click();
  await arrive(page);
  await expect(invitation(page)).toBeHidden();
});

test("an edit during the first play shows its path at once", async ({ page }) => {
  await arrive(page);
  await expect(button(page, "Pause")).toBeVisible();
  await clickCell(page, [7, 3]);
  await expect(button(page, "Play")).toBeVisible({ timeout: 2000 });
  await expect(verdict(page)).not.toContainText("22 moves");
});

test("with reduced motion it invites, and nothing plays", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await arrive(page);
  expect(await timeline(page).inputValue()).toBe("70");
  await expect(invitation(page)).toBeVisible();
});

test("a link gets no welcome, and leaves it for the first visit without one", async ({ page }) => {
  await page.goto(`./#${new Grid(9, 9).toLink({ start: [0, 0], goals: [[8, 8]] })}`);
  await settled(page);
  expect(await button(page, "Play").count()).toBe(1);
  await expect(invitation(page)).toBeHidden();
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});
