import { figure } from "./report.js";

const WIDTH = 860;
const LEFT = 400;
const RIGHT = 70;
const TOP = 52;
const ROW = 26;

/** An SVG bar chart of `{ label, ratio, atLeast }` rows, on a logarithmic axis around 1×. */
export function chart(speedups) {
  const powers = speedups.flatMap(({ ratio, atLeast = 1 }) => [ratio, atLeast].map(Math.log10));
  const low = Math.floor(Math.min(0, ...powers));
  const high = Math.ceil(Math.max(1, ...powers));
  const x = (ratio) =>
    Math.round(LEFT + ((Math.log10(ratio) - low) / (high - low)) * (WIDTH - LEFT - RIGHT));
  const bottom = TOP + speedups.length * ROW;

  const ticks = Array.from({ length: high - low + 1 }, (_, at) => 10 ** (low + at)).map(
    (tick) =>
      `<path d="M${x(tick)} ${TOP}V${bottom}" stroke="#d8dde3"/>` +
      `<text x="${x(tick)}" y="${bottom + 18}" text-anchor="middle">${figure(tick)}×</text>`,
  );
  const bars = speedups.map(({ label, ratio, atLeast }, at) => {
    const y = TOP + at * ROW;
    return (
      `<text x="${LEFT - 12}" y="${y + 17}" text-anchor="end">${label.replaceAll("`", "")}</text>` +
      `<path d="M${x(1)} ${y + 13}H${x(ratio)}" stroke="#4c8dd6" stroke-width="16"/>` +
      (atLeast ? `<path d="M${x(atLeast)} ${y + 2}v22" stroke="#1f2328" stroke-width="2"/>` : "") +
      `<text x="${x(Math.max(ratio, atLeast ?? 1)) + 8}" y="${y + 17}" font-weight="600">${figure(ratio)}×</text>`
    );
  });
  const title =
    "Times faster than each peer (geometric mean over the maps; a black mark is the target)";
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${bottom + 32}" role="img" font-family="system-ui, sans-serif" font-size="13" fill="#1f2328">`,
    `<title>${title}</title>`,
    '<rect width="100%" height="100%" rx="8" fill="#fff"/>',
    `<text x="20" y="30" font-size="15" font-weight="600">${title}</text>`,
    ...ticks,
    ...bars,
    "</svg>\n",
  ].join("\n");
}
