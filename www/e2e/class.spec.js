import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { strFromU8, unzipSync } from "fflate";
import { parse } from "mazewright";
import { mazewright } from "../../tests/support/command-line.js";
import { handIn, makeSet, marks, namesOf, openClassView, rowOf } from "./class-support.js";
import { downloaded, openFile, paste, rowsOf } from "./files-support.js";
import { exampleFile, FIRST_RUN } from "./program-support.js";
import { asksBeforeUnload } from "./storage-support.js";
import {
  board,
  button,
  chooseMenuItem,
  clickCell,
  colourAt,
  dropFiles,
  expect,
  expectAccessible,
  open,
  test,
  timeline,
  verdict,
} from "./support.js";

const PATH_COLOUR = "#f26a1b";
const save = (page, name) => downloaded(page, () => button(page, name).click());
const counts = (page) => page.getByRole("status", { name: "How many of each result" });
const myResult = (page) => page.getByRole("status", { name: "My result" });
const myAnswer = (page) => page.getByRole("textbox", { name: "My answer" });
const written = (cells) => cells.map(([x, y]) => `(${y},${x})`).join(" ");

async function linksOf(page) {
  const { bytes } = await save(page, "Links");
  await expect(page.getByText("its links open only here")).toBeVisible();
  await button(page, "Dismiss").click();
  return `${bytes}`.match(/(?:http|file)[^"]+/g);
}

/** The textbook's program, which shares nothing with the solver. */
function backtrack(
  link,
  directions = [
    [0, -1],
    [1, 0],
    [0, 1],
    [-1, 0],
  ],
) {
  const {
    grid,
    start,
    goals: [goal],
  } = parse(link);
  const rows = rowsOf(grid);
  const walk = (path) => {
    const [x, y] = path.at(-1);
    if (x === goal[0] && y === goal[1]) return path;
    for (const [dx, dy] of directions) {
      const isFree =
        rows[y + dy][x + dx] === "." && !path.some(([a, b]) => a === x + dx && b === y + dy);
      const found = isFree && walk([...path, [x + dx, y + dy]]);
      if (found) return found;
    }
  };
  return walk([start]);
}

test("homework for 30 is set, printed, answered and marked, as on the command line", async ({
  page,
  browser,
}, info) => {
  const names = namesOf(30);
  await openClassView(page);
  await expect(page.getByRole("textbox", { name: "Roster" })).toBeVisible();
  await expectAccessible(page);
  await makeSet(page, names, () => page.getByRole("textbox", { name: "Title" }).fill("<b>Week 3"));

  await button(page, "Sheets").click();
  const frame = page.frameLocator("iframe");
  await expect(frame.getByRole("heading", { includeHidden: true })).toHaveText(names);
  // The page's policy lets the sheets have their own style.
  await expect(frame.locator("section").nth(1)).toHaveCSS("break-before", "page");
  await frame.locator("body").evaluate(() => {
    window.print = () => (document.title = "printed");
  });
  await button(page, "Print").click();
  expect(await frame.locator("body").evaluate(() => document.title)).toBe("printed");
  const sheets = `${(await save(page, "Download")).bytes}`;
  await page.keyboard.press("Escape");
  const paper = await browser.newPage();
  await paper.setContent(sheets);
  const pdf = (await paper.pdf({ format: "A4" })).toString("latin1");
  expect(pdf.match(/\/Type \/Page\b/g)).toHaveLength(30);

  const links = await linksOf(page);
  const answers = {};
  const right = backtrack(links[0]);
  const shortest = Array.from(parse(links[1]).grid.solve([1, 1], [8, 8]).path);
  const wrong = shortest.flatMap((x, at) => (at % 2 ? [] : [[x, shortest[at + 1]]]));
  for (const [place, cells, result] of [
    [0, right, "It matches the key"],
    [1, wrong, "where the key has"],
    [2, right, "wall"],
  ]) {
    const own = await browser.newPage();
    await own.goto(links[place]);
    await expect(own.getByRole("heading", { name: names[place] })).toBeVisible();
    const told = parse(links[place]).setup.view.flat();
    expect(names.filter((name) => told.includes(name))).toEqual([names[place]]);
    await expect(verdict(own).or(timeline(own))).toHaveCount(0);
    await myAnswer(own).fill(written(cells));
    await button(own, "Check my answer").click();
    await expect(myResult(own)).toContainText(result);
    await expect(timeline(own)).toBeVisible();
    const file = await save(own, "Save to hand in");
    answers[file.name] = file.bytes;
    await own.close();
  }

  await dropFiles(page, answers);
  await expect(counts(page)).toHaveText("1 passed2 wrong27 missing");
  await expect(rowOf(page, names[2])).toContainText(`It fits the maze of ${names[0]}`);
  await button(page, names[1]).click();
  await expect(page.getByRole("heading", { name: names[1], exact: true })).toBeVisible();
  const key = backtrack(links[1]);
  const onlyInKey = key.find((cell) => !written(wrong).includes(written([cell])));
  expect(await colourAt(page, onlyInKey)).not.toBe(PATH_COLOUR);
  await page.getByRole("radio", { name: "Key" }).check();
  await expect(verdict(page)).toContainText(`${key.length - 1} moves`);
  await expectAccessible(page);

  const [set, handed] = ["set", "answers"].map((name) => info.outputPath(name));
  const flags = { output: set, seed: 4, title: "<b>Week 3", site: page.url() };
  mazewright(["class", "new", "-"], flags, names.join("\n"));
  const inSet = (name) => readFileSync(join(set, name), "utf8");
  const setFile = await downloaded(page, () =>
    chooseMenuItem(page, "More about this set", "Save the set"),
  );
  expect(`${setFile.bytes}`).toBe(inSet("set.mazewright-class"));
  expect(sheets).toBe(inSet("sheets.html"));
  expect(links).toEqual(inSet("links.csv").match(/http[^"]+/g));
  const mazes = Object.entries(unzipSync((await save(page, "Mazes")).bytes));
  expect(mazes).toHaveLength(30);
  for (const [name, bytes] of mazes) expect(strFromU8(bytes)).toBe(inSet(`mazes/${name}`));
  mkdirSync(handed);
  for (const [name, bytes] of Object.entries(answers)) writeFileSync(join(handed, name), bytes);
  mazewright(["class", "mark", set, handed], { csv: join(set, "marks.csv") });
  expect(`${(await save(page, "Export CSV")).bytes}`).toBe(inSet("marks.csv"));
});

test("a student's link keeps the path back, takes clicks as the answer, and outlasts a reload", async ({
  page,
}) => {
  await openClassView(page);
  await makeSet(page, ["Ann"]);
  const [link] = await linksOf(page);
  const key = backtrack(link);
  await page.goto(link);
  await expect(myAnswer(page)).toBeVisible();
  const floor = await colourAt(page, key[4]);
  expect(floor).toBe("#ffffff");
  await page.keyboard.press("Escape");
  for (const cell of [...key.slice(0, 3), key[4], key[4]]) await clickCell(page, cell);
  await expect(myAnswer(page)).toHaveValue(written(key.slice(0, 3)));
  expect(await colourAt(page, key[4])).toBe(floor);
  await page.reload();
  await expect(myAnswer(page)).toHaveValue(written(key.slice(0, 3)));
  await expectAccessible(page);

  await myAnswer(page).fill("no idea");
  await button(page, "Check my answer").click();
  await expect(myResult(page)).toContainText("No answer");
  await expect(timeline(page)).toHaveCount(0);
  await myAnswer(page).fill(written(key));
  await button(page, "Check my answer").click();
  await button(page, "Open in the playground").click();
  await expect(verdict(page)).toContainText(`${key.length - 1} moves`);
  await page.goBack();
  await expect(myAnswer(page)).toHaveValue(written(key));
});

test("what is unclear is asked about, and sets and answers are kept", async ({
  page,
  context,
  browser,
}, info) => {
  await openClassView(page);
  await makeSet(page, ["Ann", "Bo", "Cy"]);
  const [ann, bo, cy] = (await linksOf(page)).map((link) => written(backtrack(link)));
  const other = await context.newPage();
  await openClassView(other);
  await expect(marks(other)).toBeVisible();

  await handIn(page, { "all.csv": `Name,Q1,Q2\nAnn,yes,"${ann}"`, "who.txt": bo, ".DS_Store": "" });
  await button(page, "Q2").click();
  await expect(counts(page)).toHaveText("1 passed2 missing1 unmatched");
  await button(page, "who").click();
  await page.getByRole("combobox", { name: "Handed in by" }).selectOption("Bo");
  await button(page, "Give it to them").click();
  await expect(counts(other)).toHaveText("2 passed1 missing");
  await paste(other, `Cy: ${cy}`);
  await expect(counts(page)).toHaveText("3 passed");
  await chooseMenuItem(other, "More about this set", "Add students");

  await chooseMenuItem(page, "More about this set", "Add students");
  const roster = page.getByRole("textbox", { name: "Roster" });
  const before = await roster.inputValue();
  await roster.fill("Di\nAnn\nBo\nCy");
  await button(page, "Add students").click();
  await expect(page.getByRole("alert")).toContainText("would change the mazes");
  await roster.fill(`${before}Di`);
  await button(page, "Add students").click();
  await expect(button(page, "Di")).toBeVisible();
  await other.getByRole("textbox", { name: "Roster" }).fill(`${before}Ed`);
  await button(other, "Add students").click();
  await expect(other.getByRole("alert")).toContainText("Another tab");
  await other.close();
  await chooseMenuItem(page, "More about this set", "Delete");
  await button(page, "Restore").click();
  await expect(counts(page)).toHaveText("3 passed1 missing");
  await page.reload();
  await button(page, "Class").click();
  await expect(counts(page)).toHaveText("3 passed1 missing");

  await button(page, "My mazes").click();
  const backup = info.outputPath("all.json");
  writeFileSync(backup, (await save(page, "Save all to a file")).bytes);
  const elsewhere = await browser.newPage();
  await openClassView(elsewhere, pathToFileURL("dist/mazewright.html").href);
  await openFile(elsewhere, backup);
  await expect(counts(elsewhere)).toHaveText("3 passed1 missing");
});

test("a folder's own name is no student's, and a backup revives no replaced answer", async ({
  page,
}, info) => {
  await openClassView(page);
  await makeSet(page, ["May", "Bo"]);
  const [may, bo] = (await linksOf(page)).map((link) => written(backtrack(link)));
  await handIn(page, { "May.txt": "no path" });
  await expect(counts(page)).toHaveText("1 wrong1 missing");
  await button(page, "My mazes").click();
  const backup = await save(page, "Save all to a file");
  await page.keyboard.press("Escape");

  const folder = info.outputPath("~Homework 3 May");
  mkdirSync(join(folder, "Bo"), { recursive: true });
  writeFileSync(join(folder, "May.txt"), may);
  writeFileSync(join(folder, "Bo/out.txt"), bo);
  const chooser = page.waitForEvent("filechooser");
  await button(page, "Choose a folder").click();
  await (await chooser).setFiles(folder);
  await expect(counts(page)).toHaveText("2 passed");
  writeFileSync(join(folder, "Bo/out.txt"), `${bo}\n`);
  const again = page.waitForEvent("filechooser");
  await button(page, "Choose a folder").click();
  await (await again).setFiles(join(folder, "Bo"));
  await button(page, "Bo").click();
  await expect(page.getByRole("textbox", { name: "Bo/out.txt" })).toHaveCount(1);
  await dropFiles(page, { "all.json": backup.bytes });
  await expect(page.getByText("1 class set restored")).toBeVisible();
  await expect(button(page, "Export CSV")).toBeEnabled();
  await expect(counts(page)).toHaveText("2 passed");
});

test("what the first release of class sets stored opens whole", async ({ page }) => {
  const stored = (name) => readFileSync(`testdata/class/${name}`);
  await openClassView(page);
  await button(page, "Explore").click();
  await dropFiles(page, { "week.mazewright-class": stored("version-1.mazewright-class") });
  await expect(marks(page).getByRole("button")).toHaveText(["Ann Lee (2027001)", "张三 (2027002)"]);
  await dropFiles(page, { "all.json": stored("backup-1.json") });
  await expect(counts(page)).toHaveText("1 passed1 doubtful1 unmatched");
  await expect(page.getByRole("combobox", { name: "Class set" }).getByRole("option")).toHaveCount(
    1,
  );
});

test("without storage a set still works, and is not lost in silence", async ({ page }) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("", "SecurityError");
    };
  });
  await open(page);
  await button(page, "Dismiss").click();
  await button(page, "Class").click();
  await makeSet(page, ["Ann"]);
  await paste(page, "Ann: no path");
  await expect(counts(page)).toHaveText("1 wrong");
  await expect(page.getByText("not keeping your sets")).toBeVisible();
  expect(await asksBeforeUnload(page)).toBe(true);
  await expect(board(page)).toBeVisible();
});

test("programs run on their own student's maze, when the teacher asks", async ({ page }) => {
  await openClassView(page);
  await makeSet(page, ["Ann", "Bo", "Cy", "Di"]);
  await handIn(page, {
    "Ann.py": exampleFile("backtrack.py"),
    "Bo.py": exampleFile("bfs.py"),
    "Cy.py": "print(1 / 0)",
    "Di.java": "class Di {}",
  });
  await expect(counts(page)).toHaveText("4 unreadable");
  await page.getByText("What the programs read").click();
  await page.getByRole("textbox", { name: "Sample input" }).fill(exampleFile("input.txt"));
  await expect(page.getByRole("textbox", { name: "The first student's" })).toHaveValue(/^10 10\n/);
  await button(page, "Run").click();
  await expect(button(page, "Run again")).toBeVisible(FIRST_RUN);
  await expect(counts(page)).toHaveText("1 passed1 wrong2 unreadable");
  await expect(rowOf(page, "Cy")).toContainText("ZeroDivisionError");
  await expectAccessible(page);
});
