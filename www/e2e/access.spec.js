import { test as unguarded } from "@playwright/test";
import { DARK, LIGHT } from "../src/board/themes.ts";
import {
  board,
  button,
  cellPosition,
  chooseMenuItem,
  colourAt,
  expect,
  expectAccessible,
  open,
  placement,
  settled,
  test,
  timeline,
  verdict,
} from "./support.js";

const PHONE = {
  viewport: { width: 390, height: 844 },
  hasTouch: true,
  isMobile: true,
  deviceScaleFactor: 3,
};

const announcement = (page) => page.getByTestId("announcement");
async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

test("the keyboard draws, carries a marker and steps, and each is announced @firefox", async ({
  page,
}) => {
  await open(page);
  await board(page).focus();
  await expect(announcement(page)).toHaveText("(1,1) start. row, col");
  await press(page, "ArrowRight");
  await expect(announcement(page)).toHaveText("(1,2) open");
  await press(page, "Enter");
  await expect(announcement(page)).toHaveText("(1,2) wall");
  await press(page, "ArrowDown", "Shift+ArrowLeft");
  await expect(verdict(page)).toContainText("No path exists");
  await press(page, "Control+Z", "Control+Z");
  await expect(verdict(page)).toContainText("22 moves");

  await press(
    page,
    "ArrowUp",
    "Enter",
    "Control+ArrowRight",
    "Control+ArrowDown",
    "ArrowUp",
    "ArrowLeft",
  );
  await press(page, "ArrowLeft", "Enter");
  await expect(announcement(page)).toHaveText("(8,7) start");
  await press(page, "Control+Z", "Home");
  await expect(timeline(page)).toHaveValue("0");
  await press(page, ".");
  await expect(announcement(page)).toHaveText(/^Step 1 of \d+ \(1,1\)/);
});

test("the shortcuts sheet and presentation mode open and close by key", async ({ page }) => {
  await open(page);
  await press(page, "?");
  await expect(page.getByRole("dialog", { name: "Keyboard shortcuts" })).toContainText(
    "Next backtrack",
  );
  await press(page, "Escape");
  await expect(page.getByRole("dialog")).toBeHidden();

  const typeSize = () =>
    verdict(page).evaluate((text) => Number.parseFloat(getComputedStyle(text).fontSize));
  const usual = await typeSize();
  await press(page, "p");
  await expect(page.getByRole("banner")).toBeHidden();
  expect(await typeSize()).toBeGreaterThan(usual * 1.3);
  await expectAccessible(page);
  await press(page, "Escape");
  await expect(page.getByRole("banner")).toBeVisible();
});

test("no two shortcuts share a key, and those of one character can be switched off", async ({
  page,
}) => {
  await open(page);
  await press(page, "?");
  const sheet = page.getByRole("dialog");
  await expect(sheet).toBeVisible();
  const keys = await sheet
    .locator("section", { hasNotText: "On the maze" })
    .locator("dd")
    .allTextContents();
  expect(keys.length).toBeGreaterThan(30);
  expect(keys).toEqual([...new Set(keys)]);

  await sheet.getByRole("switch").uncheck();
  await press(page, "Escape");
  await expect(page.locator("dialog")).toHaveCount(0);
  await press(page, "e", "Home");
  await expect(timeline(page)).toHaveValue("0");
  await expect(button(page, "Wall")).toHaveAttribute("aria-pressed", "true");
});

for (const [locale, lang, name] of [
  ["zh-CN", "zh-Hans", "栈回溯"],
  ["zh-TW", "zh-Hant", "堆疊回溯"],
  ["zh-HK", "zh-Hant", "堆疊回溯"],
  ["de-DE", "en", "Stack backtracking"],
]) {
  test.describe(locale, () => {
    test.use({ locale });
    test(`gets ${lang}`, async ({ page }) => {
      await open(page);
      await expect(page.locator("html")).toHaveAttribute("lang", lang);
      await expect(page.getByRole("option", { name, selected: true })).toBeAttached();
    });
  });
}

test("the chosen language and theme survive a reload", async ({ page }) => {
  await open(page);
  await button(page, "Dark theme").click();
  await button(page, "Language").click();
  await page.getByRole("menuitemradio", { name: "简体中文" }).click();
  await expect(verdict(page)).toContainText("22 步（23 格）");
  await page.reload();
  await settled(page);
  await expect(verdict(page)).toContainText("最短为 14 步");
  expect(await colourAt(page, [0, 4])).toBe(DARK.wall);
});

test("walls, the path and labels stand out in both themes", () => {
  const luminance = (colour) => {
    const channels = colour.match(/\w\w/g).map((hex) => Number.parseInt(hex, 16) / 255);
    const [r, g, b] = channels.map((v) =>
      v <= 0.04045 ? v / 12.92 : ((v + 0.055) / 1.055) ** 2.4,
    );
    return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
  };
  const contrast = (a, b) => Math.max(luminance(a) / luminance(b), luminance(b) / luminance(a));
  for (const theme of [LIGHT, DARK]) {
    for (const part of ["wall", "path", "trail", "start", "goal"]) {
      expect(contrast(theme[part], theme.floor), part).toBeGreaterThanOrEqual(3);
    }
    for (const open of ["floor", "heavy", "visitedOld", "frontier", "stack", "abandoned"]) {
      expect(luminance(theme[open]) / luminance(theme.wall), open).toBeGreaterThanOrEqual(3);
    }
    for (const ground of ["visitedOld", "visitedNew", "frontier", "abandoned", "only"]) {
      expect(contrast(theme.ink, theme[ground]), ground).toBeGreaterThanOrEqual(4.5);
    }
  }
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("one finger draws, and two zoom without drawing", async ({ page }) => {
    await open(page);
    const session = await page.context().newCDPSession(page);
    const touch = (type, ...points) =>
      session.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: points.map(([x, y], id) => ({ x, y, id })),
      });
    const at = (cell) => cellPosition(page, cell);
    const canvas = await board(page)
      .locator("canvas")
      .evaluate((c) => c.width / c.clientWidth);
    expect(canvas).toBe(3);

    const { scale } = await placement(page);
    await touch("touchStart", await at([5, 5]));
    await touch("touchStart", await at([5, 5]), await at([7, 5]));
    await touch("touchMove", await at([4, 5]), await at([8, 5]));
    await touch("touchEnd");
    expect((await placement(page)).scale).toBeCloseTo(2 * scale, 0);
    await expect(button(page, "Undo")).toBeDisabled();

    await touch("touchStart", await at([5, 4]));
    await touch("touchMove", await at([5, 6]));
    await touch("touchEnd");
    await settled(page);
    expect(await colourAt(page, [5, 5])).toBe(LIGHT.wall);
  });
});

/** These act at once, and open nothing in the page. */
const OPENS_NOTHING = /theme|主题|主題|^(Open|打开|開啟)$|Copy link|复制链接|複製連結/;
const MORE_TOOLS = /More tools|更多工具/;

/** Visits each mode, tab, menu, popover and dialog that the first view leads to, in any language. */
async function visitEveryView(page, check) {
  const header = page.getByRole("banner");
  const [list, modes] = [header.getByRole("combobox"), header.locator("nav button")];
  const isPhone = await list.isVisible();
  const show = (index) => (isPhone ? list.selectOption({ index }) : modes.nth(index).click());
  const seen = new Set();
  const nameOf = async (control) =>
    (await control.getAttribute("aria-label")) ?? (await control.textContent());
  const isNew = async (control) => {
    const name = await nameOf(control);
    return !seen.has(name) && seen.add(name);
  };
  const visitTabs = async (within) => {
    for (const tab of await within.getByRole("tab").all()) {
      if (!(await isNew(tab))) continue;
      await tab.click();
      await expect(within.getByRole("tabpanel").locator("> *").first()).toBeAttached();
      await check();
    }
  };
  const count = await (isPhone ? list.locator("option") : modes).count();
  expect(count).toBe(5);
  for (let mode = 0; mode < count; mode++) {
    await show(mode);
    await page.waitForLoadState("networkidle");
    await expect(page.locator(".side")).toBeVisible();
    await check();
    for (const opener of await page.locator("[aria-haspopup], .header-actions > button").all()) {
      const opens = (await opener.isVisible()) && !OPENS_NOTHING.test(await nameOf(opener));
      if (!opens || !(await isNew(opener))) continue;
      await opener.click();
      await expect(page.locator("dialog[open], .popover > *").first()).toBeVisible();
      await check();
      await visitTabs(page.locator("dialog[open]"));
      await page.keyboard.press("Escape");
    }
    await visitTabs(page.locator(".side"));
  }
  await show(0);
  await settled(page);
  await page.keyboard.press("?");
  await expect(page.getByRole("dialog")).toBeVisible();
  await check();
  await page.keyboard.press("Escape");
  for (const item of [/Resize|大小/, /My mazes|我的迷/]) {
    await chooseMenuItem(page, MORE_TOOLS, item);
    await expect(page.getByRole("dialog")).toBeVisible();
    await check();
    await page.keyboard.press("Escape");
  }
}

for (const [device, colorScheme, locale] of [
  ["desktop", "light", "en-US"],
  ["desktop", "dark", "zh-CN"],
  ["phone", "light", "zh-TW"],
  ["phone", "dark", "en-US"],
]) {
  test.describe(`${device}, ${colorScheme}, ${locale}`, () => {
    const options = device === "phone" ? PHONE : {};
    test.use({ ...options, deviceScaleFactor: 1, colorScheme, locale, reducedMotion: "reduce" });
    test("every view passes axe and fits the window", async ({ page }) => {
      test.slow();
      await open(page);
      await visitEveryView(page, async () => {
        await expectAccessible(page);
        const width = await page.evaluate(() => document.documentElement.scrollWidth);
        expect(width).toBe(page.viewportSize().width);
      });
    });
  });
}

test("explains when WebAssembly is missing", async ({ page }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto("./");
  await expect(page.getByRole("alert")).toContainText("needs WebAssembly");
  await expectAccessible(page);
});

unguarded("explains when the module fails to load, and recovers on reload", async ({ page }) => {
  await page.route("**/*.wasm", (route) => route.fulfill({ status: 404, body: "Not found" }));
  await page.goto("./");
  await expect(page.getByRole("alert")).toContainText("failed to load");
  await page.unrouteAll();
  await button(page, "Reload").click();
  await expect(verdict(page)).toContainText("22 moves");
});
