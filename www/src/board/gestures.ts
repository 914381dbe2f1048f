import { type ClickTaker, clickTaker } from "../state/click-taker.ts";
import { type Cell, sameCell } from "../state/coordinates.ts";
import { maze, drawing as shownDrawing } from "../state/maze.ts";
import { addGoals, brushSize, brushWeight, fillRectangle, material, tool } from "../state/tools.ts";
import { nearestInside } from "./camera.ts";

/** What a press on the board began, by pointer or by keyboard. It is one undo step. */
export interface Gesture {
  /** Whether it has a far end to choose, so that the keyboard holds it until a second press. */
  holds: boolean;
  move(cell: Cell): void;
  end(): void;
  cancel(): void;
}

/** What follows a press that has done all that it will. */
export const SPENT: Gesture = { holds: false, move() {}, end() {}, cancel() {} };

const WALL = 0;
const FLOOR = 1;

/** Starts what the current tool does at a cell. Markers within `reach` cells are picked up. */
export function press(cell: Cell, reach = 0): Gesture {
  if (clickTaker.value) return handOver(clickTaker.value, cell);
  const drawing = shownDrawing.value;
  const { start, goals } = maze.value;
  const distance = ([x, y]: Cell) => Math.hypot(x - cell[0], y - cell[1]);
  const distances = goals.map(distance);
  const nearest = Math.max(distances.indexOf(Math.min(...distances)), 0);
  const onGoal = distances[nearest] <= reach;
  const moveStart = (to: Cell) => drawing.setStart(nearestInside(to));
  const moveGoal = (index: number) => (to: Cell) => drawing.setGoal(index, nearestInside(to));

  if (tool.value === "start") return preview(cell, moveStart, false);
  if (tool.value === "goal") {
    if (!addGoals.value) return preview(cell, moveGoal(nearest), false);
    if (!onGoal) return preview(cell, moveGoal(goals.length), false);
    const removeOrMove = (to: Cell) =>
      sameCell(to, cell) && goals.length > 1 ? drawing.removeGoal(nearest) : moveGoal(nearest)(to);
    return preview(cell, removeOrMove, false);
  }
  if (start && distance(start) <= reach) return preview(cell, carry(cell, start, moveStart));
  if (onGoal) return preview(cell, carry(cell, goals[nearest], moveGoal(nearest)));

  const weight = { wall: WALL, erase: FLOOR, weight: brushWeight.value }[material.value];
  if (tool.value === "line") {
    return preview(cell, (to) => drawing.line(cell, to, weight, brushSize.value));
  }
  if (tool.value === "rectangle") {
    return preview(cell, (to) => drawing.rectangle(cell, to, weight, fillRectangle.value));
  }
  return stroke(cell, drawing.weight(cell) === weight ? FLOOR : weight);
}

/** Keeps a marker where it is until the pointer leaves the cell where it took hold. */
function carry(grip: Cell, marker: Cell, move: (to: Cell) => void) {
  return (to: Cell) => move(sameCell(to, grip) ? marker : to);
}

function stroke(first: Cell, weight: number): Gesture {
  let last = first;
  return edit(first, false, (cell) => {
    shownDrawing.value.line(last, cell, weight, brushSize.value);
    last = cell;
  });
}

/** Each move replaces what the one before drew. */
function preview(first: Cell, draw: (to: Cell) => void, holds = true): Gesture {
  return edit(first, holds, (cell) => shownDrawing.value.redraw(() => draw(cell)));
}

function edit(first: Cell, holds: boolean, move: (cell: Cell) => void): Gesture {
  const drawing = shownDrawing.value;
  // Opening another maze ends the gesture, though the pointer may still be down.
  const isLive = () => shownDrawing.peek() === drawing;
  drawing.begin();
  move(first);
  return {
    holds,
    move: (cell) => isLive() && move(cell),
    end: () => isLive() && drawing.end(),
    cancel: () => isLive() && drawing.cancel(),
  };
}

function handOver(taker: ClickTaker, cell: Cell): Gesture {
  taker.onCell(cell);
  return SPENT;
}
