import {
  type MazeData,
  type Point,
  type SolveOptions,
  type TraceTable,
  traceTable,
} from "mazewright/manual";

export function trace(input: {
  maze: MazeData;
  start: Point;
  options: SolveOptions;
  rows: number;
}): TraceTable {
  return traceTable(input.maze, input.start, input.options, input.rows);
}
