import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { By, Origin, Select } from "selenium-webdriver";

const PATIENCE_MS = 20_000;

/** Repeats `attempt` until it stops throwing. */
export async function eventually(attempt) {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await sleep(50);
    }
  }
}

/** The playground as a user sees it. Whatever looks for something waits for it. */
export class Page {
  constructor(driver) {
    this.driver = driver;
  }

  run(script, ...args) {
    return this.driver.executeScript(script, ...args);
  }

  async open(url) {
    // Otherwise an address that differs only in its fragment would not load the page afresh.
    await this.driver.get("about:blank");
    await this.driver.get(url);
    await this.#started();
  }

  async reload() {
    await this.driver.navigate().refresh();
    await this.#started();
  }

  async #started() {
    await this.run(() => {
      window.errors = [];
      addEventListener("error", ({ message }) => window.errors.push(message));
      addEventListener("unhandledrejection", ({ reason }) => window.errors.push(String(reason)));
    });
    await this.verdict(/./);
  }

  /** Uncaught errors since the page loaded, and those that it shows. */
  errors() {
    return this.run(() => [
      ...(window.errors ?? []),
      ...Array.from(document.querySelectorAll("[role=alert]"), (alert) => alert.textContent),
    ]);
  }

  /** The visible elements that match, and whose label or text starts with `name`. */
  all(selector, name = "") {
    return this.run(
      (selector, name) => {
        const label = (element) =>
          element.getAttribute("aria-label") ?? (element.labels?.[0] ?? element).textContent;
        const found = [...document.querySelectorAll(selector)].filter(
          (element) => element.getClientRects().length > 0 && label(element).startsWith(name),
        );
        const exact = found.filter((element) => label(element) === name);
        return exact.length > 0 ? exact : found;
      },
      selector,
      name,
    );
  }

  find(selector, name) {
    return eventually(async () => {
      const [element] = await this.all(selector, name);
      assert.ok(element, `no ${selector} ${name ?? ""}`);
      return element;
    });
  }

  gone(selector, name) {
    return eventually(async () => assert.equal((await this.all(selector, name)).length, 0));
  }

  async click(name, selector = "button") {
    await eventually(async () => (await this.find(`${selector}:not(:disabled)`, name)).click());
  }

  async choose(name, value) {
    await new Select(await this.find("select", name)).selectByValue(value);
  }

  press(keys) {
    return this.driver.actions({ async: true }).sendKeys(keys).perform();
  }

  /** Waits for a property of an element to match, and gives it. */
  shows(selector, pattern, property = "textContent") {
    return eventually(async () => {
      const value = await (await this.find(selector)).getProperty(property);
      assert.match(value, pattern);
      return value;
    });
  }

  verdict(pattern) {
    return this.shows('[role=status][aria-label="Result"][data-settled="true"]', pattern);
  }

  /** Where the middle of a cell is, in the window and in the pane's canvas. */
  async #locate([x, y], pane) {
    // Apart from the rest, since an error in a frame's callback would never reach the driver.
    await this.driver.executeAsyncScript((done) => requestAnimationFrame(done));
    return this.run(
      (x, y, pane) => {
        const canvas = document.querySelectorAll("[role=application] canvas")[pane];
        const [left, top, scale] = canvas.dataset.placement.split(" ").map(Number);
        const within = [left + (x + 0.5) * scale, top + (y + 0.5) * scale];
        const box = canvas.getBoundingClientRect();
        const inWindow = { x: Math.round(box.x + within[0]), y: Math.round(box.y + within[1]) };
        return { canvas, within, inWindow };
      },
      x,
      y,
      pane,
    );
  }

  /** Presses on the first cell, moves through the others and releases. */
  async draw(...cells) {
    const actions = this.driver.actions({ async: true });
    for (const [at, cell] of cells.entries()) {
      const { inWindow } = await this.#locate(cell, 0);
      actions.move({ ...inWindow, origin: Origin.VIEWPORT, duration: 0 });
      if (at === 0) actions.press();
    }
    await actions.release().perform();
  }

  /** Waits until the middle of a cell has a colour, given as `#rrggbb`. */
  painted(cell, colour, pane = 0) {
    return eventually(async () => {
      const { canvas, within } = await this.#locate(cell, pane);
      const pixel = await this.run(
        (canvas, [x, y]) => {
          const at = [x * devicePixelRatio, y * devicePixelRatio];
          return [...canvas.getContext("2d").getImageData(...at, 1, 1).data];
        },
        canvas,
        within,
      );
      assert.equal(`#${Buffer.from(pixel.slice(0, 3)).toString("hex")}`, colour);
    });
  }

  /** WebDriver cannot work a file dialog, only an input that is in the document. */
  async openFile(path) {
    await this.run(() => {
      HTMLInputElement.prototype.click = function () {
        document.body.append(Object.assign(this, { id: "chooser", hidden: true }));
      };
    });
    await this.click("Open");
    await this.driver.findElement(By.id("chooser")).sendKeys(path);
  }

  /** Firefox empties the `clipboardData` that a script gives to a `ClipboardEvent`. */
  paste(text) {
    return this.run((text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      const event = new Event("paste", { bubbles: true, cancelable: true });
      document.activeElement.dispatchEvent(Object.assign(event, { clipboardData }));
    }, text);
  }
}
