import { RotateCcw } from "lucide-preact";
import type { Trial } from "mazewright/manual";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { axesLabel } from "../../i18n/axes.ts";
import { formatNumber } from "../../i18n/messages.ts";
import { formatCell } from "../../state/coordinates.ts";
import { Button } from "../../ui/Button.tsx";
import { linearAxis, logAxis } from "./axes.ts";
import { Marks } from "./marks.tsx";
import { t } from "./messages.ts";
import { runName } from "./RunTable.tsx";
import type { Run } from "./run-set.ts";
import { canReplay, replay } from "./runs.ts";
import { formatCount, formatTime } from "./units.ts";

const HEIGHT = 280;
const MARGIN = { left: 52, right: 16, top: 10, bottom: 40 };
/** How many pixels from a point the pointer may be. */
const REACH = 24;

interface Dot {
  run: Run;
  trial: Trial;
  time: number;
  x: number;
  y: number;
}

/** Places the answered queries, shortest path first. Those with no path stand at length 0. */
function layOut(runs: readonly Run[], width: number) {
  const dots: Dot[] = [];
  let [longest, quickest, slowest] = [0, Number.POSITIVE_INFINITY, 0];
  for (const run of runs) {
    for (const trial of run.trials) {
      if (trial.time === undefined || trial.status === "gave-up") continue;
      dots.push({ run, trial, time: trial.time, x: 0, y: 0 });
      longest = Math.max(longest, trial.cost ?? 0);
      quickest = Math.min(quickest, trial.time);
      slowest = Math.max(slowest, trial.time);
    }
  }
  if (dots.length === 0) return undefined;
  const [lengths, times] = [linearAxis(longest), logAxis(quickest, slowest)];
  const x = (length: number) =>
    MARGIN.left + lengths.share(length) * (width - MARGIN.left - MARGIN.right);
  const y = (time: number) =>
    MARGIN.top + (1 - times.share(time)) * (HEIGHT - MARGIN.top - MARGIN.bottom);
  for (const dot of dots) {
    dot.x = x(dot.trial.cost ?? 0);
    dot.y = y(dot.time);
  }
  dots.sort((a, b) => a.x - b.x);
  const picture = (
    <>
      {times.ticks.map((time) => (
        <g key={time}>
          <line x1={MARGIN.left} x2={width - MARGIN.right} y1={y(time)} y2={y(time)} />
          <text x={MARGIN.left - 8} y={y(time) + 4} text-anchor="end">
            {formatTime(time)}
          </text>
        </g>
      ))}
      {lengths.ticks.map((length) => (
        <text key={length} x={x(length)} y={HEIGHT - MARGIN.bottom + 18} text-anchor="middle">
          {formatCount(length)}
        </text>
      ))}
      {runs.map((run) => (
        <Marks key={run.look} look={run.look} places={dots.filter((dot) => dot.run === run)} />
      ))}
    </>
  );
  return { dots, picture };
}

function nearest(dots: Dot[], event: MouseEvent & { currentTarget: Element }): Dot | undefined {
  const { left, top } = event.currentTarget.getBoundingClientRect();
  let [best, least]: [Dot | undefined, number] = [undefined, REACH];
  for (const dot of dots) {
    const distance = Math.hypot(left + dot.x - event.clientX, top + dot.y - event.clientY);
    if (distance < least) [best, least] = [dot, distance];
  }
  return best;
}

function describe(
  { run, trial: { number, start, goal, cost, expanded }, time }: Dot,
  runs: readonly Run[],
): [string, string] {
  const length = cost === undefined ? t["no-path"] : t.length(formatNumber(cost));
  return [
    `${t.query(number, formatCell(start), formatCell(goal))} (${axesLabel()})`,
    [runName(run, runs), length, formatTime(time), t.expandedCount(formatNumber(expanded))].join(
      " · ",
    ),
  ];
}

function useWidth() {
  const element = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => setWidth(entry.contentRect.width));
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, []);
  return { element, width };
}

/** Time against path length. The slider under it does for the keyboard what the pointer does. */
export function QueryPlot({ runs }: { runs: readonly Run[] }) {
  const { element, width } = useWidth();
  const plot = useMemo(() => (width > 0 ? layOut(runs, width) : undefined), [runs, width]);
  const [chosen, choose] = useState<Trial>();
  const [hovered, hover] = useState<Trial>();
  if (!plot) return <div ref={element} />;

  const { dots, picture } = plot;
  const dotOf = (trial: Trial | undefined) => dots.find((dot) => dot.trial === trial);
  const selected =
    dotOf(chosen) ?? dots.reduce((slowest, dot) => (dot.time > slowest.time ? dot : slowest));
  const shown = dotOf(hovered) ?? selected;
  const [heading, figures] = describe(shown, runs);
  const pick = (dot: Dot | undefined) => {
    if (!dot) return;
    choose(dot.trial);
    replay(dot.run, dot.trial);
  };
  return (
    <div ref={element} class="query-plot">
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: the slider and the button are its keyboard */}
      <svg
        role="img"
        aria-label={t.plot}
        height={HEIGHT}
        class={hovered && canReplay.value ? "pointing" : undefined}
        onPointerMove={(event) => hover(nearest(dots, event)?.trial)}
        onPointerLeave={() => hover(undefined)}
        onClick={(event) => pick(nearest(dots, event))}
      >
        {picture}
        <text x={(width + MARGIN.left - MARGIN.right) / 2} y={HEIGHT - 4} text-anchor="middle">
          {canReplay.value ? t.clickToReplay : t.pathLength}
        </text>
        <circle class="ring" cx={shown.x} cy={shown.y} r={7} />
      </svg>
      <input
        type="range"
        aria-label={t.pickQuery}
        aria-valuetext={describe(selected, runs).join(" ")}
        max={dots.length - 1}
        value={dots.indexOf(selected)}
        onInput={({ currentTarget }) => choose(dots[currentTarget.valueAsNumber].trial)}
      />
      <div class="query-detail">
        <p>
          {heading}
          <br />
          <span class="muted">{figures}</span>
        </p>
        <Button icon={RotateCcw} disabled={!canReplay.value} onClick={() => pick(selected)}>
          {t.replay}
        </Button>
      </div>
    </div>
  );
}
