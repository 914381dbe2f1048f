// Pictures and animations for slides. The browser's own decoders read them back.

import { pathToFileURL } from "node:url";
import { Grid, generate, parse } from "mazewright";
import { DARK, LIGHT } from "../src/board/themes.ts";
import { downloaded } from "./files-support.js";
import {
  board,
  button,
  cellPosition,
  coloursAt,
  expect,
  expectAccessible,
  open,
  openTab,
  test,
  timeline,
} from "./support.js";

const RACE = ["m", "race"];
const HIDE_RESULT = ["v", "1"];
const TYPES = { PNG: "image/png", SVG: "image/svg+xml", GIF: "image/gif" };

/** Walled in, so that a picture's outermost pixels of wall say where its cells are. */
const ROOM = `########
#S..#.a#
#.#5#.##
#.#....#
#...##A#
#.#...G#
########`;

const panesOf = (...algorithms) => algorithms.map((algorithm) => ({ algorithm }));

function linkTo(text, setup) {
  const { grid, start, goals } = parse(text);
  return `#${grid.toLink({ start, goals, ...setup })}`;
}

async function showSlides(page) {
  await button(page, "Share").click();
  await openTab(page, "For slides");
}

async function save(page, format) {
  const { bytes } = await downloaded(page, () => button(page, `Download ${format}`).click());
  return { text: String(bytes), size: bytes.length, base64: bytes.toString("base64"), format };
}

/**
 * Decodes a picture, or one frame of an animation. Gives the colours at some places, in cells, of
 * each of the mazes that stand in a row in it.
 */
const read = (page, { base64, format }, { places = [], size = [8, 7], wall = LIGHT.wall, frame }) =>
  page.evaluate(
    async ({ base64, type, places, size, wall, frame }) => {
      const data = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
      let image = new Image();
      if (frame === undefined) {
        image.src = URL.createObjectURL(new Blob([data], { type }));
        await image.decode();
      } else ({ image } = await new ImageDecoder({ data, type }).decode({ frameIndex: frame }));
      const [width, height] = [image.width ?? image.codedWidth, image.height ?? image.codedHeight];
      const context = new OffscreenCanvas(width, height).getContext("2d");
      context.drawImage(image, 0, 0);
      const pixels = context.getImageData(0, 0, width, height).data;
      const colourAt = (x, y) => {
        const at = 4 * (Math.floor(y) * width + Math.floor(x));
        const channels = pixels.slice(at, at + (pixels[at + 3] === 255 ? 3 : 4));
        return `#${[...channels].map((v) => v.toString(16).padStart(2, "0")).join("")}`;
      };
      // The bottom wall of each maze is one unbroken stretch, and the last thing in the picture.
      const row = (y) =>
        Array.from({ length: width }, (_, x) => +(colourAt(x, y) === wall)).join("");
      let bottom = height;
      while (bottom > 0 && !row(bottom - 1).includes("1")) bottom--;
      const mazes = [...row(bottom - 20).matchAll(/1{50,}/g)].map(({ index, 0: stretch }) => {
        const cell = stretch.length / size[0];
        const top = bottom - size[1] * cell;
        return places.map(([x, y]) => colourAt(index + (x + 0.5) * cell, top + (y + 0.5) * cell));
      });
      return { width, height, corner: colourAt(0, 0), mazes };
    },
    { base64, type: TYPES[format], places, size, wall, frame },
  );

/** The share of pixels in which an SVG and a PNG plainly differ, inside the mazes' outer walls. */
const difference = (page, files, wall) =>
  page.evaluate(
    async ([addresses, wall]) => {
      const pixelsOf = (image, [width, height], part = [0, 0, width, height]) => {
        const context = new OffscreenCanvas(width, height).getContext("2d");
        context.imageSmoothingQuality = "high";
        context.drawImage(image, ...part, 0, 0, width, height);
        return context.getImageData(0, 0, width, height).data;
      };
      const [a, b] = await Promise.all(
        addresses.map(async (src) => {
          const image = Object.assign(new Image(), { src });
          await image.decode();
          const { width, height } = image;
          const whole = new Uint32Array(pixelsOf(image, [width, height]).buffer);
          const channels = wall.match(/\w\w/g).map((byte) => Number.parseInt(byte, 16));
          const [solid] = new Uint32Array(Uint8Array.of(...channels, 255).buffer);
          let [left, top, right, bottom] = [width, height, 0, 0];
          for (let at = 0; at < whole.length; at++) {
            // Text has the odd pixel of any shade.
            if (whole[at] !== solid || whole[at + 1] !== solid || whole[at + 2] !== solid) continue;
            const [x, y] = [at % width, Math.floor(at / width)];
            [left, right] = [Math.min(left, x), Math.max(right, x + 3)];
            [top, bottom] = [Math.min(top, y), Math.max(bottom, y + 1)];
          }
          return pixelsOf(image, [200, 200], [left, top, right - left, bottom - top]);
        }),
      );
      return a.filter((value, at) => Math.abs(value - b[at]) > 48).length / a.length;
    },
    [files.map(({ base64, format }) => `data:${TYPES[format]};base64,${base64}`), wall],
  );

const textsOf = (page, svg) =>
  page.evaluate((text) => {
    const drawing = new DOMParser().parseFromString(text, "image/svg+xml");
    return [...drawing.querySelectorAll("text")].map((text) => text.textContent);
  }, svg.text);

/** How long each frame of a GIF shows, in milliseconds. */
const delaysOf = (page, { base64 }) =>
  page.evaluate(async (base64) => {
    const data = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
    const decoder = new ImageDecoder({ data, type: "image/gif" });
    await decoder.tracks.ready;
    await decoder.completed;
    const delays = [];
    while (delays.length < decoder.tracks.selectedTrack.frameCount) {
      const { image } = await decoder.decode({ frameIndex: delays.length });
      delays.push(image.duration / 1000);
      image.close();
    }
    return delays;
  }, base64);

/** In each inner cell, a spot between the numbers, the lines and the markers. */
const SPOTS = [1, 2, 3, 4, 5].flatMap((y) => [1, 2, 3, 4, 5, 6].map((x) => [x + 0.39, y - 0.15]));

/** Blending may round a channel differently. */
function expectColours(found, wanted, tolerance = 2) {
  const channels = (colour) => colour.match(/\w\w/g).map((byte) => Number.parseInt(byte, 16));
  const isNear = (colour, other) =>
    channels(colour).every((value, at) => Math.abs(value - channels(other)[at]) <= tolerance);
  expect(found.map((colour, at) => (isNear(colour, wanted[at]) ? wanted[at] : colour))).toEqual(
    wanted,
  );
}

test("a race's moment is saved as the boards show it, with its result held back", async ({
  page,
}) => {
  const panes = panesOf("bfs", "astar");
  await open(page, linkTo(ROOM, { panes, view: [RACE, HIDE_RESULT], step: 9 }));
  await expect(timeline(page)).toHaveValue("9");
  const boards = [await coloursAt(page, SPOTS, 0), await coloursAt(page, SPOTS, 1)];
  expect(boards[0]).not.toEqual(boards[1]);
  // A pointer that comes to the board and is never heard to leave.
  const [clientX, clientY] = await cellPosition(page, [5, 5]);
  await board(page).dispatchEvent("pointermove", { clientX, clientY, pointerType: "mouse" });
  await showSlides(page);
  await expectAccessible(page);

  const [png, svg] = [await save(page, "PNG"), await save(page, "SVG")];
  for (const file of [png, svg]) {
    const { width, corner, mazes } = await read(page, file, { places: SPOTS });
    expect(width).toBeGreaterThan(1800);
    expect(corner).toBe("#f4f3ef");
    expect(mazes).toHaveLength(2);
    for (const pane of [0, 1]) expectColours(mazes[pane], boards[pane]);
  }
  expect(await difference(page, [png, svg], LIGHT.wall)).toBeLessThan(0.002);
  expect(svg.text).not.toContain("<image");
  // That is the colour of the pointer's outline, and of no other line.
  expect(svg.text).not.toContain(`stroke="${LIGHT.ink}"`);
  const texts = await textsOf(page, svg);
  expect(texts).toEqual(expect.arrayContaining(["×5", "a", "A", "7"]));
  expect(texts.slice(-4)).toEqual(["Breadth-first search", "Step 9", "A*", "Step 9"]);
});

test.describe("on a phone, in the dark", () => {
  test.use({ viewport: { width: 390, height: 844 }, colorScheme: "dark" });

  test("hexagons are as large as on a desktop, and the same in both forms", async ({ page }) => {
    const { grid, start, goals } = generate({ generator: "caves", width: 34, height: 30, seed: 1 });
    await open(page, `#${grid.toLink({ start, goals, moves: 6, panes: panesOf("bfs") })}`);
    const steps = await timeline(page).getAttribute("max");
    await showSlides(page);
    await expectAccessible(page);
    const [png, svg] = [await save(page, "PNG"), await save(page, "SVG")];
    const { height, corner } = await read(page, png, { wall: DARK.wall });
    expect([height > 1300, corner]).toEqual([true, "#0f1219"]);
    expect(await difference(page, [png, svg], DARK.wall)).toBeLessThan(0.005);
    expect(svg.text).not.toContain("<image");
    expect(await textsOf(page, svg)).toEqual(["Breadth-first search", `Step ${steps} of ${steps}`]);
  });
});

const FORMS = { "the site": "./", "the one-file page": pathToFileURL("dist/mazewright.html").href };

for (const [form, url] of Object.entries(FORMS)) {
  test(`${form} saves the run as a GIF, and puts the timeline back`, async ({ page }) => {
    await open(page, url + linkTo(ROOM, { panes: panesOf("astar") }));
    const last = Number(await timeline(page).getAttribute("max"));
    const boards = new Map([[last, await coloursAt(page, SPOTS)]]);
    for (const step of [0, 7]) {
      await timeline(page).fill(String(step));
      await expect(page.locator(".step-count b")).toHaveText(String(step));
      boards.set(step, await coloursAt(page, SPOTS));
    }
    await showSlides(page);
    const gif = await save(page, "GIF");
    await expect(timeline(page)).toHaveValue("7");

    const delays = await delaysOf(page, gif);
    expect(delays).toHaveLength(last + 1);
    expect(delays.at(-1)).toBe(3000);
    expect(gif.size / delays.length).toBeLessThan(9000);
    for (const [frame, colours] of boards) {
      const { mazes } = await read(page, gif, { places: SPOTS, frame });
      expectColours(mazes[0], colours, frame === 7 ? 10 : 2);
    }
  });
}

test("a long run has few frames, and making it can be cancelled", async ({ page }) => {
  const setup = { start: [0, 0], goals: [[9, 299]], panes: panesOf("bfs"), step: 50 };
  await open(page, `#${new Grid(10, 300).toLink(setup)}`);
  const saved = [];
  page.on("download", (file) => saved.push(file.suggestedFilename()));
  await showSlides(page);
  await button(page, "Download GIF").click();
  await expect(page.getByRole("progressbar")).not.toHaveAttribute("value", "0");
  await button(page, "Cancel").click();
  await expect(timeline(page)).toHaveValue("50");

  const delays = await delaysOf(page, await save(page, "GIF"));
  expect(delays).toHaveLength(61);
  expect(delays.reduce((sum, delay) => sum + delay)).toBeLessThan(10_000);
  expect(saved).toEqual(["maze-run.gif"]);
});

test("a search that gave up, and one that cannot run, are said to", async ({ page }) => {
  const setup = { start: [0, 0], goals: [[8, 8]], moves: 8, view: [RACE], step: 5 };
  await open(
    page,
    `#${new Grid(9, 9).toLink({ ...setup, panes: panesOf("wall-follower", "all-paths") })}`,
  );
  await showSlides(page);
  await expect(page.getByRole("dialog")).toContainText("A search gave up.");
  await expect(button(page, "Download GIF")).toBeEnabled();
  const texts = await textsOf(page, await save(page, "SVG"));
  expect(texts).toEqual(expect.arrayContaining(["Cannot run here", "Step 5 of 80,000,000"]));

  await page.keyboard.press("Escape");
  await button(page, "Explore").click();
  await showSlides(page);
  await expect(page.getByRole("dialog")).toContainText("This search cannot run on this maze");
  await expect(button(page, "Download GIF")).toBeDisabled();
});
