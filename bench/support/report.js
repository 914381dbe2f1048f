/** A figure to three significant digits, or whole from 100 up. */
export function figure(value) {
  const digits = value < 100 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 0 };
  return value.toLocaleString("en", digits);
}

export function geometricMean(values) {
  return Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);
}

/** Prints Markdown as the figures come, and keeps the targets for a closing summary. */
export class Report {
  #targets = [];
  /** Our speed as a multiple of each peer's, for the chart. */
  speedups = [];

  heading(text) {
    console.log(`## ${text}\n`);
  }

  note(text) {
    console.log(`${text}\n`);
  }

  /** Cells are text or numbers; columns of numbers are aligned right. */
  table(headers, rows) {
    const rule = headers.map((_, at) =>
      rows.some((row) => typeof row[at] === "number") ? "--:" : "---",
    );
    const text = (cell) => (typeof cell === "number" ? figure(cell) : cell);
    const lines = [headers, rule, ...rows].map((row) => `| ${row.map(text).join(" | ")} |`);
    this.note(lines.join("\n"));
  }

  /** Records a figure that must be `atLeast` or `atMost` some bound, in `unit`. */
  target(label, value, { atLeast, atMost, unit = "" }) {
    const met = atLeast === undefined ? value <= atMost : value >= atLeast;
    const bound = atLeast === undefined ? `≤ ${atMost}` : `≥ ${atLeast}`;
    const suffix = /^[×%]?$/.test(unit) ? unit : ` ${unit}`;
    this.#targets.push([label, figure(value) + suffix, bound + suffix, met ? "pass" : "**miss**"]);
  }

  summary() {
    if (this.#targets.length === 0) return;
    this.heading("Targets");
    this.table(["What", "Measured", "Target", "Result"], this.#targets);
  }
}
