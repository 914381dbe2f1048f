import { generate, parse } from "mazewright";
import { seeded } from "../../tests/support/grids.js";
import { LIGHT } from "../src/board/themes.ts";
import { paste, rowsOf } from "./files-support.js";
import { addHands } from "./model/hands.js";
import { Model } from "./model/model.js";
import { addStorageReader } from "./storage-support.js";
import { board, dropFiles, expect, open, test } from "./support.js";

const ACTIONS = Number(process.env.ACTIONS ?? 2000);
const SEED = Number(process.env.SEED ?? 1);

// So few sources and strokes that different mazes keep having the same cells.
const TEXTS = ["#####\n#S..#\n#..G#\n#####", "S..#\n.#..\n...G"];
const STROKES = ["2,1", "2,2", "1,2"];
const BLANK = { name: "", rows: Array(12).fill(".".repeat(16)), ends: ["0,0", "15,11"] };

const described = (name, { grid, start, goals }) => ({
  name,
  rows: rowsOf(grid),
  ends: [start, ...goals].map(String),
});

/** Runs steps of `hands`, each a list of its name and arguments. */
const use = ({ page }, ...steps) =>
  page.evaluate(async (steps) => {
    for (const [step, ...values] of steps) await window.hands[step](...values);
  }, steps);

const press = (name, selector) => ["press", name, selector];
const MY_MAZES = press("My mazes");
const CLOSE = press("Close");

async function clickOnBoard({ page }, [x, y]) {
  const place = await board(page).evaluate(({ firstChild: canvas }) => ({
    box: canvas.getBoundingClientRect().toJSON(),
    numbers: canvas.dataset.placement.split(" ").map(Number),
  }));
  const [left, top, scale] = place.numbers;
  await page.mouse.click(
    place.box.x + left + (x + 0.5) * scale,
    place.box.y + top + (y + 0.5) * scale,
  );
}

/** Each is a weight, and what does the same to the page and to the model. */
function actions(model, random, context) {
  const pick = (items) => items[random(items.length)];
  const undoing = (from, to, keys) => async (tab) => {
    model.travel(tab, from, to);
    await tab.page.keyboard.press(keys);
  };
  const takeBackSometimes = async (tab) => {
    if (random(3) > 0) return;
    await check(model, tab);
    model.takeBack(tab);
    await use(tab, press("Take back"));
  };
  return {
    new: [
      5,
      async (tab) => {
        model.openNew(tab, BLANK, "draft");
        await use(tab, MY_MAZES, press("New maze"));
      },
    ],
    draw: [
      22,
      async (tab) => {
        const cell = pick(STROKES.filter((stroke) => !tab.open.ends.includes(stroke)));
        const [x, y] = cell.split(",").map(Number);
        const toggle = (symbol, at) => (at === x ? { "#": ".", ".": "#" }[symbol] : symbol);
        const { rows } = tab.open;
        model.edit(tab, rows.with(y, [...rows[y]].map(toggle).join("")));
        await clickOnBoard(tab, [x, y]);
      },
    ],
    clear: [
      8,
      async (tab) => {
        const cleared = tab.open.rows.map((row) => row.replaceAll("#", "."));
        model.edit(tab, cleared);
        await use(tab, press("More tools"), press("Clear"));
      },
    ],
    undo: [12, undoing("past", "future", "Control+z")],
    redo: [5, undoing("future", "past", "Control+Shift+z")],
    duplicate: [
      5,
      async (tab) => {
        model.duplicate(tab);
        await use(tab, MY_MAZES, press("Duplicate"), CLOSE);
      },
    ],
    rename: [
      5,
      async (tab) => {
        const name = pick(["A", "B", "作业 <1>"].filter((name) => name !== tab.open.name));
        model.rename(tab, name);
        await use(tab, MY_MAZES, ["type", "dialog input", name], CLOSE);
      },
    ],
    "reopen or restore": [
      10,
      async (tab) => {
        const rows = model.rows(tab);
        if (rows.length === 0) return;
        const row = random(rows.length);
        const isDeleted = tab.deleted.includes(rows[row]);
        if (isDeleted) model.restore(tab, rows[row]);
        else model.reopen(tab, rows[row].id);
        await use(
          tab,
          MY_MAZES,
          ["pressInList", row, rows.length, 0],
          ...(isDeleted ? [CLOSE] : []),
        );
      },
    ],
    delete: [
      14,
      async (tab) => {
        const [rows, others] = [model.rows(tab), model.others(tab)];
        if (others.length < random(8)) return;
        const maze = pick([tab.open, ...others]);
        // Only a maze on the shelf has a place in the list that the model can foresee.
        if (!model.shelf.some(({ id }) => id === maze.id)) return;
        const step =
          maze === tab.open ? press("Delete") : ["pressInList", rows.indexOf(maze), rows.length, 1];
        model.delete(tab, maze.id);
        await use(tab, MY_MAZES, step, CLOSE);
      },
    ],
    paste: [
      4,
      async (tab) => {
        const text = pick(TEXTS);
        model.openNew(tab, described("Pasted maze", parse(text)), "kept");
        await paste(tab.page, text);
        await takeBackSometimes(tab);
      },
    ],
    file: [
      3,
      async (tab) => {
        const text = pick(TEXTS);
        model.openNew(tab, described("maze.txt", parse(text)), "draft");
        await dropFiles(tab.page, { "maze.txt": Buffer.from(text) });
      },
    ],
    generate: [
      3,
      async (tab) => {
        const options = { generator: "backtracker", width: 7, height: 5, seed: random(2) };
        const name = `Backtracker, 7×5, seed ${options.seed}`;
        model.openNew(tab, described(name, generate(options)), "draft");
        const fields = Object.entries({ Width: 7, Height: 5, Seed: options.seed });
        const typing = fields.map(([label, value]) => ["type", `[aria-label=${label}]`, value]);
        await use(tab, press("Generate"), ...typing, press("Generate", "[type=submit]"));
        await takeBackSometimes(tab);
      },
    ],
    link: [
      3,
      async (tab) => {
        const [left, maze, name] = [tab.open, parse(pick(TEXTS)), `Link ${random(1e6)}`];
        const follow = () => {
          model.openNew(tab, described(name, maze), "unstored");
          tab.open.isLink = true;
        };
        const fragment = maze.grid.toLink({ start: maze.start, goals: maze.goals, name });
        follow();
        await tab.page.evaluate((hash) => Object.assign(location, { hash }) && null, fragment);
        if (random(2) === 0) return;
        await check(model, tab);
        if (left.isLink && left.keeping === "unstored") {
          model.openNew(tab, left, "unstored");
          tab.open.isLink = true;
        } else model.reopen(tab, left.id);
        await tab.page.evaluate(() => history.back());
        if (random(2) === 0) return;
        await check(model, tab);
        follow();
        await tab.page.evaluate(() => history.forward());
      },
    ],
    lesson: [
      2,
      async (tab) => {
        await use(tab, press("Lessons"), press("", ".lesson-list button"));
        await use(tab, press("More tools"), press("Clear"), press("Explore"));
      },
    ],
    reload: [
      2,
      async (tab) => {
        model.reload(tab);
        await tab.page.reload();
      },
    ],
    "second tab": [
      1,
      async (tab) => {
        const other = model.tabs.find((other) => other !== tab);
        if (other) {
          model.closeTab(other);
          await other.page.close();
        } else await openTab(model, await context.newPage());
      },
    ],
  };
}

async function openTab(model, page) {
  Object.assign(model.newTab(), { page });
  await open(page);
}

async function check(model, tab, story) {
  const plain = ({ name, rows }) => ({ name, rows });
  const warnings = [
    [model.isDeleted(tab), "has deleted this maze"],
    [model.isOutdated(tab), "has changed this maze"],
    [model.isElsewhere(tab), "is open in another tab"],
  ];
  const expected = {
    shelf: model.shelf.map((maze) => ({ ...plain(maze), ends: maze.ends })),
    open: plain(tab.open),
    warning: warnings.find(([applies]) => applies)?.[1] ?? "",
  };
  // A tab behind another is seldom painted.
  await tab.page.bringToFront();
  const seen = await tab.page.evaluate((expected) => window.hands.settle(expected), expected);
  expect(seen, story).toEqual(expected);
}

test.use({ viewport: { width: 1000, height: 640 }, reducedMotion: "reduce" });

test("after each of thousands of random actions, every maze equals the model's", async ({
  page,
  context,
}) => {
  test.setTimeout(600_000);
  const errors = [];
  context.on("weberror", (thrown) => errors.push(thrown.error().stack));
  await context.addInitScript(addStorageReader);
  await context.addInitScript(addHands, LIGHT.wall);
  const [model, random, story] = [new Model(), seeded(SEED), []];
  const deck = Object.entries(actions(model, random, context)).flatMap(([name, [weight, act]]) =>
    Array(weight).fill({ name, act }),
  );
  await openTab(model, page);
  while (story.length < ACTIONS) {
    const [at, { name, act }] = [random(model.tabs.length), deck[random(deck.length)]];
    const tab = model.tabs[at];
    story.push(`${name} in tab ${at + 1}`);
    const latest = `action ${story.length} of seed ${SEED}, after: ${story.slice(-8).join(", ")}`;
    await tab.page.bringToFront();
    await act(tab).catch((cause) => Promise.reject(new Error(latest, { cause })));
    for (const shown of model.tabs) await check(model, shown, latest);
  }
  expect(errors).toEqual([]);
});
