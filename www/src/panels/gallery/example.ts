import type { GenerateOptions, MazeData, SavedProgram } from "mazewright/manual";
import type { JobWorker } from "../../engine/index.ts";
import type { Wording } from "../../i18n/messages.ts";
import {
  DEFAULT_RULES,
  defaultPane,
  OPENING_SETTINGS,
  type Rules,
  type Settings,
} from "../../state/setup.ts";

/** What its card claims is checked by `www/e2e/gallery.spec.js`. */
export interface Example {
  title: Wording;
  line: Wording;
  /** A maze, or what generates one. Starts and goals that are given replace the generator's. */
  maze: MazeData | (GenerateOptions & Partial<Pick<MazeData, "starts" | "goals">>);
  /** With two, it is a race. */
  algorithms: Parameters<typeof defaultPane>[0][];
  rules?: Partial<Rules>;
  view?: Partial<Pick<Settings, "crowd" | "heatMap">>;
  /** Its log is what it prints, for the thumbnail and for a page that has no compilers. */
  program?: SavedProgram;
  /** How far through the quickest search the thumbnail is, from 0 to 1. Left out, at the end. */
  moment?: number;
}

export async function mazeOf({ maze }: Example, worker: JobWorker): Promise<MazeData> {
  if ("weights" in maze) return maze;
  const { starts, goals, ...options } = maze;
  const { maze: made } = await worker.run("generate", { options, animated: false });
  return { ...made, starts: starts ?? made.starts, goals: goals ?? made.goals };
}

export function settingsOf({ algorithms, rules, view, program }: Example): Settings {
  return {
    ...OPENING_SETTINGS,
    ...view,
    rules: { ...DEFAULT_RULES, ...rules },
    panes: [...algorithms.map(defaultPane), ...OPENING_SETTINGS.panes.slice(algorithms.length)],
    mode: program ? "program" : algorithms.length > 1 ? "compare" : "explore",
  };
}
