// Reads a file or pasted text in a worker, and shows the maze or asks what it must.

import "./errors.ts";
import type { ParseOptions } from "mazewright/manual";
import { runJob } from "../../engine/index.ts";
import type { Opened } from "../../engine/jobs/files.ts";
import { explain } from "../../i18n/errors.ts";
import { coordinates } from "../../state/coordinates.ts";
import { maze } from "../../state/maze.ts";
import { closeDialog, showDialog } from "../../ui/Dialog.tsx";
import { toast, withdrawToast } from "../../ui/toast.tsx";
import { openScenario } from "../compare/open.ts";
import { loadCodec } from "./autosave.ts";
import { current } from "./entry.ts";
import { HowItWasRead } from "./HowItWasRead.tsx";
import { origin, showNew } from "./keeper.ts";
import { applySetup } from "./moment.ts";
import { WhatIsThis, WhichIsWall } from "./Questions.tsx";
import { t } from "./words.ts";

/** An 8192² array with its commas and spaces takes half of this. */
const MOST_BYTES = 400_000_000;
const PATIENCE_MS = 700;

interface Source {
  file: Blob;
  name: string;
  /** The revision of the maze that an earlier reading of this source put on the board. */
  shownAs?: number;
}

type Refusal =
  | { code: "ambiguous"; symbols: [string, string] }
  | { code: "unknown-symbol"; symbol: string; line: number; cell: number };

let reading = new AbortController();

export async function openFiles(files: readonly File[]): Promise<void> {
  const scenario = files.find((file) => /\.scen$/i.test(file.name));
  const [file, ...others] = files.filter((other) => other !== scenario);
  if (others.length > 0) toast(t.onlyFirst(file.name), { tone: "warning" });
  const isOpen = !file || (await open({ file, name: file.name }, {}));
  const mapName = /\.map$/i.test(current.peek().name) ? current.peek().name : undefined;
  if (scenario && isOpen) await openScenario(scenario, mapName);
}

export async function openText(text: string): Promise<void> {
  await open({ file: new Blob([text]), name: t.pasted }, {});
}

async function open(source: Source, options: ParseOptions): Promise<boolean> {
  reading.abort();
  const stop = new AbortController();
  reading = stop;
  const read = (given: ParseOptions) =>
    runJob("readFile", { file: source.file, options: given }, stop);
  const action = { label: t.cancel, run: () => stop.abort() };
  const slow = setTimeout(() => toast(t.reading(source.name), { action }), PATIENCE_MS);
  try {
    if (source.file.size > MOST_BYTES) throw { code: "too-many-bytes", most: MOST_BYTES };
    // The codec is for saving the maze, which a reload must not be able to get ahead of.
    const [opened] = await Promise.all([read(options), loadCodec()]);
    present(source, options, opened);
    return true;
  } catch (error) {
    if (!stop.signal.aborted)
      await answer(error, source, options, read).catch((failure) => refuse(source, failure));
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

/** Asks the user whatever would settle a refusal, and throws it again if nothing would. */
async function answer(
  error: unknown,
  source: Source,
  options: ParseOptions,
  read: (options: ParseOptions) => Promise<Opened>,
): Promise<void> {
  const { detail }: { detail?: Refusal } = Object(error);
  if (detail?.code === "ambiguous") {
    const choice = async (wall: string) => {
      const settled = { ...options, wall };
      const opened = await read(settled);
      return { wall, maze: opened.maze, choose: () => present(source, settled, opened) };
    };
    showDialog(<WhichIsWall choices={await Promise.all(detail.symbols.map(choice))} />);
  } else if (detail?.code === "unknown-symbol") {
    const choose = (meaning: "wall" | "open" | "start" | "goal" | "weight") => {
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

function present(source: Source, options: ParseOptions, opened: Opened): void {
  closeDialog();
  // Another reading of the same source takes the place of the last, and adds no undo step.
  const isRereading = source.shownAs === maze.peek().revision && maze.peek().canUndo;
  const name = opened.setup?.name || source.name.replace(/\.mazewright$/i, "");
  const entry = showNew(name, opened.maze, { inPlaceOfLast: isRereading });
  source.shownAs = maze.peek().revision;
  if (opened.setup) applySetup(opened.setup);
  else if (opened.reading.format === "moving-ai") coordinates.value = { axes: "x-y", base: 0 };
  const reread = (changed: ParseOptions) => open(source, { ...options, ...changed });
  const { width, height } = opened.maze;
  const facts = { width, height, reading: opened.reading, endsChosen: opened.endsChosen };
  origin.value = {
    entry,
    banner: <HowItWasRead {...facts} revision={source.shownAs} reread={reread} />,
  };
}
