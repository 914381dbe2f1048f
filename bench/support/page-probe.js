// Measures the page from outside: by what it draws, and by Chromium's own trace.

const PATH_COLOUR = "#f26a1b";
const TRACE_CATEGORIES = [
  "disabled-by-default-devtools.timeline",
  "disabled-by-default-devtools.timeline.frame",
];

/** Gives the page `nextPath()`: the time at the end of the next frame that draws a path. */
export function watchPaths(page) {
  return page.addInitScript((colour) => {
    const { requestAnimationFrame: request } = window;
    const { stroke, putImageData } = CanvasRenderingContext2D.prototype;
    let [inFrame, report] = [false, undefined];
    window.requestAnimationFrame = (callback) =>
      request((time) => {
        inFrame = true;
        callback(time);
        inFrame = false;
      });
    const drewPath = () => {
      const resolve = report;
      report = undefined;
      const afterFrame = () =>
        scheduler.postTask(() => resolve(performance.now()), { priority: "user-blocking" });
      if (inFrame) afterFrame();
      else request(afterFrame);
    };
    CanvasRenderingContext2D.prototype.stroke = function (...args) {
      if (report && this.strokeStyle === colour) drewPath();
      stroke.apply(this, args);
    };
    // A path with very many corners arrives as pixels.
    const pixel = new Uint32Array(
      Uint8Array.from(`${colour}ff`.match(/\w\w/g), (hex) => Number.parseInt(hex, 16)).buffer,
    )[0];
    CanvasRenderingContext2D.prototype.putImageData = function (image, ...args) {
      if (report && new Uint32Array(image.data.buffer).includes(pixel)) drewPath();
      putImageData.call(this, image, ...args);
    };
    window.nextPath = () =>
      new Promise((resolve) => {
        report = resolve;
      });
  }, PATH_COLOUR);
}

/** The milliseconds from the next `type` of event, which `act` causes, to a path on screen. */
export async function timeToPath(page, type, act) {
  await page.evaluate((type) => {
    window.latency = new Promise((resolve) => {
      const begin = async ({ timeStamp }) => resolve((await window.nextPath()) - timeStamp);
      addEventListener(type, begin, { capture: true, once: true });
    });
  }, type);
  await act();
  return page.evaluate(() => {
    const noPath = new Promise((_, reject) => setTimeout(reject, 120_000, new Error("no path")));
    return Promise.race([window.latency, noPath]);
  });
}

/** The main thread's milliseconds of work in each frame while `act` runs, and its longest task. */
export async function mainThreadWork(page, act) {
  const browser = page.context().browser();
  await browser.startTracing(page, { categories: TRACE_CATEGORIES });
  await act();
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const starts = traceEvents
    .filter(({ name }) => name === "BeginMainThreadFrame")
    .sort((a, b) => a.ts - b.ts);
  const { pid, tid } = starts[0];
  const tasks = traceEvents.filter(
    (event) => event.name === "RunTask" && event.pid === pid && event.tid === tid,
  );
  const frames = starts.map(() => 0);
  let longestTask = 0;
  // Thread time, which leaves out the waits for a processor that the worker is using.
  for (const { ts, tdur = 0 } of tasks) {
    const frame = starts.findIndex((start) => start.ts >= ts);
    if (frame >= 0) frames[frame] += tdur / 1000;
    longestTask = Math.max(longestTask, tdur / 1000);
  }
  return { frames, longestTask };
}

export function percentile95(values) {
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * 0.95) - 1];
}

/** The milliseconds from a click on a button until it has gone, with the work that it stood for. */
export function timeToCancel(control) {
  return control.evaluate(async (element) => {
    const name = () => element.ariaLabel ?? element.textContent;
    const before = name();
    const began = performance.now();
    element.click();
    while (element.isConnected && name() === before) await new Promise(requestAnimationFrame);
    return performance.now() - began;
  });
}
