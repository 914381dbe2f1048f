import {
  type MazeData,
  Scoreboard,
  Series,
  type SeriesReport,
  type SolveOptions,
  type Standings,
} from "mazewright/manual";

/** Seldom enough that redrawing the page hardly disturbs the timing. */
const REPORT_INTERVAL_MS = 250;

export type QuerySource =
  | { kind: "random"; count: number; seed: number }
  | { kind: "scenario"; name: string; bytes: Uint8Array; mapName: string | undefined };

interface Task {
  maze: MazeData;
  options: SolveOptions;
}

function work(step: () => boolean, report: () => void): void {
  let due = 0;
  do {
    if (performance.now() < due) continue;
    report();
    due = performance.now() + REPORT_INTERVAL_MS;
  } while (step());
  report();
}

export function scoreboard({ maze, options }: Task, report: (standings: Standings) => void): void {
  const board = new Scoreboard(maze, options);
  work(
    () => board.takeTurn(),
    () => report(board.standings()),
  );
}

export function manyQueries(
  { maze, options, source }: Task & { source: QuerySource },
  report: (report: SeriesReport) => void,
): void {
  const series =
    source.kind === "random"
      ? Series.ofRandomPairs(maze, options, source.count, source.seed)
      : Series.ofScenario(maze, options, source.bytes, source.mapName);
  work(
    () => series.runNext(),
    () => report(series.report()),
  );
}
