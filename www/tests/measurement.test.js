import { describe, expect, test } from "vitest";
import { Measurement } from "../src/panels/compare/measurement.ts";
import { joinReports, keepsEveryRun, makeRoom } from "../src/panels/compare/run-set.ts";

/** Starts work that does only what the test tells it to. */
function begin(measurement) {
  const work = {};
  work.ending = measurement.start(
    (report, signal) =>
      new Promise((finish, fail) => Object.assign(work, { report, signal, finish, fail })),
  );
  return work;
}

async function finished(result, losesNothing) {
  const measurement = new Measurement(losesNothing);
  const work = begin(measurement);
  work.report(result, 1);
  work.finish();
  expect(await work.ending).toBe(result);
  return measurement;
}

const stateOf = ({ result, running, progress, error, wentBack }) => ({
  result: result.value,
  running: running.value,
  progress: progress.value,
  error: error.value,
  wentBack: wentBack.value,
});

const IDLE = { running: false, progress: 0, error: undefined, wentBack: false };

describe("a measurement", () => {
  test("shows the earlier result until there is a new one, and keeps the new one at its end", async () => {
    const measurement = await finished("old");
    const work = begin(measurement);
    expect(stateOf(measurement)).toEqual({ ...IDLE, result: "old", running: true });
    work.report("new", 0.5);
    expect(stateOf(measurement)).toEqual({ ...IDLE, result: "new", running: true, progress: 0.5 });
    work.finish();
    await work.ending;
    expect(stateOf(measurement)).toEqual({ ...IDLE, result: "new" });
  });

  test("goes back to the earlier result when cancelled, whatever the work does afterwards", async () => {
    const measurement = await finished("old");
    const work = begin(measurement);
    work.report("part", 0.1);
    measurement.cancel();
    work.report("late", 1);
    work.finish();
    expect([work.signal.aborted, await work.ending]).toEqual([true, undefined]);
    expect(stateOf(measurement)).toEqual({ ...IDLE, result: "old", wentBack: true });
  });

  test("goes back to it after a failure, which the next start forgets", async () => {
    const measurement = await finished("old");
    const work = begin(measurement);
    work.report("part", 0.1);
    work.fail("broken");
    await work.ending;
    expect(stateOf(measurement)).toEqual({
      ...IDLE,
      result: "old",
      error: "broken",
      wentBack: true,
    });
    begin(measurement);
    expect(stateOf(measurement)).toEqual({ ...IDLE, result: "old", running: true });
  });

  test("keeps a part that displaces nothing", async () => {
    const extending = await finished("a", (part, earlier) => part.startsWith(earlier));
    for (const measurement of [new Measurement(), extending]) {
      begin(measurement).report("ab", 0.1);
      measurement.cancel();
      expect(stateOf(measurement)).toEqual({ ...IDLE, result: "ab" });
    }
  });

  test("is not ended by the work that it replaced", async () => {
    const measurement = new Measurement();
    const [first, second] = [begin(measurement), begin(measurement)];
    second.report("second", 0.5);
    first.fail("aborted");
    await first.ending;
    expect(stateOf(measurement)).toEqual({
      ...IDLE,
      result: "second",
      running: true,
      progress: 0.5,
    });
  });
});

describe("a set of runs", () => {
  function add(set, question, search) {
    const { beside, look } = makeRoom(set, question, search);
    return { question, runs: [...beside, { search, look }] };
  }
  const setOf = (searches) => [...searches].reduce((set, it) => add(set, "q", it), undefined);
  const listed = ({ runs }) => runs.map(({ search, look }) => search + look).join(" ");

  test.each([
    ["grows by another search", "ab", "q", "c", "a0 b1 c2", true],
    ["has each search once", "ab", "q", "a", "b1 a0", false],
    ["gives the oldest run's look to a fifth", "abcd", "q", "e", "b1 c2 d3 e0", false],
    ["begins again on another question", "ab", "other", "c", "c0", false],
  ])("%s", (_, searches, question, search, expected, keepsAll) => {
    const earlier = setOf(searches);
    const later = add(earlier, question, search);
    expect([listed(later), keepsEveryRun(later, earlier)]).toEqual([expected, keepsAll]);
  });

  test("a run gathers its queries, under the latest summary", () => {
    const report = (number) => ({ trials: [number], csv: `${number}\n`, summary: number });
    const whole = [1, 2].map(report).reduce(joinReports, undefined);
    expect(whole).toEqual({ trials: [1, 2], csv: "1\n2\n", summary: 2 });
  });
});
