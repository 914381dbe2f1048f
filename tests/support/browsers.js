import which from "which";

function find(setting, names) {
  return (
    process.env[setting] ?? names.map((name) => which.sync(name, { nothrow: true })).find(Boolean)
  );
}

/** The Chromium to test with; undefined stands for Playwright's own. */
export function findChromium() {
  return find("MAZEWRIGHT_CHROMIUM", ["chromium", "chromium-browser", "google-chrome"]);
}

/** An installed Firefox, if there is one. */
export function findFirefox() {
  return find("MAZEWRIGHT_FIREFOX", ["firefox-esr", "firefox"]);
}

/** The oldest Firefox that the page works in, which is never the one on the path. */
export const findOldFirefox = () => process.env.MAZEWRIGHT_OLD_FIREFOX;

export const findGeckoDriver = () => find("MAZEWRIGHT_GECKODRIVER", ["geckodriver"]);

export const findWebKitDriver = () => find("MAZEWRIGHT_WEBKITDRIVER", ["WebKitWebDriver"]);
