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

test("a spreadsheet of the same name replaces only its own students' rows", () => {
  const [ann, bo, total] = table("Ann", "Bo", "Total");
  const [di] = table("Di");
  expect(handIn([ann, bo, total], table("Di", "Total"), [total])).toEqual([ann, bo, total, di]);
  const corrected = { ...ann, content: { kind: "text", text: "new" } };
  expect(handIn([ann, bo], [corrected], [])).toEqual([bo, corrected]);
  expect(handIn([{ ...ann, from: "ann" }], [corrected], [])).toEqual([corrected]);
  expect(handIn([ann], [{ ...ann, content: { kind: "text", text: "" } }], [])).toContain(ann);
});

test("what the teacher gave to a student stays theirs", () => {
  const [ann, cy] = table("Ann", "Cyy");
  const given = { ...cy, owner: 2 };
  expect(handIn([ann, given], table("Ann", "Cyy"), [])).toEqual([given, ann]);
});
