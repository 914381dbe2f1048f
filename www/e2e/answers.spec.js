import { readFileSync } from "node:fs";
import { sampleAnswers } from "../../tests/support/answers.js";
import { LIGHT } from "../src/board/themes.ts";
import { openFile } from "./files-support.js";
import { button, colourAt, expect, expectAccessible, open, openTab, test } from "./support.js";

const answer = (page) => page.getByRole("textbox", { name: "Your path" });
const marking = (page) => page.getByRole("region", { name: "Marking" });
const headline = (page) => marking(page).locator(".notice strong");
const pathShown = (page) => page.getByRole("combobox", { name: "Path shown" });

const HEADLINES = {
  shortest: /^(Legal, and a shortest path|Correct)\.$/,
  legal: "Legal, but not the shortest.",
  wrong: /^Not (a legal path|correct)\.$/,
};

async function checkIn(page, maze) {
  await open(page);
  await openFile(page, maze);
  await openTab(page, "Check");
}

test("every sample answer gets its grades", async ({ page }) => {
  const answers = sampleAnswers();
  for (const maze of new Set(answers.map(({ maze }) => maze))) {
    await checkIn(page, maze);
    for (const { file, grades } of answers.filter((sample) => sample.maze === maze)) {
      await answer(page).fill("");
      await expect(headline(page)).toHaveCount(0);
      await answer(page).fill(readFileSync(file, "utf8"));
      for (const [index, grade] of grades.entries()) {
        if (grades.length > 1) await pathShown(page).selectOption({ index });
        await expect(headline(page), file).toHaveText(HEADLINES[grade]);
      }
    }
  }
});

test("several paths are drawn in turn, and doubtful answers are not marked", async ({ page }) => {
  await checkIn(page, sampleAnswers().find(({ maze }) => maze.endsWith("maze-walled.txt")).maze);
  await answer(page).fill("DDDRRRRRR\nRRDRRDDRR");
  await expect(marking(page)).toContainText("You listed 2 of 4 paths.");
  expect(await colourAt(page, [1, 2.5])).toBe(LIGHT.path);
  await pathShown(page).selectOption({ index: 1 });
  await expect.poll(() => colourAt(page, [2.5, 1])).toBe(LIGHT.path);
  expect(await colourAt(page, [1, 2.5])).not.toBe(LIGHT.path);
  await expectAccessible(page);

  await answer(page).fill("DDDRR");
  await expect(marking(page)).toContainText("Not correct.Every move is legal, but it ends at");
  await answer(page).fill("(1,1) (1,2) (2,1) (1,3) (3,1)");
  await expect(marking(page)).toContainText("the order in which a search visits cells");
  await answer(page).fill("1,1 1,2 1,3 1,4 2,4 3,4 4,4 5,4 6,4 7,4");
  await expect(marking(page)).toContainText("legal only with its axes swapped, as (x, y) from 0");
  await button(page, "I meant (x, y) from 0").click();
  await expect(headline(page)).toHaveText(HEADLINES.shortest);
});
