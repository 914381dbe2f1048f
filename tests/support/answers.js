import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

const inFolder = (name) =>
  fileURLToPath(new URL(`../../testdata/reading/${name}`, import.meta.url));

/** The answers in testdata/reading, each with its maze and a grade for each of its paths. */
export function sampleAnswers() {
  const all = Object.entries(JSON.parse(readFileSync(inFolder("expected.json"), "utf8")));
  const answers = all.filter(([, due]) => due.maze);
  if (answers.length === 0) throw new Error("expected.json lists no answers");
  return answers.map(([name, { maze, grade }]) => ({
    file: inFolder(name),
    maze: inFolder(maze),
    grades: [grade].flat(),
  }));
}
