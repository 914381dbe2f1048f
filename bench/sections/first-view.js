import { withPage } from "../support/site.js";

export const title = "The first view";

const VISITS = 5;

/** The milliseconds from a first visit's start until the page shows its verdict. */
async function visit(browser, url) {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  await page.goto(url, { waitUntil: "commit" });
  const shown = await page.waitForFunction(
    () => document.querySelector('[data-settled="true"]') && performance.now(),
  );
  const ms = await shown.jsonValue();
  await page.close();
  return ms;
}

export async function run(report) {
  const times = await withPage(async (page, url) => {
    const times = [];
    while (times.length < VISITS) times.push(await visit(page.context().browser(), url));
    return times.sort((first, second) => first - second);
  });
  const median = times[VISITS >> 1];
  report.note(
    `From localhost with an empty cache until the verdict shows, in ms over ${VISITS} visits:`,
  );
  report.table(["Best", "Median", "Worst"], [[times[0], median, times.at(-1)]]);
  report.target("First view usable on localhost, median", median, { atMost: 1000, unit: "ms" });
}
