import { signal } from "@preact/signals";
import { ArrowDown, ArrowUp } from "lucide-preact";
import type { Score } from "mazewright/manual";
import { algorithmName } from "../../i18n/algorithms.ts";
import { explain } from "../../i18n/errors.ts";
import { formatBytes, formatNumber } from "../../i18n/messages.ts";
import { rules } from "../../state/settings.ts";
import { defaultPane } from "../../state/setup.ts";
import { t } from "./messages.ts";
import { showSearchOnBoard } from "./show-search.ts";
import { formatCount, formatTime } from "./units.ts";

const formatExcess = (share: number) =>
  share === 0
    ? "0"
    : `${share > 0 ? "+" : "−"}${formatNumber(Math.abs(share) * 100, Math.abs(share) < 0.001 ? 3 : 1)}%`;

interface Figure {
  of(row: Score): number | undefined;
  format(value: number): string;
}

/** An index whose build ran out of time has searched nothing. */
const searched = ({ finding }: Score) => (finding?.stats.steps ? finding : undefined);

const FIGURES = {
  time: { of: (row) => row.time?.median, format: formatTime },
  cost: { of: (row) => row.finding?.cost, format: (cost) => formatNumber(cost) },
  excess: { of: (row) => row.finding?.excess, format: formatExcess },
  expanded: { of: (row) => searched(row)?.stats.expanded, format: formatCount },
  scanned: { of: (row) => searched(row)?.stats.scanned, format: formatCount },
  frontier: { of: (row) => searched(row)?.stats.peakFrontier, format: formatCount },
  memory: { of: (row) => searched(row)?.memory, format: formatBytes },
} satisfies Record<string, Figure>;

type FigureId = keyof typeof FIGURES;
type ColumnId = FigureId | "algorithm";

const FIGURE_IDS = Object.keys(FIGURES) as FigureId[];

/** Left unset, the rows stay as ranked: those that can win first, quickest first. */
const sorting = signal<{ by: ColumnId; sign: 1 | -1 }>();

const gaveUp = (row: Score) => row.finding?.outcome === "gave-up";

/** The counts of a run that gave up are no achievement, so they neither rank nor set the scale. */
const ranked = (id: FigureId, row: Score) => (gaveUp(row) ? undefined : FIGURES[id].of(row));

function sorted(rows: Score[]): Score[] {
  if (!sorting.value) return rows;
  const { by, sign } = sorting.value;
  return [...rows].sort((a, b) => {
    if (by === "algorithm")
      return sign * algorithmName(a.algorithm).localeCompare(algorithmName(b.algorithm));
    const [first, second] = [ranked(by, a), ranked(by, b)];
    if (first === undefined || second === undefined)
      return Number(first === undefined) - Number(second === undefined);
    return sign * (first - second);
  });
}

/** A bar's length from 0 to 1, logarithmic because a column spans several powers of ten. */
function barScale(id: FigureId, rows: Score[]): (value: number) => number {
  const values = rows.map((row) => ranked(id, row) ?? 0).filter((value) => value > 0);
  const [least, most] = [Math.min(...values), Math.max(...values)];
  return (value) => (value > 0 ? Math.log1p(value / least) / Math.log1p(most / least) : 0);
}

function Heading({ id }: { id: ColumnId }) {
  const sign = sorting.value?.by === id ? sorting.value.sign : undefined;
  const Arrow = sign === 1 ? ArrowUp : ArrowDown;
  const cycle = () => {
    sorting.value = sign === -1 ? undefined : { by: id, sign: sign ? -1 : 1 };
  };
  return (
    <th
      scope="col"
      class={id === "algorithm" ? undefined : "number"}
      aria-sort={sign && (sign === 1 ? "ascending" : "descending")}
    >
      <button type="button" class="plain" data-tip={t[`${id}Tip`]} onClick={cycle}>
        {t[id]}
        {sign && <Arrow aria-hidden="true" />}
      </button>
    </th>
  );
}

function Remarks({ row, running }: { row: Score; running: boolean }) {
  const { finding, refusal, ties, wins } = row;
  if (refusal) {
    return (
      <>
        <span class="mark bad">{t.refused}</span>
        <span class="muted">{explain(refusal)}</span>
      </>
    );
  }
  if (!finding) return <span class="muted">{running ? t.running : t.notRun}</span>;
  const { outcome, exact } = finding;
  const tiedWith = t.tiedWith(ties.map(algorithmName));
  return (
    <>
      {wins && <span class="mark good">{t.fastest}</span>}
      {(outcome === "gave-up" || outcome === "costlier") && (
        <span class="mark bad">{t[outcome]}</span>
      )}
      {(outcome === "any-angle" || outcome === "no-path") && <span class="mark">{t[outcome]}</span>}
      {outcome === "cheapest" && !exact && (
        <span class="mark" data-tip={t.luckyTip}>
          {t.lucky}
        </span>
      )}
      {ties.length > 0 && (
        <span class="muted" data-tip={tiedWith}>
          <span aria-hidden="true">{t.ties(ties.length)}</span>
          <span class="visually-hidden">{tiedWith}</span>
        </span>
      )}
    </>
  );
}

function TimeNotes({ row: { time, buildTime } }: { row: Score }) {
  return (
    <>
      {time && (
        <small
          class="muted"
          data-tip={t.spread(formatTime(time.low), formatTime(time.high), time.samples)}
        >
          {" "}
          ±{formatNumber(((time.high - time.low) / time.median) * 50, 0)}%
        </small>
      )}
      {buildTime !== undefined && (
        <small class="build-time">{t.build(formatTime(buildTime))}</small>
      )}
    </>
  );
}

interface ScoreTableProps {
  rows: Score[];
  running: boolean;
  stale: boolean;
}

export function ScoreTable({ rows, running, stale }: ScoreTableProps) {
  const columns = FIGURE_IDS.map((id) => ({ id, bar: barScale(id, rows), ...FIGURES[id] }));
  return (
    <div class="table-scroll">
      <table class={stale ? "table scores stale" : "table scores"} aria-label={t.scores}>
        <thead>
          <tr>
            {(["algorithm", ...FIGURE_IDS] as const).map((id) => (
              <Heading key={id} id={id} />
            ))}
          </tr>
        </thead>
        <tbody>
          {sorted(rows).map((row) => (
            <tr key={row.algorithm} class={row.wins ? "wins" : undefined}>
              <th scope="row">
                <button
                  type="button"
                  class="plain"
                  data-tip={stale ? undefined : t.watch}
                  disabled={stale}
                  onClick={() => showSearchOnBoard(defaultPane(row.algorithm), rules.value)}
                >
                  {algorithmName(row.algorithm)}
                </button>
                <div class="remarks">
                  <Remarks row={row} running={running} />
                </div>
              </th>
              {columns.map(({ id, of, format, bar }) => {
                const value = of(row);
                return (
                  <td key={id} class={gaveUp(row) ? "number muted" : "number"}>
                    {value === undefined ? "–" : format(value)}
                    {id === "time" && <TimeNotes row={row} />}
                    <span
                      class={`bar ${id}`}
                      style={{ width: `${bar(ranked(id, row) ?? 0) * 100}%` }}
                    />
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
