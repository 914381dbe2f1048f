import {
  button,
  chooseMenuItem,
  clickCell,
  expect,
  open,
  openTab,
  test,
  timeline,
} from "./support.js";

const picker = (page) => page.getByRole("combobox", { name: "Algorithm" });
const tab = (page, name) => page.getByRole("tab", { name });
const expectTool = (page, name) =>
  expect(button(page, name)).toHaveAttribute("aria-pressed", "true");

test.beforeEach(({ page }) => open(page));

test("after the picker is clicked, letters choose tools and no algorithm", async ({ page }) => {
  await picker(page).click();
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await expect(picker(page)).not.toHaveValue("backtrack");
  const chosen = await picker(page).inputValue();
  await page.keyboard.type("ag");
  await expectTool(page, "Goal");
  await expect(picker(page)).toHaveValue(chosen);
});

test("the arrows and Space drive the search whatever was clicked last @firefox", async ({
  page,
}) => {
  const frontierRow = page.getByRole("list", { name: "Frontier" }).getByRole("button").last();
  const closeSheet = async () => {
    await clickCell(page, [0, 0]);
    await page.keyboard.press("Control+z");
    await page.keyboard.press("?");
    await button(page, "Close").click();
  };
  for (const click of [
    () => frontierRow.click(),
    () => openTab(page, "Path"),
    () => button(page, "Erase").click(),
    () => chooseMenuItem(page, "More tools", "Zoom out"),
    closeSheet,
  ]) {
    await click();
    await page.keyboard.press("Home");
    await page.keyboard.press("ArrowRight");
    await expect(timeline(page)).toHaveValue("1");
    await page.keyboard.press("Space");
    await expect(button(page, "Pause")).toBeVisible();
    await page.keyboard.press("End");
  }
  await expect(tab(page, "Path")).toHaveAttribute("aria-selected", "true");
});

test("a control that is tabbed to keeps its own keys, though it was clicked before", async ({
  page,
}) => {
  for (const [control, key, changes] of [
    [tab(page, "Inside"), "ArrowRight", () => expect(tab(page, "Array")).toBeFocused()],
    [button(page, "Dark theme"), "Space", () => expect(button(page, "Light theme")).toBeVisible()],
    [picker(page), "g", () => expect(picker(page)).toHaveValue("greedy")],
  ]) {
    await control.dispatchEvent("pointerdown");
    await control.press("Shift+Tab");
    await page.keyboard.press("Tab");
    await page.keyboard.press(key);
    await changes();
  }
});

test("undo and the tools work on a Cyrillic layout", async ({ page }) => {
  const session = await page.context().newCDPSession(page);
  const press = (key, code, modifiers = 0) =>
    session.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key, code, modifiers });
  await clickCell(page, [2, 1]);
  await expect(button(page, "Undo")).toBeEnabled();
  await press("я", "KeyZ", 2);
  await expect(button(page, "Undo")).toBeDisabled();
  await press("у", "KeyE");
  await expectTool(page, "Erase");
});

test("a dialog keeps the keys and the focus when its focused button goes", async ({ page }) => {
  await clickCell(page, [2, 1]);
  await button(page, "My mazes").click();
  await button(page, "Duplicate").click();
  const others = page.getByRole("dialog").getByRole("listitem");
  await others.getByRole("button", { name: /^Delete/ }).click();
  await expect(others).toContainText("Deleted");
  await expect(page.locator("dialog :focus")).toHaveCount(1);
  await page.locator(":focus").blur();
  await page.keyboard.press("e");
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toBeHidden();
  await expectTool(page, "Wall");
});
