import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { namesOf, openClassView } from "../../www/e2e/class-support.js";
import { button } from "../../www/e2e/support.js";
import { mainThreadWork } from "../support/page-probe.js";
import { withPage } from "../support/site.js";

export const title = "Homework for a class";

const PROGRAM = "target/release/mazewright";
const STUDENTS = 300;
const SEED = "7";
const ASSIGNMENTS = [
  ["backtrack", "path"],
  ["astar", "visits"],
  ["bfs", "stack"],
  ["dijkstra", "path"],
];

async function timed(work) {
  const began = performance.now();
  const value = await work();
  return [performance.now() - began, value];
}

/** A third of the answers are right, a third are a classmate's, and a third are cut short. */
async function onCommandLine(folder, [algorithm, question], roster) {
  const [set, answers] = ["set", "answers"].map((name) => join(folder, name));
  const flags = ["--algorithm", algorithm, "--question", question, "--seed", SEED, "--json"];
  const [making, made] = await timed(() =>
    execFileSync(PROGRAM, ["class", "new", "-", "-o", set, ...flags], { input: roster }),
  );
  const { students } = JSON.parse(made);
  mkdirSync(answers);
  for (const [at, { name, key }] of students.entries()) {
    const answer = [key, students.at(at - 1).key, key.split(" ").slice(0, -4).join(" ")][at % 3];
    writeFileSync(join(answers, `${name}.txt`), answer);
  }
  const csv = join(folder, "marks.csv");
  const [marking] = await timed(() =>
    spawnSync(PROGRAM, ["class", "mark", set, answers, "--csv", csv]),
  );
  const files = students.map(({ name }) => join(answers, `${name}.txt`));
  return { making, marking, files, csv: readFileSync(csv, "utf8") };
}

async function inPage(page, url, [algorithm, question], roster, native) {
  await openClassView(page, url);
  await page.getByRole("textbox", { name: "Roster" }).fill(roster);
  await page.getByRole("combobox", { name: "Algorithm" }).selectOption(algorithm);
  await page.getByRole("combobox", { name: "Question" }).selectOption(question);
  await page.getByText("Moves, size, seed and language").click();
  await page.getByRole("spinbutton", { name: "Seed" }).fill(SEED);
  // Plain selectors, since a search by role is itself a long task on a long table.
  const measure = async (act, done) => {
    let time;
    const { longestTask } = await mainThreadWork(page, async () => {
      [time] = await timed(async () => {
        await act();
        await page.locator(done).first().waitFor();
      });
      await page.waitForTimeout(300);
    });
    return [time, longestTask];
  };
  const making = await measure(() => page.locator("[type=submit]").click(), ".class-marks");
  const marking = await measure(
    () => page.locator("input[multiple]").first().setInputFiles(native.files),
    ".standing",
  );
  const download = page.waitForEvent("download");
  await button(page, "Export CSV").click();
  assert.equal(readFileSync(await (await download).path(), "utf8"), native.csv);
  const printing = await measure(
    () => page.locator("[data-tip^='A page']").click(),
    "dialog .primary:enabled",
  );
  return [making, marking, printing];
}

export async function run(report) {
  const roster = namesOf(STUDENTS).join("\n");
  const [rows, tasks] = [[], []];
  for (const assignment of ASSIGNMENTS) {
    const folder = mkdtempSync(join(tmpdir(), "mazewright-"));
    try {
      const native = await onCommandLine(folder, assignment, roster);
      const steps = await withPage((page, url) => inPage(page, url, assignment, roster, native));
      const longest = steps.map(([, task]) => task);
      rows.push([
        assignment.join(", "),
        ...steps.map(([time]) => time),
        native.making,
        native.marking,
        ...longest,
      ]);
      tasks.push(...longest);
    } finally {
      rmSync(folder, { recursive: true });
    }
  }
  report.note(
    `${STUDENTS} students, in ms. The page's marks are checked against the command line's.`,
  );
  report.table(
    [
      "Homework",
      "Page: make",
      "Mark",
      "Sheets",
      "Command line: make",
      "Mark",
      "Longest task: make",
      "Mark",
      "Sheets",
    ],
    rows,
  );
  const worst = (column) => Math.max(...rows.map((row) => row[column]));
  report.target(`Making a set of ${STUDENTS} in the page`, worst(1), { atMost: 5000, unit: "ms" });
  report.target(`Marking a set of ${STUDENTS} in the page`, worst(2), { atMost: 5000, unit: "ms" });
  report.target("The page's longest task with that set", Math.max(...tasks), {
    atMost: 50,
    unit: "ms",
  });
}
