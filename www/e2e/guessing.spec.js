import { howItWasRead, paste, shownMaze } from "./files-support.js";
import { expect, open, test } from "./support.js";

test.beforeEach(({ page }) => open(page));

test("endpoints that fit both orders of axes are asked about", async ({ page }) => {
  await paste(page, "maze = ['...', '.#.', '...']\nstart = (0, 2)\ngoal = (2, 1)");
  const question = page.getByRole("dialog", { name: "Where are the start and goal?" });
  await question.getByRole("button", { name: /x, ?y/ }).click();
  await expect(howItWasRead(page)).toContainText("(x, y) from 0");
  expect(await shownMaze(page)).toMatchObject({ start: [0, 2], goals: [[2, 1]] });
});

test("each case of a judge's file can be chosen", async ({ page }) => {
  await paste(page, "2\n2 3\nS.#\n#.G\n2 4\nG..#\n#..S");
  await howItWasRead(page).getByRole("combobox").selectOption("2 / 2");
  await expect(howItWasRead(page)).toContainText("4×2");
  expect((await shownMaze(page)).rows).toEqual(["...#", "#..."]);
});
