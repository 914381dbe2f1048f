/**
 * The oldest browsers that the page works in. The build targets, the message for older ones and
 * the checks in tests/floor all follow from this.
 */
export const FLOOR = { Chrome: "109", Firefox: "115", Safari: "16.4" };

/** As the bundler and MDN's compatibility data name them. */
export const FLOOR_IDS = Object.entries(FLOOR).map(([name, version]) => ({
  browser: name.toLowerCase(),
  version,
}));
