import { expect, test } from "vitest";
import { handIn } from "../src/panels/class/handing-in.ts";

const file = (from, text) => ({ file: `${from}.txt`, from, content: { kind: "text", text } });
const table = (...names) =>
  names.map((from, at) => ({ ...file(from, from), file: "all.csv", row: at + 2 }));

test("a student's new file replaces their last, and nobody else's", () => {
  const [ann, bo, again] = [file("Ann", "1"), file("Bo", "2"), file("Ann", "3")];
  expect(handIn([ann, bo], [again], [])).toEqual([bo, again]);
});

test("files that name nobody are all kept, each once", () => {
  const [first, second] = [file("answer", "1"), file("answer", "2")];
  expect(handIn([first], [second], [first])).toEqual([first, second]);
  expect(handIn([first], [file("answer", "1")], [first])).toEqual([first]);
});

test("a corrected spreadsheet replaces the last whole, and another group's is added", () => {
  const earlier = table("Ann", "Bo", "Cyy");
  expect(handIn(earlier, table("Ann", "Cy"), [earlier[2]])).toEqual(table("Ann", "Cy"));
  expect(handIn(earlier, table("Di"), [])).toEqual([...earlier, ...table("Di")]);
});

test("what the teacher gave to a student stays theirs", () => {
  const [ann, cy] = table("Ann", "Cyy");
  const given = { ...cy, owner: 2 };
  expect(handIn([ann, given], table("Ann", "Cyy"), [])).toEqual([given, ann]);
});
