import { expect, test } from "vitest";
import { pace } from "../src/panels/share/slides/gif/pacing.ts";

const stepsOf = (total, endless) => pace(total, endless).map(({ step }) => step);

test.each([1, 2, 100, 101, 1000, 80_000_000])(
  "an animation of %i steps goes through them",
  (total) => {
    for (const steps of [stepsOf(total, false), stepsOf(total, true)]) {
      expect([steps[0], steps.at(-1), steps.length]).toEqual([
        0,
        total,
        total > 100 ? 61 : total + 1,
      ]);
      expect(steps.filter((step, at) => step <= steps[at - 1])).toEqual([]);
    }
  },
);

test("an endless run spends its first frames where a rival that ends can be seen", () => {
  expect(stepsOf(80_000_000, true).filter((step) => step < 200).length).toBeGreaterThan(15);
});
