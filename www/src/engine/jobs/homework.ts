// Class sets. Each job is given the text of its set's file.

import { strToU8, zipSync } from "fflate";
import * as wasm from "mazewright/manual";
import {
  type Handed,
  type HandedProgram,
  Homework,
  type HomeworkOptions,
  type SheetLanguage,
  type SolveOptions,
} from "mazewright/manual";

export { homeworkChoices } from "mazewright/manual";

interface Shown {
  set: string;
  /** The page's address, for links. */
  site: string;
  language: SheetLanguage;
}

export interface AnswerFile {
  path: string;
  /** The folder that was handed in whole. */
  folder?: string | undefined;
  bytes: Uint8Array;
  /** The heading above the answers, if the teacher was asked for it. */
  column?: string | undefined;
}

export const readRoster = (input: { bytes: Uint8Array; language: SheetLanguage }) =>
  wasm.readRoster(input.bytes, input.language);

export const makeSet = (input: {
  roster: string;
  options: HomeworkOptions;
  search: SolveOptions;
}) => Homework.make(input.roster, input.options, input.search).toFile();

/** The same set always has the same text, however its file was saved. */
export const readSet = (text: string) => Homework.fromFile(text).toFile();

export const extendsSet = (input: { set: string; earlier: string }) =>
  Homework.fromFile(input.set).extends(Homework.fromFile(input.earlier));

export const summariseSet = ({ set, site, language }: Shown) =>
  Homework.fromFile(set).summary(site, language);

export type Handout = "sheets" | "key" | "links" | "mazes";

export function handOut({ set, site, language, what }: Shown & { what: Handout }) {
  const homework = Homework.fromFile(set);
  if (what === "links") return homework.links(site, language);
  if (what !== "mazes") return homework[what]();
  const { sheets } = homework.summary(site, language);
  return zipSync(Object.fromEntries(sheets.map(({ mazeFile, maze }) => [mazeFile, strToU8(maze)])));
}

/** One file that cannot be read stops no other. */
export function readAnswers({ set, files }: { set: string; files: AnswerFile[] }) {
  const homework = Homework.fromFile(set);
  const failures: { at: number; detail: unknown }[] = [];
  const answers = files.flatMap(({ path, folder, bytes, column }, at) => {
    const whole = folder ? homework.pathIn(folder, path) : path;
    try {
      return homework.readFile(whole, bytes, column);
    } catch (error) {
      const { detail } = error as Partial<wasm.MazewrightError>;
      if (!detail) throw error;
      failures.push({ at, detail });
      return [];
    }
  });
  return { answers, failures };
}

export const markSet = (input: { set: string; answers: Handed[]; language: SheetLanguage }) =>
  Homework.fromFile(input.set).mark(input.answers, input.language);

/** A student's own sheet, and what their answer comes to. */
export function readSheet(input: { link: string; answer: string; language: SheetLanguage }) {
  const homework = Homework.fromLink(input.link);
  const content = { kind: "text", text: input.answer } as const;
  const { rows } = homework.mark([{ file: "", from: "", owner: 0, content }], input.language);
  return { summary: homework.summary("", input.language), mark: rows[0] };
}

export const programInput = (input: { set: string; sample: string }) =>
  Homework.fromFile(input.set).inputFor(0, input.sample);

export const readyProgram = (input: {
  set: string;
  place: number;
  program: HandedProgram;
  sample: string;
}) => Homework.fromFile(input.set).readyProgram(input.place, input.program, input.sample);

export const endProgram = (input: Parameters<typeof wasm.programRun>) => wasm.programRun(...input);
