// Times contenders side by side on the same queries, and checks every answer.
import { Native } from "./native.js";
import { figure, geometricMean } from "./report.js";

const MOST_ROUNDS = 40;
/** A contender sits out the later rounds once it has run this long on a map. */
const ENOUGH_MS = 200;

/**
 * Gives each map's `times`: the microseconds a query of each of the named `contenders`, on
 * `count` evenly spaced queries. They take turns, and each one's best round counts.
 * A wrong answer throws, but for longer paths from the `inexact` peer, which `longer` counts.
 * Where contenders edit the map, the `oracle` is one that makes the same edits.
 */
export function race({ maps, rules, count, contenders, inexact, oracle }) {
  return Native.with(async (native) => {
    const results = [];
    for (const map of maps) {
      const every = map.queries.length / count;
      const queries = map.queries.filter((_, at) => at % every === Math.floor(every / 2));
      await native.load(map.grid);
      const setting = { grid: map.grid, queries, rules, native };
      const expected = oracle ? oracle(setting)(queries).costs : await expectedCosts(setting);
      const entrants = [];
      let longer = 0;
      for (const [name, prepare] of Object.entries(contenders)) {
        entrants.push({
          name,
          run: await prepare(setting),
          spent: 0,
          best: Infinity,
        });
      }
      for (let round = 0; round < MOST_ROUNDS; round++) {
        for (const entrant of entrants.filter(({ spent }) => spent < ENOUGH_MS)) {
          const { ms, costs, refused } = await entrant.run(queries);
          if (refused) throw new Error(`${entrant.name} on ${map.name}: ${refused}`);
          const wrong = wrongAnswers(costs, expected);
          const at = wrong.find((at) => !(entrant.name === inexact && costs[at] > expected[at]));
          if (at !== undefined) {
            throw new Error(
              `${entrant.name} on ${map.name}: query ${at} costs ${expected[at]}, not ${costs[at]}`,
            );
          }
          longer = Math.max(longer, wrong.length);
          entrant.spent += ms;
          entrant.best = Math.min(entrant.best, ms);
        }
      }
      const times = entrants.map(({ name, best }) => [name, (best * 1000) / queries.length]);
      results.push({ map: map.name, times: Object.fromEntries(times), longer });
    }
    return results;
  });
}

/** The listed costs where they apply, and otherwise the `pathfinding` crate's. */
async function expectedCosts({ native, queries, rules }) {
  if (queries[0].costs && !rules.corners) return queries.map(({ costs }) => costs[rules.moves]);
  const oracle = await native.prepare("pathfinding", { algorithm: "astar", ...rules });
  return (await oracle(queries)).costs.map((cost) => cost ?? Infinity);
}

function wrongAnswers(costs, expected) {
  const isRight = (at) =>
    expected[at] === Infinity
      ? costs[at] >= Number.MAX_VALUE
      : Math.abs((costs[at] ?? NaN) - expected[at]) <= 1e-6 * Math.max(1, expected[at]);
  return [...expected.keys()].filter((at) => !isRight(at));
}

/** Prints the results of a race, with a closing row of geometric means. */
export function printTimes(report, caption, results) {
  const names = Object.keys(results[0].times);
  const means = names.map((name) => geometricMean(results.map(({ times }) => times[name])));
  report.note(caption);
  report.table(
    ["Map", ...names],
    [
      ...results.map(({ map, times }) => [map, ...Object.values(times)]),
      ["**geometric mean**", ...means],
    ],
  );
}

/** The geometric mean over the maps of one contender's time over another's. */
export function meanRatio(results, over, under) {
  return geometricMean(results.map(({ times }) => times[over] / times[under]));
}

/** Reports how many times faster `ours` is than `peer`, and any map on which it is slower. */
export function speedup(report, results, { label, ours, peer, atLeast }) {
  const ratio = meanRatio(results, peer, ours);
  const lost = results.filter(({ times }) => times[ours] > times[peer]).map(({ map }) => map);
  report.note(
    `${label}: ${figure(ratio)}×${lost.length > 0 ? `; slower on ${lost.join(", ")}` : ""}.`,
  );
  report.speedups.push({ label, ratio, atLeast });
  if (atLeast) report.target(label, ratio, { atLeast, unit: "×" });
}
