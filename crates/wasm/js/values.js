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
