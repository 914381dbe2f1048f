import type {
  CheckOptions,
  Grid,
  Marking,
  MazeData,
  Point,
  Prediction,
  SolveOptions,
} from "mazewright/manual";
import { gridOf } from "./grid-of.ts";

export function check(input: { maze: MazeData; answer: string; options: CheckOptions }): Marking {
  return gridOf(input.maze).check(input.maze.starts, input.maze.goals, input.answer, input.options);
}

let quizGrid: Grid | undefined;

/** Keeps the maze in this worker, for the guesses that follow. */
export function preparePredictions({ maze }: { maze: MazeData }): void {
  quizGrid = gridOf(maze);
}

export function predict(input: {
  starts: Point[];
  goals: Point[];
  step: number;
  line?: number | undefined;
  guess: Readonly<Point>;
  options: SolveOptions;
}): Prediction | undefined {
  const { starts, goals, step, line, guess, options } = input;
  return quizGrid?.predict(starts, goals, step, guess, options, line);
}
