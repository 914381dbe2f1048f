import { batch, computed, signal } from "@preact/signals";
import type { SeriesReport, Trial } from "mazewright/manual";
import { settingsRead } from "../../controls/search-name.ts";
import { runJob } from "../../engine/index.ts";
import type { QuerySource } from "../../engine/jobs/measure.ts";
import { entryOf } from "../../state/catalogue.ts";
import { changeSettings, drawing, maze, openMaze } from "../../state/maze.ts";
import type { OpenMaze } from "../../state/open-maze.ts";
import { owned } from "../../state/owned.ts";
import { playFrom } from "../../state/playback.ts";
import { activeSettings, panes, rules } from "../../state/settings.ts";
import {
  DEFAULT_RULES,
  MOVING_AI_COORDINATES,
  type PaneSettings,
  type Rules,
} from "../../state/setup.ts";
import { chooseMode, openSideTab } from "../../state/view.ts";
import { announce } from "../../ui/announce.ts";
import { toast } from "../../ui/toast.tsx";
import { Measurement } from "./measurement.ts";
import { t } from "./messages.ts";
import { joinReports, keepsEveryRun, makeRoom, type Run, type RunSet } from "./run-set.ts";
import "./scenario-errors.ts";
import { showSearchOnBoard } from "./show-search.ts";

/** `key` tells one reading of a file from another, without comparing their bytes. */
type Scenario = Extract<QuerySource, { kind: "scenario" }> & { key: number };
type Queries = Extract<QuerySource, { kind: "random" }> | Scenario;

export interface Results extends RunSet {
  terrain: number;
  rules: Rules;
  queries: Queries;
}

const PUBLISHED_RULES: Rules = { ...DEFAULT_RULES, moves: 8 };
const MOST_SCENARIO_BYTES = 100_000_000;

export const measurement = new Measurement<Results>(keepsEveryRun);
export const [randomPairs, setRandomPairs] = owned({ count: 200, seed: 1 });

let scenariosRead = 0;
const latestScenario = signal<{ scenario: Scenario; of: OpenMaze }>();

/** The scenario that was read for the maze on the board. */
export const scenario = computed(() =>
  latestScenario.value?.of === openMaze.value ? latestScenario.value.scenario : undefined,
);

export function forgetScenario(): void {
  latestScenario.value = undefined;
}

const queries = computed((): Queries => scenario.value ?? { kind: "random", ...randomPairs.value });
const terrain = computed(() => maze.value.terrain);

terrain.subscribe(() => measurement.cancel());

function questionOf(queries: Queries, rules: Rules): string {
  const which = queries.kind === "scenario" ? queries.key : [queries.count, queries.seed];
  return JSON.stringify([terrain.value, rules, which]);
}

/** Whether another run would be on another maze, under other rules or on other queries. */
export const stale = computed(
  () => measurement.result.value?.question !== questionOf(queries.value, rules.value),
);

/** The queries can be put on the board for as long as it has the cells that they ran on. */
export const canReplay = computed(() => measurement.result.value?.terrain === terrain.value);

/** `onRead` is called once the queries are known to be good. */
async function measure(queries: Queries, rules: Rules, settings: PaneSettings, onRead = () => {}) {
  measurement.cancel();
  const basis = { question: questionOf(queries, rules), terrain: terrain.value, rules, queries };
  const search = JSON.stringify([settings.algorithm, settingsRead(settings, rules.moves)]);
  const { beside, look } = makeRoom(measurement.result.value, basis.question, search);
  const options = { ...settings, ...rules };
  const task = { maze: drawing.value, options, source: queries };
  let soFar: SeriesReport | undefined;
  const finished = await measurement.start((report, signal) => {
    const onProgress = (next: SeriesReport) => {
      if (signal.aborted) return;
      if (!soFar) onRead();
      soFar = joinReports(soFar, next);
      const { done, total } = soFar.summary;
      // Until a query has run, the index may yet be refused.
      if (done === 0 && total > 0) return;
      const runs = [...beside, { ...soFar, settings, moves: rules.moves, search, look }];
      report({ ...basis, runs }, done / Math.max(total, 1));
    };
    return runJob("manyQueries", task, { onProgress, signal });
  });
  if (finished && soFar) announce(t.queriesDone(soFar.summary.done, soFar.summary.total));
}

/** Times the active pane's search on the scenario, or else on random pairs. */
export function runQueries(): Promise<void> {
  return measure(queries.value, rules.value, activeSettings.value);
}

/** Only a file that turns out to be a scenario for this maze changes its settings. */
export async function runScenario(file: File, mapName?: string): Promise<void> {
  if (file.size > MOST_SCENARIO_BYTES)
    return toast(t.scenarioTooBig(MOST_SCENARIO_BYTES / 1e6), { tone: "error" });
  const bytes = new Uint8Array(await file.arrayBuffer());
  const read: Scenario = {
    kind: "scenario",
    name: file.name,
    bytes,
    mapName,
    key: ++scenariosRead,
  };
  batch(() => {
    chooseMode("compare");
    openSideTab("queries");
  });
  await measure(read, PUBLISHED_RULES, fitted(activeSettings.value), () => adopt(read));
}

/** A textbook's search, such as the opening one, would say nothing of a scenario's lengths. */
function fitted(pane: PaneSettings): PaneSettings {
  const misfit = drawing.value.misfit(pane.algorithm, PUBLISHED_RULES);
  return misfit || entryOf(pane.algorithm).textbook ? { ...pane, algorithm: "astar" } : pane;
}

function adopt(scenario: Scenario): void {
  if (JSON.stringify(rules.value) !== JSON.stringify(PUBLISHED_RULES)) toast(t.rulesSwitched);
  batch(() => {
    latestScenario.value = { scenario, of: openMaze.value };
    changeSettings({
      rules: PUBLISHED_RULES,
      coordinates: MOVING_AI_COORDINATES,
      panes: panes.value.map(fitted),
    });
  });
}

/** Puts a query on the board, as one undo step, and plays its search from the beginning. */
export function replay({ settings }: Run, { start, goal }: Trial): void {
  const results = measurement.result.value;
  if (!results || !canReplay.value) return;
  showSearchOnBoard(settings, results.rules);
  drawing.value.begin();
  while (maze.value.starts.length > 1) drawing.value.removeStart(1);
  drawing.value.setStart(0, start);
  while (maze.value.goals.length > 1) drawing.value.removeGoal(1);
  drawing.value.setGoal(0, goal);
  drawing.value.end();
  playFrom(0);
}

export function csvFile({ queries, runs }: Results): { name: string; text: string } {
  const stem =
    queries.kind === "scenario"
      ? queries.name.replace(/(\.map)?\.scen$/i, "")
      : `random-${queries.seed}`;
  return {
    name: `${stem}-queries.csv`,
    text: runs[0].header + runs.map((run) => run.csv).join(""),
  };
}
