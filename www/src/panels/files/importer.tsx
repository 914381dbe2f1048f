// Reads a file or pasted text in a worker, and shows the maze or asks what it must.

import "./errors.ts";
import type { Doubt, Meaning, ParseOptions, SavedProgram } from "mazewright/manual";
import type { Opened } from "../../engine/jobs/files.ts";
import { readFile } from "../../engine/read-file.ts";
import { explain } from "../../i18n/errors.ts";
import { openMaze } from "../../state/maze.ts";
import { showMoment } from "../../state/moment.ts";
import { inheritedSettings, openNew } from "../../state/my-mazes.ts";
import type { OpenMaze } from "../../state/open-maze.ts";
import {
  DEFAULT_RULES,
  fitted,
  fromSetup,
  MOVING_AI_COORDINATES,
  type Rules,
  type Settings,
  suitedToLargeMaze,
} from "../../state/setup.ts";
import { closeDialog, showDialog } from "../../ui/Dialog.tsx";
import { toast, withdrawToast } from "../../ui/toast.tsx";
import { isSetFile, openSetFile } from "../class/set-file.ts";
import { openScenario } from "../compare/open.ts";
import { offerToRun, offerWithoutMaze, programIn } from "../program/offer.tsx";
import { readsData } from "../program/recognise.ts";
import { isBackup, restoreBackup } from "./backup.ts";
import { HowItWasRead } from "./HowItWasRead.tsx";
import { tellOrigin } from "./origin.ts";
import { type Candidate, WhatIsThis, WhereIsFile, WhichReading } from "./Questions.tsx";
import { sortOut } from "./together.ts";
import { t } from "./words.ts";

/** An 8192² array with its commas and spaces takes half of this. */
const MOST_BYTES = 400_000_000;
const PATIENCE_MS = 700;
const LARGE_MAZE_CELLS = 40 * 40;

interface Source {
  file: Blob;
  /** Files that came with it, such as its tileset. */
  companions?: readonly File[];
  name: string;
  /** A file can be opened again, but what was pasted or typed may exist nowhere else. */
  keeping: "draft" | "kept";
  /** It is a whole program, which stays with its maze. */
  program?: SavedProgram | undefined;
  /** The maze that the last reading of this source made. */
  shownAs?: OpenMaze;
}

type Refusal =
  | { code: "no-maze" }
  | { code: "ambiguous"; doubt: Doubt; choices: ParseOptions[] }
  | { code: "missing-file"; name: string; choices: ParseOptions[] }
  | { code: "unknown-symbol"; symbol: string; line: number; cell: number };

let reading = new AbortController();

export async function openFiles(files: readonly File[]): Promise<void> {
  const scenario = files.find((file) => /\.scen$/i.test(file.name));
  const { file, companions, unused } = await sortOut(files.filter((other) => other !== scenario));
  if (unused) toast(t.onlyFirst(file.name), { tone: "warning" });
  const isOpen = !file || (await open({ file, companions, name: file.name, keeping: "draft" }, {}));
  const { name } = openMaze.peek();
  const mapName = /\.map$/i.test(name) ? name : undefined;
  if (scenario && isOpen) await openScenario(scenario, mapName);
}

export async function openText(text: string): Promise<void> {
  await open({ file: new Blob([text]), name: t.pasted, keeping: "kept" }, {});
}

/** What opens a file of the page's own that is not one maze. */
export async function openerOf(file: Blob) {
  if (await isBackup(file)) return restoreBackup;
  return (await isSetFile(file)) ? openSetFile : undefined;
}

/** Stops whatever is being read, so that it cannot ask about a maze that has been replaced. */
function beginReading(): AbortController {
  reading.abort();
  reading = new AbortController();
  return reading;
}

async function open(source: Source, options: ParseOptions): Promise<boolean> {
  const stop = beginReading();
  const action = { label: t.cancel, run: () => stop.abort() };
  const slow = setTimeout(() => toast(t.reading(source.name), { action }), PATIENCE_MS);
  try {
    const size = (source.companions ?? []).reduce((sum, { size }) => sum + size, source.file.size);
    if (size > MOST_BYTES) throw { code: "too-many-bytes", most: MOST_BYTES };
    const openWhole = await openerOf(source.file);
    if (openWhole) {
      clearTimeout(slow);
      await openWhole(source.file);
      return false;
    }
    source.program ??= await programIn(source);
    const opened = await readFile(source, options, stop);
    clearTimeout(slow);
    return await present(source, options, opened);
  } catch (error) {
    if (!stop.signal.aborted)
      await answer(error, source, options, stop).catch((failure) => refuse(source, failure));
    return false;
  } finally {
    clearTimeout(slow);
    withdrawToast(t.reading(source.name));
  }
}

function refuse(source: Source, error: unknown): void {
  if ((error as Error).name !== "AbortError")
    toast(t.refused(source.name, explain(error)), { tone: "error" });
}

/** Reads the source in each way on offer, one at a time, since each may be huge. */
async function preview(
  source: Source,
  options: ParseOptions,
  choices: ParseOptions[],
  stop: AbortController,
): Promise<Candidate[]> {
  const candidates: Candidate[] = [];
  for (const choice of choices) {
    const settled = { ...options, ...choice };
    const opened = await readFile(source, settled, stop).catch(() => undefined);
    stop.signal.throwIfAborted();
    const choose = () =>
      opened
        ? present(source, settled, opened).catch((error) => refuse(source, error))
        : open(source, settled);
    candidates.push({ choice, maze: opened?.maze, rules: opened?.rules, choose });
  }
  return candidates;
}

/** Asks the user whatever would settle a refusal, and throws it again if nothing would. */
async function answer(
  error: unknown,
  source: Source,
  options: ParseOptions,
  stop: AbortController,
): Promise<void> {
  const { detail }: { detail?: Refusal } = Object(error);
  if (source.program && detail && !source.shownAs) {
    offerWithoutMaze(source.program);
    // What the reader took for a faulty maze is most likely just code.
    const isElsewhere = detail.code !== "ambiguous" && readsData(source.program.source);
    if (isElsewhere || detail.code === "no-maze") return closeDialog();
  }
  if (detail?.code === "ambiguous") {
    const candidates = await preview(source, options, detail.choices, stop);
    showDialog(<WhichReading doubt={detail.doubt} candidates={candidates} />);
  } else if (detail?.code === "missing-file") {
    const candidates = await preview(source, options, detail.choices, stop);
    const add = (files: File[]) => {
      closeDialog();
      source.companions = [...(source.companions ?? []), ...files];
      void open(source, options);
    };
    showDialog(<WhereIsFile name={detail.name} candidates={candidates} add={add} />);
  } else if (detail?.code === "unknown-symbol") {
    const choose = (meaning: Meaning) => {
      closeDialog();
      const named =
        meaning === "weight"
          ? { weights: true }
          : { [meaning]: [options[meaning] ?? [], detail.symbol].flat() };
      void open(source, { ...options, ...named });
    };
    showDialog(<WhatIsThis {...detail} choose={choose} />);
  } else {
    throw error;
  }
}

/** The user's rules stay, but for those that a maze's notation decides or cannot go with. */
function rulesFor({ maze, rules: implied }: Opened, inherited: Rules): Rules {
  const { hex = DEFAULT_RULES.hex, visit = DEFAULT_RULES.visit } = implied;
  const hasOneWay = maze.features.some(([, { type }]) => type === "one-way");
  const misfits = inherited.moves === 6 || (inherited.moves === "knight" && hasOneWay);
  const moves = implied.moves === 6 || misfits ? implied.moves : inherited.moves;
  return fitted({ ...inherited, moves: moves ?? DEFAULT_RULES.moves, hex, visit });
}

function settingsFor(opened: Opened): Settings {
  const { maze, reading, setup } = opened;
  if (setup) return fromSetup(setup);
  const usual = inheritedSettings();
  const inherited = { ...usual, rules: rulesFor(opened, usual.rules) };
  const isLarge = maze.weights.length > LARGE_MAZE_CELLS;
  const settings = isLarge ? suitedToLargeMaze(inherited) : inherited;
  if (reading.format !== "moving-ai") return settings;
  return { ...settings, coordinates: MOVING_AI_COORDINATES };
}

/** Resolves to false if the user chose to stay with the maze on the board. */
async function present(source: Source, options: ParseOptions, opened: Opened): Promise<boolean> {
  closeDialog();
  const { maze, reading, setup, endsChosen } = opened;
  const name = setup?.name || source.name.replace(/\.mazewright$/i, "");
  // Another reading of the same source takes the place of the last.
  const program = setup ? setup.program : source.program;
  const contents = { name, maze, settings: settingsFor(opened), program };
  const shown = await openNew(contents, source.keeping, source.shownAs);
  if (!shown) return false;
  source.shownAs = shown;
  if (setup) showMoment(setup);
  // What was settled for one maze of a file need not hold for the next.
  const reread = (changed: ParseOptions) =>
    open(source, changed.case ? changed : { ...options, ...changed });
  const showOthers = () => {
    // Nor do the symbols of one layer hold for another.
    const kept = reading.layer ? { case: options.case ?? 1 } : options;
    preview(source, kept, reading.alternatives, beginReading()).then(
      (candidates) => showDialog(<WhichReading candidates={candidates} />),
      (error) => refuse(source, error),
    );
  };
  const { width, height } = maze;
  tellOrigin(
    <HowItWasRead
      place={options.case ?? 1}
      starts={maze.starts.length}
      offer={!setup && program && offerToRun(options)}
      {...{ width, height, reading, endsChosen, reread, showOthers }}
    />,
  );
  return true;
}
