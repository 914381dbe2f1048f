import { oursNative } from "../support/contenders.js";
import { benchMaps, withMud, withTerrain } from "../support/maps.js";
import { meanRatio, printTimes, race } from "../support/race.js";
import { geometricMean } from "../support/report.js";

export const title = "Mud, and the index on weights";

const rules = { moves: 8 };
const [automatic, astar] = [oursNative(), oursNative("astar")];

async function oneCell(report, plain) {
  const results = [];
  for (const map of plain) {
    const maps = [map, withMud(map, { share: 0, radius: 0 })];
    const [without, one] = await race({ maps, rules, count: 20, contenders: { automatic } });
    const times = { "no mud": without.times.automatic, "one cell": one.times.automatic };
    results.push({ map: map.name, times });
  }
  printTimes(report, "Natively, the automatic choice, 20 queries a map, in µs a query:", results);
  const ratio = meanRatio(results, "one cell", "no mud");
  report.target("One cell of mud, time over none", ratio, { atMost: 1.5, unit: "×" });
}

async function patches(report, plain, radius) {
  const maps = plain.map((map) => withMud(map, { share: 0.05, radius }));
  const results = await race({ maps, rules, count: 10, contenders: { automatic, astar } });
  const ground = `5% of the floor in mud patches ${2 * radius + 1} cells across`;
  printTimes(report, `Natively, ${ground}, 10 queries a map, in µs a query:`, results);
  const ratio = meanRatio(results, "astar", "automatic");
  report.target(`${ground}, against \`astar\``, ratio, { atLeast: 3, unit: "×" });
}

async function landmarks(report, plain) {
  const builds = [];
  const index = async (setting) => {
    const run = await oursNative("index")(setting);
    // A solver builds the index for its first query, and keeps it.
    builds.push((await run(setting.queries.slice(0, 1))).ms);
    return run;
  };
  const maps = plain.map(withTerrain);
  const results = await race({ maps, rules, count: 20, contenders: { index, automatic, astar } });
  printTimes(report, "Natively, generated terrain, 20 queries a map, in µs a query:", results);
  const label = `\`index\` on terrain (built ahead in ${Math.round(geometricMean(builds))} ms) against \`astar\``;
  report.target(label, meanRatio(results, "astar", "index"), { atLeast: 4, unit: "×" });
}

export async function run(report) {
  const plain = benchMaps();
  await oneCell(report, plain);
  for (const radius of [8, 2]) await patches(report, plain, radius);
  await landmarks(report, plain);
}
