// The main flows, in the browsers that the Playwright tests do not reach.
import assert from "node:assert/strict";
import { resolve } from "node:path";
import { after, before, describe, test } from "node:test";
import { pathToFileURL } from "node:url";
import { Key } from "selenium-webdriver";
import { servePlayground } from "../support/servers.js";
import { eventually, Page } from "./page.js";
import { BROWSERS } from "./sessions.js";

const WALL = "#333c56";
const PATH = "#f26a1b";
const OPENING = /22 moves/;
const CORRIDOR = "#######\n#S...G#\n#.....#\n#######";
const TIMELINE = 'input[aria-label="Timeline"]';
const READING = '[aria-label="How it was read"]';

const sample = (name) => resolve("testdata/formats", name);

/** Walls off the path that the page opens with, and gives the new verdict. */
async function blockPath(page) {
  await page.draw([8, 6], [7, 6]);
  await page.painted([7, 6], WALL);
  return page.verdict(/^(?!.*22 moves)/);
}

async function readsFiles(page) {
  await page.openFile(sample("one-pixel.png"));
  await page.shows(READING, /13×9/);
  await page.paste(CORRIDOR);
  await page.shows(READING, /7×4/);
  await page.verdict(/4 moves/);
  await page.openFile(resolve("testdata/textbook/walled.txt"));
  await page.shows(READING, /10×10/);
}

async function generates(page) {
  const before = await page.verdict(/moves/);
  await page.click("Generate");
  await page.click("Watch it being made", "dialog input");
  await page.click("Generate", "dialog button");
  await page.gone("dialog");
  await eventually(async () => assert.notEqual(await page.verdict(/moves/), before));
}

const FLOWS = {
  async "the first view is solved and painted, in both themes"(page) {
    await page.verdict(OPENING);
    await page.painted([0, 0], WALL);
    await page.painted([8, 5], PATH);
    const background = () => page.run(() => getComputedStyle(document.body).backgroundColor);
    assert.equal(await background(), "rgb(244, 243, 239)");
    await page.click("Dark theme");
    await eventually(async () => assert.equal(await background(), "rgb(15, 18, 25)"));
  },

  async "a stroke changes the path, and undo restores it"(page) {
    await blockPath(page);
    await page.click("Undo");
    await page.verdict(OPENING);
    await page.painted([8, 6], PATH);
  },

  async "a reload keeps the drawing"(page) {
    const drawn = await blockPath(page);
    await page.reload();
    assert.equal(await page.verdict(/moves/), drawn);
    await page.painted([7, 6], WALL);
  },

  async "My mazes keeps a named maze beside a new one"(page) {
    const drawn = await blockPath(page);
    await page.click("My mazes");
    await (await page.find("dialog input")).sendKeys("Blocked");
    await page.click("New maze");
    await page.gone("dialog");
    await page.draw([5, 5]);
    await page.painted([5, 5], WALL);
    await page.reload();
    await page.click("My mazes");
    await page.click("Blocked", "dialog li button");
    await eventually(async () => assert.equal(await page.verdict(/moves/), drawn));
  },

  "a picture, pasted text and a text file are read": readsFiles,

  "a maze is generated": generates,

  async "homework is set, shown for printing, marked and kept"(page) {
    await page.click("Class");
    await (await page.find("textarea", "Roster")).sendKeys("Ann", Key.RETURN, "Bo");
    await page.click("Make the set");
    await page.click("Sheets");
    await page.find("dialog button:not(:disabled)", "Print");
    await page.click("Close");
    await page.click("Bo");
    const key = await page.shows(".class-detail .mono", /\(8,8\)/);
    await page.paste(`Ann: ${key}\nBo: ${key}`);
    await page.shows(".class-marks", /It fits the maze of Bo.*passed/);
    await page.reload();
    await page.click("Class");
    await page.find("button", "1 passed");
  },

  async "the examples have thumbnails, and one opens"(page) {
    await page.click("Examples");
    await eventually(async () =>
      assert.equal((await page.all("canvas[data-ready=true]")).length, 12),
    );
    await page.click("Keys and doors", "dialog button");
    await page.verdict(/keys a, b and c/);
  },

  async "a link opens whole for someone else, even at the end of a sentence"(page, newSite) {
    const drawn = await blockPath(page);
    await page.click("Share");
    const link = await page.shows('dialog input[aria-label="Link"]', /#v=/, "value");
    await page.open(`${await newSite()}${new URL(link).hash})。`);
    assert.equal(await page.verdict(/moves/), drawn);
    await page.painted([7, 6], WALL);
  },

  async "the Rules popover changes the moves and closes"(page) {
    await page.choose("Algorithm", "bfs");
    const fourWays = await page.verdict(/14 moves/);
    await page.click("Rules");
    await page.click("8", "[role=dialog] input[type=radio]");
    await eventually(async () => assert.notEqual(await page.verdict(/moves/), fourWays));
    await page.press(Key.ESCAPE);
    await page.gone("[role=dialog]");
  },

  async "the search steps both ways and plays to its end"(page) {
    const end = await page.shows(TIMELINE, /^[1-9]/, "value");
    await page.press(Key.HOME);
    await page.shows(TIMELINE, /^0$/, "value");
    await page.click("Step forward");
    await page.press(Key.ARROW_RIGHT);
    await page.shows(TIMELINE, /^2$/, "value");
    await page.click("Step back");
    await page.shows(TIMELINE, /^1$/, "value");
    await page.choose("Speed", "100");
    await page.click("Play");
    await page.shows(TIMELINE, new RegExp(`^${end}$`), "value");
    await page.painted([8, 5], PATH);
  },

  async "Compare races two searches, and adds and removes a pane"(page) {
    await page.click("Compare");
    await page.shows(".race-table", /\+57\.1%/);
    await page.painted([0, 0], WALL, 1);
    await page.click("Add a pane");
    await page.painted([0, 0], WALL, 2);
    await page.click("Remove pane A");
    await eventually(async () => assert.equal((await page.all("[role=application]")).length, 2));
  },

  async "the one-file page, opened from disk, reads files and generates"(page) {
    await page.open(pathToFileURL("dist/mazewright.html").href);
    await readsFiles(page);
    await generates(page);
  },
};

for (const { name, skip, start } of BROWSERS) {
  describe(name, { skip }, () => {
    const endings = [];
    let page;
    before(async () => {
      page = new Page(await start((end) => endings.unshift(end)));
    });
    after(async () => {
      for (const end of endings) await Promise.resolve(end()).catch(console.error);
    });

    /** Browsers keep storage by port, so each new server meets a new user. */
    async function newSite() {
      const { url, close } = await servePlayground();
      endings.push(close);
      return url;
    }

    for (const [title, flow] of Object.entries(FLOWS)) {
      test(title, async () => {
        await page.open(await newSite());
        // A new user's search plays by itself.
        await page.press(Key.END);
        await flow(page, newSite);
        assert.deepEqual(await page.errors(), []);
      });
    }
  });
}
