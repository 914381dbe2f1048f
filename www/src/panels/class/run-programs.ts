import type { Handed, ProgramRun } from "mazewright/manual";
import { runJob } from "../../engine/index.ts";
import { language as pageLanguage } from "../../i18n/language.ts";
import { type Progress, type Refusal, Runner } from "../../runner/index.ts";
import { Refused } from "../../runner/types.ts";
import type { KeptSet } from "../../state/keeping/class-shelf.ts";
import { wordRefusal } from "../program/obstacle-words.ts";
import { filesOpenedBy, languageOfFile, readsData } from "../program/recognise.ts";
import { isSameAnswer } from "./handing-in.ts";
import { t } from "./messages.ts";
import { changeAnswers } from "./sets.ts";

export interface StudentProgram {
  /** Of its student in the set. */
  place: number;
  answer: Handed;
  text: string;
  run?: ProgramRun | undefined;
}

interface Options {
  /** An input in the form that the programs read; blank for the mazes as they are handed out. */
  sample: string;
  signal: AbortSignal;
  onProgress(words: string): void;
}

/** These are no fault of any one program, and would stop the rest too. */
const STOPS_ALL: Refusal["code"][] = ["no-compilers", "old-browser", "not-loaded"];
const RUNNABLE = /\.(c|cc|cpp|cxx|py)$/i;

const runner = new Runner();

async function runOne(
  set: KeptSet,
  { place, answer, text: source }: StudentProgram,
  { sample, signal }: Options,
  onProgress: (progress: Progress) => void,
): Promise<ProgramRun> {
  const language = RUNNABLE.test(answer.file) && languageOfFile(answer.file, source);
  if (!language || language === "other") return { kind: "failed", cause: t.cannotRun };
  const program = { source, language, readsData: readsData(source), files: filesOpenedBy(source) };
  const ready = await runJob("readyProgram", { set: set.file, place, program, sample }, { signal });
  // One student's program must leave nothing behind for the next one's.
  runner.restartInterpreter();
  const result = await runner.run(ready.posed, { language, signal, onProgress });
  if ("refusal" in result) {
    const { refusal } = result;
    if (STOPS_ALL.includes(refusal.code)) throw new Refused(refusal);
    const causes = { "no-main": t.noMain, exceptions: t.throws } as Record<string, string>;
    return { kind: "failed", cause: causes[refusal.code] ?? wordRefusal(refusal) };
  }
  const { output, ending } = result.execution;
  return runJob("endProgram", [{ output, ending }, ready.isCertain, pageLanguage.peek()], {
    signal,
  });
}

/** Each result is kept as it comes. Resolves to why none can run here, if that is so. */
export async function runPrograms(
  set: KeptSet,
  programs: readonly StudentProgram[],
  options: Options,
): Promise<string | undefined> {
  for (const [done, program] of programs.entries()) {
    const tell = (progress?: Progress) =>
      options.onProgress(
        progress?.stage === "fetching"
          ? t.fetching(Math.round((100 * progress.loaded) / progress.total))
          : t.running(done + 1, programs.length),
      );
    tell();
    try {
      const run = await runOne(set, program, options, tell);
      const content = { kind: "program", text: program.text, run } as const;
      await changeAnswers(set, (all) =>
        all.map((other) => (isSameAnswer(other, program.answer) ? { ...other, content } : other)),
      );
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      return error.refusal.code === "not-loaded" ? wordRefusal(error.refusal) : t.noCompilers;
    }
  }
  return undefined;
}
