// The worker's half of the engine: it holds the race and answers one turn at a time.

import type {
  Frame,
  IndexGraph,
  Inspection,
  MazeData,
  MazePatch,
  Point,
  Race,
  Region,
  Seek,
  SolveOptions,
  Verdict,
  Viewport,
} from "mazewright/manual";

const SLICE_MS = 4;
const PROGRESS_FRAME_MS = 16;

/** Whether a panel is looking inside the search, and at which cell. */
export type Looking = false | { pointed: Readonly<Point> | undefined };

/** What has changed since the last turn. */
export interface Orders {
  maze?: MazeData;
  patch?: MazePatch;
  panes?: readonly SolveOptions[];
  focus?: number;
  viewport?: Viewport;
  looking?: Looking;
  seek?: Seek;
  keepGoing?: true;
}

export interface Report {
  busy: boolean;
  verdicts?: Verdict[];
  frame?: Frame;
  inspection?: { of: Inspection | undefined };
}

export class Stage {
  readonly #race: Race;
  #viewport: Viewport | undefined;
  #looking: Looking = false;
  #frameIsStale = false;
  #nextProgressFrame = 0;
  #shownOutcome = "";

  constructor(race: Race) {
    this.#race = race;
  }

  turn(orders: Orders): Report {
    const race = this.#race;
    this.#obey(orders);
    const busy = race.work(SLICE_MS);
    const verdicts = race.verdicts();
    const outcome = verdicts.map(({ status, reachable }) => `${status} ${reachable}`).join();
    const hasNews = outcome !== this.#shownOutcome && verdicts.some(isKnown);
    const began = performance.now();

    const report: Report = { busy };
    if (this.#frameIsStale && (!busy || hasNews || began >= this.#nextProgressFrame)) {
      report.verdicts = verdicts;
      if (this.#viewport) report.frame = race.frame(this.#viewport);
      [this.#frameIsStale, this.#shownOutcome] = [false, outcome];
    }
    if (this.#looking && (report.verdicts || orders.looking)) {
      report.inspection = { of: race.inspect(this.#looking.pointed) };
    }
    if (report.verdicts) {
      // Painting a large window must leave most of the time for the search.
      const now = performance.now();
      this.#nextProgressFrame = now + Math.max(PROGRESS_FRAME_MS, 3 * (now - began));
    }
    this.#frameIsStale ||= busy;
    return report;
  }

  path(pane: number): Uint32Array {
    return this.#race.path(pane);
  }

  indexGraph(pane: number, region: Region): IndexGraph {
    return this.#race.indexGraph(pane, region);
  }

  #obey({ maze, patch, panes, focus, viewport, looking, seek, keepGoing }: Orders): void {
    const race = this.#race;
    if (maze) race.load(maze);
    if (patch) race.patch(patch);
    if (panes) race.setPanes([...panes]);
    if (focus !== undefined) race.setFocus(focus);
    if (keepGoing) race.keepGoing();
    if (seek) race.seek(seek);
    this.#viewport = viewport ?? this.#viewport;
    this.#looking = looking ?? this.#looking;

    const restarted = Boolean(maze || patch || panes);
    if (restarted) this.#shownOutcome = "";
    if (restarted || (seek && !this.#frameIsStale)) {
      this.#nextProgressFrame = performance.now() + PROGRESS_FRAME_MS;
    }
    this.#frameIsStale ||=
      restarted || Boolean(viewport || seek || keepGoing) || focus !== undefined;
  }
}

function isKnown({ status, reachable }: Verdict): boolean {
  return status !== "running" || reachable === false;
}
