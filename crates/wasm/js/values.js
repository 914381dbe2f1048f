// Looks at JS values for the Rust side, where each property read would be a call of its own.

/**
 * The point as `x + y * 2^16`, or -1 unless it is a pair of whole numbers below 2^15.
 * @param {ArrayLike<unknown> | null | undefined} point
 */
export function packPoint(point) {
  if (point?.length !== 2) return -1;
  const x = point[0];
  const y = point[1];
  if (typeof x !== "number" || typeof y !== "number") return -1;
  return (x & 0x7fff) === x && (y & 0x7fff) === y ? x | (y << 16) : -1;
}

/**
 * A value as an error message quotes it.
 * @param {unknown} value
 * @returns {string}
 */
export function describe(value, nested = false) {
  if (typeof value === "string") return JSON.stringify(value.slice(0, 40));
  if (typeof value === "bigint") return `${value}n`;
  if (Array.isArray(value) && !nested) {
    const items = value.slice(0, 4).map((item) => describe(item, true));
    return `[${items.join(", ")}${value.length > 4 ? ", …" : ""}]`;
  }
  return Object(value) === value ? Object.prototype.toString.call(value) : String(value);
}

/**
 * The length of an array or typed array.
 * @param {ArrayLike<unknown>} list
 */
export function listLength(list) {
  return Array.isArray(list) || ArrayBuffer.isView(list) ? list.length : undefined;
}

/**
 * The first place in a list that holds anything but a whole number from 0 to `most`.
 * @param {ArrayLike<number>} list
 * @param {number} most
 */
export function firstNotWhole(list, most) {
  if (list instanceof Uint8Array && most >= 255) return undefined;
  for (let at = 0; at < list.length; at++) {
    if (!(Number.isInteger(list[at]) && list[at] >= 0 && list[at] <= most)) return at;
  }
  return undefined;
}

/**
 * The keys and values of a plain object, in turn; of anything else, nothing.
 * @param {Record<string, unknown>} object
 */
export function snapshot(object) {
  return object?.constructor === Object ? Object.entries(object).flat() : undefined;
}

/**
 * Whether a value is a plain object that still reads as its snapshot.
 * @param {Record<string, unknown>} object
 * @param {unknown[] | undefined} entries
 */
export function matchesSnapshot(object, entries) {
  if (object?.constructor !== Object || !entries) return false;
  let at = 0;
  for (const key in object) {
    if (key !== entries[at++] || object[key] !== entries[at++]) return false;
  }
  return at === entries.length;
}
