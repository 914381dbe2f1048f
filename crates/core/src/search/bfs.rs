//! Breadth-first search.
//!
//! A queue hands out cells in the order that they were reached, so all cells one move away come
//! before all cells two moves away, and the first way to reach a cell has the fewest moves. Marking a cell
//! notes its parent, and the parents lead back from the goal.
//!
//! The same loop [on a stack](super::stack_dfs) is a depth-first search. Either can also
//! [mark a cell as it leaves](super::mark_on_pop), where this marks it as it joins.

use std::ops::ControlFlow::Continue;

use super::mark_on_pop::MarkOnPop;
use super::{Blueprint, IS_LEAN, OnGrid, Search, Step, end_at_goal, end_with_no_path};
use crate::Side::Forward;
use crate::queue::{Discipline, Fifo};
use crate::table::Marks;
use crate::trace::observer::Observer;
use crate::{Entry, Frontier, Line, MarkOn, Options, Promise, Space, State, Weights};

pub(crate) const BFS: Entry = Entry {
    pseudocode: &[
        (Some(Line::Start), "mark start; enqueue (start, 0)"),
        (None, "while the queue is not empty"),
        (Some(Line::Dequeue), "  (cell, n) ← dequeue"),
        (Some(Line::Goal), "  if cell is goal: return path"),
        (None, "  for each open neighbour next"),
        (Some(Line::Seen), "    if next is marked: skip"),
        (Some(Line::Enqueue), "    mark next; enqueue (next, n + 1)"),
        (Some(Line::Exhausted), "return no path"),
    ],
    marking_on_pop: Some(&[
        (Some(Line::Start), "enqueue (start, 0)"),
        (None, "while the queue is not empty"),
        (Some(Line::Dequeue), "  (cell, n) ← dequeue"),
        (Some(Line::AlreadyMarked), "  if cell is marked: skip"),
        (Some(Line::MarkTaken), "  mark cell"),
        (Some(Line::Goal), "  if cell is goal: return path"),
        (None, "  for each open neighbour next"),
        (Some(Line::Seen), "    if next is marked: skip"),
        (Some(Line::AddUnmarked), "    enqueue (next, n + 1)"),
        (Some(Line::Exhausted), "return no path"),
    ]),
    frontier: Frontier::Queue,
    promise: Promise::FewestMoves,
    weights: Weights::Ignored,
    quick: true,
    state_bytes: 1,
    blueprint: |grid, query| match query.options.mark {
        MarkOn::Pop if !IS_LEAN => Blueprint::of::<OnGrid<MarkOnPop<false>, 8, false>>(),
        _ => Blueprint::counting_moves::<MarkOnPush<Fifo>>(grid, query),
    },
    ..Entry::USUAL
};

#[derive(Clone, Default)]
pub(crate) struct MarkOnPush<D> {
    waiting: D,
    marks: Marks,
}

impl<D: Discipline> Search for MarkOnPush<D> {
    fn begin(&mut self, space: &impl Space, _: &Options, observer: &mut impl Observer) {
        self.waiting.clear();
        self.marks.reset(space, space.starts());
        observer.line(Line::Start, space.start());
        for start in space.starts() {
            self.marks.mark_root(space, Forward, start);
            self.waiting.add_root(start);
            observer.reach_if(true, Forward, start, 0, None);
        }
    }

    #[inline(always)]
    fn step(&mut self, space: &impl Space, observer: &mut impl Observer) -> Step {
        let Some((here, moves)) = self.waiting.take() else {
            return end_with_no_path(space.start(), observer);
        };
        observer.line(D::TAKE, here);
        observer.take(here, Forward);
        if space.is_goal(here) {
            return end_at_goal(here, observer);
        }

        // Whether a neighbour is new is a toss-up, and an `if` here would double the time on many
        // maps. So the answer is handed on, and each of these does nothing unless it is true.
        for next in self.marks.moves_to_try(space, Forward, here, moves) {
            let is_new = self.marks.mark_if_free(space, Forward, next, here);
            self.waiting.add_if(is_new, space, next.to, moves + 1);
            observer.line_toward(
                if is_new { D::ADD } else { Line::Seen },
                here,
                next.direction,
            );
            observer.reach_if(is_new, Forward, next.to, moves + 1, Some(here));
        }
        Continue(())
    }

    fn path(&self, space: &impl Space, goal: State) -> Vec<State> {
        self.marks.path(space, Forward, goal)
    }

    fn memory(&self) -> usize {
        self.marks.memory() + self.waiting.memory()
    }
}
