// A trace table in words, for the screen, paper and a spreadsheet.

import type { Algorithm, FrontierList, Point, TraceRow, TraceTable } from "mazewright/manual";
import { lineSentence } from "../../i18n/lines/index.ts";
import { entryOf } from "../../state/catalogue.ts";
import { formatCell } from "../../state/coordinates.ts";
import { t } from "./detail-messages.ts";
import { entryHeading, formatEntry } from "./entries.ts";
import { t as names } from "./messages.ts";

function action({ popped, pushed, last }: TraceRow): string {
  const cells = (list: Point[]) => list.map(formatCell).join(" ");
  const moves = [
    popped.length > 0 && t.pop(cells(popped)),
    pushed.length > 0 && t.push(cells(pushed)),
  ];
  return (
    moves.filter(Boolean).join("; ") ||
    (last ? lineSentence(last.line, last.label.cell, last.toward) : "")
  );
}

/** The heading row, then one row a step. */
export function traceText({ rows }: TraceTable, algorithm: Algorithm, order: string): string[][] {
  const kind = entryOf(algorithm).frontier;
  // The brackets also stop a spreadsheet from reading "(1,100)" as a negative number.
  const frontier = ({ entries, size }: FrontierList) => {
    const texts = entries.map(({ label }) => formatEntry(algorithm, order, label));
    if (size > entries.length) texts.push("…");
    return `[${(kind === "stack" ? texts.reverse() : texts).join(" ")}]`;
  };
  return [
    [
      t.step,
      t.action,
      `${names[kind]} ${entryHeading(algorithm)}, ${kind === "stack" ? t.topLast : t.nextFirst}`,
    ],
    ...rows.map((row) => [String(row.step), action(row), row.frontiers.map(frontier).join(" ")]),
  ];
}

/** With a byte-order mark, without which Excel misreads Chinese. */
export function toCsv(rows: string[][]): string {
  const quoted = (field: string) => `"${field.replaceAll('"', '""')}"`;
  return `\ufeff${rows.map((row) => `${row.map(quoted).join(",")}\r\n`).join("")}`;
}
