import { paste } from "./files-support.js";
import {
  board,
  button,
  cellPosition,
  chooseAlgorithm,
  chooseMenuItem,
  clickCell,
  dragCells,
  dropFiles,
  expect,
  nextPaint,
  open,
  openTab,
  resize,
  test,
  timeline,
  verdict,
} from "./support.js";

const CORRIDOR = "#######\n#S...G#\n#######";
const FLOOR = [2, 1];

const answer = (page) => page.getByRole("textbox", { name: "Your path" });
const feedback = (page) => page.getByRole("region", { name: "Feedback" });
const readout = (page) => page.locator(".readout b");
const doubleClick = async (page, cell) => page.mouse.dblclick(...(await cellPosition(page, cell)));

async function expectNoEdit(page) {
  await nextPaint(page);
  await expect(button(page, "Undo")).toBeDisabled();
}

async function startQuiz(page) {
  await openTab(page, "Predict");
  await button(page, "Start predicting").dblclick();
  await expect(timeline(page)).toHaveValue("1");
}

async function pasteCorridor(page) {
  await paste(page, CORRIDOR);
  await expect(page.getByRole("region", { name: "How it was read" })).toBeVisible();
  await expect(verdict(page)).toContainText("4 moves");
}

test.beforeEach(({ page }) => open(page));

test("a press that only closes something or leaves a field draws nothing", async ({ page }) => {
  await openTab(page, "Check");
  for (const control of [
    page.getByRole("button", { name: "Rules" }),
    button(page, "Language"),
    page.getByRole("combobox", { name: "Speed" }),
    answer(page),
  ]) {
    await control.click();
    await dragCells(page, FLOOR, [2, 2]);
    await expect(page.locator(".popover")).toBeHidden();
    await expectNoEdit(page);
  }
  await clickCell(page, FLOOR);
  await expect(button(page, "Undo")).toBeEnabled();
});

test("a double click that chooses a cell to jump to draws nothing", async ({ page }) => {
  await page.keyboard.press("j");
  await doubleClick(page, FLOOR);
  await expect(timeline(page)).toHaveValue("2");
  await expectNoEdit(page);
});

test("a quiz shows the frontier, and goes on under every other tab", async ({ page }) => {
  await openTab(page, "Check");
  await answer(page).fill("RD");
  await startQuiz(page);
  await doubleClick(page, FLOOR);
  await expect(page.getByRole("list", { name: "Frontier" }).getByRole("listitem")).toHaveCount(2);
  await openTab(page, "Check");
  await expect(page.getByRole("region", { name: "Marking" })).toContainText("Read as 2 moves");
  await openTab(page, "Inside");
  await clickCell(page, [2, 2]);
  await expect(timeline(page)).toHaveValue("3");
  await expect(page.getByText("Right. Score: 2/2")).toBeVisible();
  await expectNoEdit(page);
  await openTab(page, "Predict");
  await button(page, "Stop").click();
  await expect(page.getByText("2 of 2 right at the first try")).toBeVisible();
});

test("after a step by line the right cell is accepted", async ({ page }) => {
  await startQuiz(page);
  await page.keyboard.press("ArrowDown");
  await expect(timeline(page)).toHaveValue("2");
  await clickCell(page, FLOOR);
  await expect(feedback(page)).toContainText("Right.");
});

test("a guess too many draws nothing, and another maze ends the quiz", async ({ page }) => {
  await startQuiz(page);
  await clickCell(page, FLOOR);
  await expect(feedback(page)).toContainText("Right.");
  await pasteCorridor(page);
  await expect(page.getByText("right at the first try")).toBeHidden();
  await startQuiz(page);
  for (const x of [2, 3, 4, 5]) await clickCell(page, [x, 1]);
  await expect(feedback(page)).toContainText("The search takes no more cells.");
  await clickCell(page, [4, 1]);
  await expectNoEdit(page);
});

test("no walk, jump or cell cursor carries on into another maze", async ({ page }) => {
  await chooseAlgorithm(page, "dstar-lite");
  await button(page, "Walk").click();
  await expect(page.getByRole("region", { name: "Walker" })).toContainText("moves to go");
  await page.keyboard.press("j");
  await board(page).focus();
  await pasteCorridor(page);
  await expect(button(page, "Walk")).toBeVisible();
  await expect(readout(page)).toHaveText("7 × 3");
});

test("on the Check tab, what is pasted or dropped on it is the answer", async ({ page }) => {
  const dropOnTab = async (name, bytes) => {
    const dataTransfer = await page.evaluateHandle(
      ([name, bytes]) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([Uint8Array.from(bytes)], name));
        return transfer;
      },
      [name, [...bytes]],
    );
    await answer(page).dispatchEvent("drop", { dataTransfer });
  };
  await openTab(page, "Check");
  await paste(page, "1 1\n1 2\n2 2");
  await expect(answer(page)).toHaveValue("1 1\n1 2\n2 2");
  await dropOnTab("out.txt", Buffer.from("\ufeff右下", "utf16le"));
  await expect(answer(page)).toHaveValue("右下");
  await dropOnTab("photo.png", [137, 80, 78, 71, 0, 0]);
  await expect(page.getByText("“photo.png” is not text")).toBeVisible();
  await expect(readout(page)).toHaveText("10 × 10");
  await dropFiles(page, { "maze.txt": Buffer.from(CORRIDOR) });
  await expect(readout(page)).toHaveText("7 × 3");
});

test("a paste does not reach the board behind a dialog", async ({ page }) => {
  await page.keyboard.press("?");
  await expect(page.getByRole("dialog")).toBeVisible();
  await paste(page, CORRIDOR);
  await page.waitForLoadState("networkidle");
  await page.keyboard.press("Escape");
  await chooseMenuItem(page, "More tools", "Resize");
  await expect(page.getByRole("spinbutton", { name: "Columns" })).toHaveValue("10");
});

test("a tool paints with the numbers that its fields show", async ({ page }) => {
  await resize(page, 50, 50);
  await button(page, "Mud").click();
  for (const [name, typed] of [
    ["Brush", "256"],
    ["Cost to enter", "300"],
  ]) {
    const field = page.getByRole("spinbutton", { name });
    await field.selectText();
    await page.keyboard.type(typed);
    await expect(page.getByRole("alert")).toContainText("Until then it is 255.");
  }
  await clickCell(page, [30, 30]);
  await page.mouse.move(...(await cellPosition(page, [45, 45])));
  await expect(readout(page)).toContainText("255");
  for (const field of await page.getByRole("spinbutton").all())
    await expect(field).toHaveValue("255");
});
