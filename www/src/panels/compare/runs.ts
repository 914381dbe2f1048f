import { batch, computed, effect, signal } from "@preact/signals";
import type { SeriesReport, Trial } from "mazewright/manual";
import { runJob } from "../../engine/index.ts";
import type { QuerySource } from "../../engine/jobs/measure.ts";
import { changeSettings, drawing, maze } from "../../state/maze.ts";
import { owned } from "../../state/owned.ts";
import { playFrom } from "../../state/playback.ts";
import {
  activePane,
  activeSettings,
  changeRules,
  panes,
  rules,
  updatePane,
} from "../../state/settings.ts";
import { MOVING_AI_COORDINATES, type PaneSettings, type Rules } from "../../state/setup.ts";
import { chooseMode, openSideTab } from "../../state/view.ts";
import { announce } from "../../ui/announce.ts";
import { toast } from "../../ui/toast.tsx";
import { Measurement } from "./measurement.ts";
import { t } from "./messages.ts";
import "./scenario-errors.ts";

/** One algorithm's pass over the queries. */
export interface Run extends SeriesReport {
  settings: PaneSettings;
  /** Which of the plot's colours and shapes it has. */
  look: number;
}

const LOOKS = [0, 1, 2, 3];
const PUBLISHED_RULES: Rules = { moves: 8, corners: "avoid" };
const MOST_SCENARIO_BYTES = 100_000_000;

export const measurement = new Measurement();
export const [randomPairs, setRandomPairs] = owned({ count: 200, seed: 1 });
export const [scenario, setScenario] = owned<Extract<QuerySource, { kind: "scenario" }>>();

/** Runs over the same queries, under the same rules, oldest first. */
const [runs, setRuns] = owned<readonly Run[]>([]);

export { runs };

const basis = signal<{ terrain: number; rules: Rules; source: QuerySource }>();

export const stale = computed(() => basis.value?.terrain !== maze.value.terrain);
export const otherRules = computed(() => !same(basis.value?.rules, rules.value));
const [progress, setProgress] = owned(0);

export { progress };

effect(() => {
  if (stale.value) measurement.cancel();
});

const same = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

/** The earlier runs that a new one can be plotted beside. */
function comparableRuns(source: QuerySource, settings: PaneSettings): Run[] {
  const last = basis.value;
  const sameQueries =
    source.kind === "random" && last?.source.kind === "random"
      ? same(source, last.source)
      : source === last?.source;
  if (stale.value || !sameQueries || !same(rules.value, last?.rules)) return [];
  return runs.value.filter((run) => !same(run.settings, settings)).slice(1 - LOOKS.length);
}

/** Times the active pane's algorithm on the scenario, or else on random pairs. */
export async function runQueries(): Promise<void> {
  const source = scenario.value ?? { kind: "random" as const, ...randomPairs.value };
  const settings = activeSettings.value;
  const earlier = comparableRuns(source, settings);
  const look = LOOKS.find((look) => earlier.every((run) => run.look !== look)) ?? 0;
  batch(() => {
    setRuns(earlier);
    setProgress(0);
    basis.value = { terrain: maze.value.terrain, rules: rules.value, source };
  });
  let run: Run | undefined;
  const onProgress = ({ summary, trials, header, csv }: SeriesReport) => {
    run = {
      settings,
      look,
      summary,
      header,
      trials: (run?.trials ?? []).concat(trials),
      csv: (run?.csv ?? "") + csv,
    };
    setRuns([...earlier, run]);
    setProgress(summary.done / Math.max(summary.total, 1));
  };
  const task = { maze: drawing.value.snapshot(), options: { ...settings, ...rules.value }, source };
  const finished = await measurement.start(async (signal) => {
    await runJob("manyQueries", task, { onProgress, signal });
  });
  if (finished && run) announce(t.queriesDone(run.summary.done, run.summary.total));
}

export async function runScenario(file: File, mapName?: string): Promise<void> {
  if (file.size > MOST_SCENARIO_BYTES)
    return toast(t.scenarioTooBig(MOST_SCENARIO_BYTES / 1e6), { tone: "error" });
  const bytes = new Uint8Array(await file.arrayBuffer());
  batch(() => {
    setScenario({ kind: "scenario", name: file.name, bytes, mapName });
    chooseMode("compare");
    changeSettings({ coordinates: MOVING_AI_COORDINATES });
    openSideTab("queries");
    if (!same(rules.value, PUBLISHED_RULES)) {
      changeRules(PUBLISHED_RULES);
      toast(t.rulesSwitched);
    }
    panes.value.forEach(({ algorithm }, index) => {
      if (drawing.value.misfit(algorithm, PUBLISHED_RULES))
        updatePane(index, { algorithm: "astar" });
    });
  });
  await runQueries();
}

/** Puts a query on the board, as one undo step, and plays its search from the beginning. */
export function replay({ settings }: Run, { start, goal }: Trial): void {
  if (stale.value || !basis.value) return;
  changeRules(basis.value.rules);
  updatePane(activePane.value, { heuristic: undefined, ...settings });
  drawing.value.begin();
  drawing.value.setStart(start);
  while (maze.value.goals.length > 1) drawing.value.removeGoal(1);
  drawing.value.setGoal(0, goal);
  drawing.value.end();
  playFrom(0);
}

export function csvFile(): { name: string; text: string } {
  const source = basis.value?.source;
  const stem =
    source?.kind === "scenario"
      ? source.name.replace(/(\.map)?\.scen$/i, "")
      : `random-${source?.seed}`;
  return {
    name: `${stem}-queries.csv`,
    text: runs.value[0].header + runs.value.map((run) => run.csv).join(""),
  };
}
