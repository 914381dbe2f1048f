import { parse } from "mazewright";
import { MAZE_SAMPLES } from "../../tests/support/reading.js";
import { shownMaze } from "./files-support.js";
import { dropFiles, expect, open, test } from "./support.js";

/** What the library makes of a file: a maze, an error, or the place of the right one of its choices. */
function outcome({ bytes, maze }) {
  const isRight = (choice) => {
    const { grid, start, goals } = parse(bytes, choice);
    return (
      String([grid.weights(), start, goals]) === String([maze.weights, maze.start, maze.goals])
    );
  };
  try {
    return parse(bytes) && {};
  } catch ({ detail }) {
    return detail.choices ? { choice: detail.choices.findIndex(isRight) } : { isRefused: true };
  }
}

test("each maze as people write it opens rightly, is asked about or is refused with its cause", async ({
  page,
}) => {
  await open(page);
  for (const sample of MAZE_SAMPLES) {
    const { file, bytes, maze, error } = sample;
    const { choice, isRefused } = outcome(sample);
    await dropFiles(page, { [file]: bytes });
    if (isRefused) {
      const alert = page.getByRole("alert").filter({ hasText: file });
      await expect(alert).toContainText(error ? /Line 2.*\[x\]/ : "statements");
      await alert.getByRole("button", { name: "Dismiss" }).click();
      continue;
    }
    if (choice !== undefined) await page.getByRole("dialog").locator("canvas").nth(choice).click();
    await expect(page).toHaveTitle(`${file} · Mazewright`);
    // Where a file states no ends, the page chooses some.
    const { weights, start, goals } = maze;
    const stated = start ? { weights, start, goals } : { weights };
    expect(await shownMaze(page), file).toMatchObject(stated);
  }
});
