// Runs the sections named on the command line, or all of them, and prints Markdown.
import { readdirSync, writeFileSync } from "node:fs";
import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { withoutData } from "../tests/support/data.js";
import { chart } from "./support/chart.js";
import { Report } from "./support/report.js";

const CHART = "docs/performance.svg";

const { values, positionals } = parseArgs({
  options: { list: { type: "boolean" } },
  allowPositionals: true,
});
const folder = new URL("sections/", import.meta.url);
const known = readdirSync(folder).map((file) => file.replace(/\.js$/, ""));
const unknown = positionals.find((name) => !known.includes(name));
if (unknown) {
  console.error(`No section is called "${unknown}"; choose from ${known.join(", ")}.`);
  process.exit(2);
}
const load = (name) => import(new URL(`${name}.js`, folder));

if (values.list) {
  for (const name of known) console.log(name.padEnd(14), (await load(name)).title);
  process.exit();
}

const report = new Report();
const maps = withoutData ? `generated maps (${withoutData})` : "the public maps";
report.note(`${cpus().length} × ${cpus()[0].model}, Node ${process.version}, ${maps}.`);
for (const name of positionals.length > 0 ? positionals : known) {
  const section = await load(name);
  const began = performance.now();
  report.heading(section.title);
  try {
    await section.run(report);
  } catch (error) {
    // The other sections' figures are still worth having.
    report.note(`**Failed:** ${error.stack}`);
    process.exitCode = 1;
  }
  console.error(`(${name} took ${Math.round((performance.now() - began) / 1000)} s)\n`);
}
report.summary();

if (positionals.length === 0 && !withoutData) {
  writeFileSync(CHART, chart(report.speedups));
  console.error(`Wrote ${CHART}`);
}
