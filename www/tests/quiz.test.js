import { expect, test } from "vitest";
import { NO_QUIZ, next } from "../src/panels/predict/quiz.ts";

const LAST_STEP = 5;

/** Judges a guess at a search that walks along a row, and is in column `step` after each step. */
const guess = (column) => (quiz) => {
  const step = quiz.at.line === undefined ? quiz.at.step + 1 : quiz.at.step;
  const prediction = {
    miss: column === step ? undefined : { why: "wall" },
    arrival: { cell: [step, 0], step },
    isLast: step === LAST_STEP,
  };
  const found = step > LAST_STEP ? undefined : prediction;
  return { is: "judged", at: quiz.at, guess: [column, 0], prediction: found };
};
const shown = (step, line) => ({ is: "shown", at: { step, line } });
const [START, REVEAL, STOP] = [
  { is: "started", at: { step: 1 } },
  { is: "revealed" },
  { is: "stopped" },
];

const after = (...events) =>
  events.reduce(
    (quiz, event) => next(quiz, typeof event === "function" ? event(quiz) : event),
    next(NO_QUIZ, START),
  );

test("only the first try at a question is scored", () => {
  expect(after(guess(2))).toMatchObject({ at: { step: 2 }, right: 1, asked: 1 });
  expect(after(guess(9), guess(8))).toMatchObject({ at: { step: 1 }, right: 0, asked: 1 });
  expect(after(guess(9), guess(2), guess(3))).toMatchObject({
    at: { step: 3 },
    right: 1,
    asked: 2,
  });
});

test("a double click counts as one", () => {
  expect(after(guess(2), guess(2))).toEqual(after(guess(2)));
  expect(after(guess(9), guess(9))).toEqual(after(guess(9)));
});

test("the answer is revealed only after a miss, and scores nothing", () => {
  const revealed = { at: { step: 2 }, feedback: { kind: "revealed" }, right: 0, asked: 1 };
  expect(after(guess(9), REVEAL, REVEAL)).toMatchObject(revealed);
  expect(after(guess(2), REVEAL)).toEqual(after(guess(2)));
});

test("the board catching up with quick guesses leaves the question alone", () => {
  const caughtUp = { at: { step: 3 }, feedback: { kind: "right" } };
  expect(after(guess(2), guess(3), shown(2))).toMatchObject(caughtUp);
  expect(after(guess(2), guess(3), shown(2), shown(3))).toMatchObject(caughtUp);
});

test("a move by hand, by step or by line, asks a new question there", () => {
  const back = after(guess(2), guess(3), shown(3), guess(9), shown(2));
  expect(back).toMatchObject({ at: { step: 2 }, feedback: undefined, isScored: false, asked: 3 });
  expect(after(shown(2, 1), guess(2))).toMatchObject({ at: { step: 2 }, right: 1 });
  expect(after(guess(2), shown(2), shown(1), guess(2))).toMatchObject({ right: 2, asked: 2 });
});

test("a verdict on a question that has been left is dropped", () => {
  const late = guess(2)(after());
  expect(after(shown(4), late)).toEqual(after(shown(4)));
  expect(after(STOP, late)).toEqual(NO_QUIZ);
});

test("it finishes at the last cell, or when there is none, and then scores no more", () => {
  const finished = after(shown(4), guess(5));
  expect(finished).toMatchObject({ phase: "finished", right: 1, asked: 1 });
  expect(after(shown(4), guess(5), guess(1), shown(2))).toEqual(finished);
  expect(after(shown(5), guess(1))).toMatchObject({ phase: "finished", asked: 0 });
});

test("the score outlasts the quiz, until the next one starts", () => {
  expect(after(guess(2), STOP)).toMatchObject({ phase: "idle", right: 1, asked: 1 });
  expect(after(guess(2), STOP, START)).toEqual(after());
});
