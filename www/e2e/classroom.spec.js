// A teacher's and a student's whole job, each in one sitting.

import { LIGHT } from "../src/board/themes.ts";
import { downloaded, howItWasRead, paste, sharedLink } from "./files-support.js";
import {
  button,
  chooseAlgorithm,
  clickCell,
  colourAt,
  expect,
  inPopover,
  open,
  openTab,
  settled,
  test,
  timeline,
  verdict,
} from "./support.js";

const HOMEWORK =
  "(8,8) (7,8) (6,8) (5,8) (4,8) (3,8) (3,7) (4,7) (4,6) (4,5) (5,5) (6,5) (6,4) (6,3) (5,3) (5,2) (5,1) (4,1) (3,1) (3,2) (2,2) (1,2) (1,1)";

/** Right first leads into a dead end, and then the long way round. */
const LECTURE_MAZE = `int maze[7][7] = {
  {1,1,1,1,1,1,1},
  {1,0,0,0,0,0,1},
  {1,0,1,0,1,1,1},
  {1,0,0,0,1,0,1},
  {1,0,1,1,1,0,1},
  {1,0,0,0,0,0,1},
  {1,1,1,1,1,1,1}
};`;

const stack = (page) => page.getByRole("list", { name: "Frontier" }).getByRole("listitem");
const marking = (page) => page.getByRole("region", { name: /^(Marking|批改结果)$/ });

test("a teacher brings a maze, lectures on it, hands it out and marks an answer", async ({
  page,
  browser,
}) => {
  await open(page);
  await paste(page, LECTURE_MAZE);
  await expect(howItWasRead(page)).toContainText("1 is a wall");
  await expect(verdict(page)).toContainText("12 moves (13 cells). The shortest is 8.");
  await inPopover(page, "View", (view) =>
    view.getByRole("radio", { name: "1", exact: true }).check(),
  );

  await test.step("shows the first retreat on the projector, and steps back over it", async () => {
    await page.keyboard.press("p");
    await expect(page.getByRole("banner")).toBeHidden();
    await page.keyboard.press("Home");
    await expect(timeline(page)).toHaveValue("0");
    await page.keyboard.press("b");
    await expect(page.getByRole("note", { name: "What just happened" })).toContainText(
      "no way on from (2,6)",
    );
    await expect(stack(page)).toHaveCount(4);
    await button(page, "Step back").click();
    await expect(stack(page).first()).toContainText("(2,6,");
    await page.keyboard.press("p");
  });

  await test.step("sends the class a link to that moment", async () => {
    const link = await sharedLink(page);
    const student = await browser.newPage();
    await open(student, link);
    await expect(timeline(student)).toHaveValue("5");
    await expect(stack(student)).toHaveText(await stack(page).allTextContents());
    await student.close();
  });

  await test.step("races it against breadth-first search", async () => {
    await button(page, "Compare").click();
    await chooseAlgorithm(page, "bfs", "Algorithm B");
    const rows = page.getByRole("table", { name: "Race" }).getByRole("row");
    await expect(rows.nth(1).getByRole("cell").first()).toHaveText("12");
    await expect(rows.nth(2).getByRole("cell").first()).toHaveText("8");
    await button(page, "Explore").click();
  });

  await test.step("prints a worksheet, and saves the trace as its key", async () => {
    await button(page, "Share").click();
    await openTab(page, "Maze and code");
    await page.getByRole("combobox", { name: "Format" }).selectOption("svg");
    const worksheet = await downloaded(page, () => button(page, "Download").click());
    expect(String(worksheet.bytes)).toMatch(/<svg(?!.*<polyline)/s);
    await page.keyboard.press("Escape");
    await openTab(page, "Path");
    await button(page, "Trace table").click();
    const key = await downloaded(page, () => button(page, "Save as CSV").click());
    expect(String(key.bytes)).toContain("pop (2,6)");
    await page.keyboard.press("Escape");
  });

  await test.step("dips into a lesson, comes back and marks an answer", async () => {
    await button(page, "Lessons").click();
    await button(page, "The first path is not the shortest").click();
    await expect(verdict(page)).toContainText("43 moves (44 cells). The shortest is 11.");
    await button(page, "Explore").click();
    await expect(verdict(page)).toContainText("12 moves");
    await openTab(page, "Check");
    await page.getByRole("textbox", { name: "Your path" }).fill("DDDDRRRR");
    await expect(marking(page)).toContainText("Legal, and a shortest path.");
  });
});

test("a student checks homework, finds out why it is long, and practises @firefox", async ({
  page,
}) => {
  await open(page);
  await openTab(page, "Check");
  const answer = page.getByRole("textbox", { name: "Your path" });
  await answer.fill(HOMEWORK.replace("(4,6)", "(3,6)"));
  await expect(marking(page)).toContainText("Move 8, from (4,7) to (3,6), runs into a wall.");

  await answer.press("ControlOrMeta+a");
  await answer.press("Delete");
  await answer.fill(HOMEWORK);
  await expect(marking(page)).toContainText("Legal, but not the shortest.");
  await expect(marking(page)).toContainText("22 moves (23 cells). The shortest is 14.");
  await expect(marking(page)).toContainText("(row, col) from 0, goal first");
  await expect(marking(page)).toContainText(
    /Stack backtracking.* in the order up, right, down, left/,
  );
  expect(await colourAt(page, [7.5, 3])).toBe(LIGHT.path);

  await test.step("watches the algorithm that gives it", async () => {
    await button(page, "Show it").click();
    await expect(button(page, "Pause")).toBeVisible();
    await expect(verdict(page)).toContainText("It takes the first path that it comes upon.");
    await button(page, "Go to the end").click();
    await expect(timeline(page)).toHaveValue("70");
  });

  await test.step("predicts its first moves, and learns from a wrong one", async () => {
    await openTab(page, "Predict");
    await button(page, "Start predicting").click();
    const feedback = page.getByRole("region", { name: "Feedback" });
    await clickCell(page, [2, 1]);
    await clickCell(page, [1, 1]);
    await expect(feedback).toContainText("down comes before left");
    await clickCell(page, [2, 2]);
    await expect(feedback).toContainText("Right.");
    await button(page, "Stop").click();
  });

  await test.step("copies the path of breadth-first search, and checks that in Chinese", async () => {
    await chooseAlgorithm(page, "bfs");
    await settled(page);
    await openTab(page, "Path");
    const path = page.getByRole("textbox", { name: "The path as text" });
    await expect(path).toHaveValue(/^(\(\d,\d\) ?){15}$/);
    const shortest = await path.inputValue();
    await openTab(page, "Check");
    await answer.press("ControlOrMeta+a");
    await answer.press("Delete");
    await answer.fill(shortest);
    await button(page, "Language").click();
    await page.getByRole("menuitemradio", { name: "简体中文" }).click();
    await expect(marking(page)).toContainText("合法，而且是最短路径。");
    await expect(marking(page)).toContainText("广度优先搜索");
  });
});
