// Each export is a job: a function of an input and a progress callback, which may block.

export {
  decode,
  readMaze,
  readPicture,
  readUnlessPicture,
  writeExport,
  writeFile,
  writeLink,
} from "./files.ts";
export { moveCrowd, paintRange, smoothPath, writeCode } from "./game.ts";
export { generate } from "./generate.ts";
export { heat } from "./heat.ts";
export {
  endProgram,
  extendsSet,
  handOut,
  homeworkChoices,
  makeSet,
  markSet,
  programInput,
  readAnswers,
  readRoster,
  readSet,
  readSheet,
  readyProgram,
  summariseSet,
} from "./homework.ts";
export { manyQueries, scoreboard } from "./measure.ts";
export { browsePaths, countShortest, listPaths, writePath, writeVisits } from "./paths.ts";
export { check, predict, preparePredictions } from "./practice.ts";
export {
  beginHunt,
  continueHunt,
  diagnose,
  endHunt,
  learnForm,
  readLog,
  writeInForm,
} from "./program.ts";
export { regions } from "./regions.ts";
export { trace } from "./trace.ts";
export { walk } from "./walk.ts";
