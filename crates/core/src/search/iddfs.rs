//! Iterative deepening: [backtracking](super::backtrack) under a depth limit of 0, 1, 2 and so on.
//!
//! Each pass tries every path of up to that many moves, so the first to reach a goal has the fewest.
//! It keeps no more than the path in hand, and pays for that by going over the same ground again.

use std::ops::ControlFlow::Continue;

use super::backtrack::advance_or_retreat;
use super::path_stack::{MARKED, PathStack};
use super::{Blueprint, Search, Starts, Step, end_at_goal, end_with_no_path};
use crate::trace::observer::Observer;
use crate::{
    Algorithm, Array, Entry, Event, Frontier, Line, Options, Promise, Space, State, Weights,
};

pub(crate) const IDDFS: Entry = Entry {
    pseudocode: &[
        (Some(Line::Start), "limit ← 0; push start; mark it"),
        (None, "loop"),
        (Some(Line::Top), "  (cell, di) ← top of stack"),
        (Some(Line::Goal), "  if cell is goal: return stack"),
        (Some(Line::AtLimit), "  if depth = limit: cut off"),
        (None, "  else for each direction after di"),
        (Some(Line::Wall), "    if next is a wall: skip"),
        (Some(Line::OnPath), "    if next is marked: skip"),
        (
            Some(Line::Advance),
            "    save di; push next; mark it; break",
        ),
        (Some(Line::Unmark), "  if none was pushed: pop; unmark"),
        (None, "  if the stack is empty"),
        (Some(Line::Exhausted), "    if none cut off: return no path"),
        (Some(Line::Deepen), "    limit ← limit + 1; push start"),
    ],
    frontier: Frontier::Stack,
    walks: true,
    array: Array::Marks,
    promise: Promise::FewestMoves,
    weights: Weights::Ignored,
    textbook: true,
    same_path_as: Some(Algorithm::Bfs),
    budget: Some(80_000_000),
    blueprint: Blueprint::counting_moves::<Iddfs>,
    ..Entry::USUAL
};

#[derive(Clone, Default)]
pub(crate) struct Iddfs {
    stack: PathStack,
    starts: Starts,
    /// The most moves in a path of this pass.
    limit: usize,
    /// Whether the limit has stopped this pass anywhere.
    was_cut_off: bool,
}

impl Iddfs {
    fn begin_pass(&mut self, space: &impl Space, limit: usize, observer: &mut impl Observer) {
        (self.limit, self.was_cut_off) = (limit, false);
        let start = self.starts.first(space);
        self.set_out(start, observer);
    }

    fn set_out(&mut self, start: State, observer: &mut impl Observer) {
        self.stack.enter(start, observer);
        observer.number(start, MARKED, None);
    }
}

impl Search for Iddfs {
    fn begin(&mut self, space: &impl Space, _: &Options, observer: &mut impl Observer) {
        self.stack.reset(space);
        observer.line(Line::Start, space.start());
        self.begin_pass(space, 0, observer);
    }

    #[inline(always)]
    fn step(&mut self, space: &impl Space, observer: &mut impl Observer) -> Step {
        let [below @ .., top] = &self.stack.frames[..] else {
            if let Some(start) = self.starts.next(space) {
                observer.line(Line::Start, start);
                self.set_out(start, observer);
                return Continue(());
            }
            if !self.was_cut_off {
                return end_with_no_path(space.start(), observer);
            }
            observer.line(Line::Deepen, space.start());
            self.begin_pass(space, self.limit + 1, observer);
            return Continue(());
        };
        let here = top.state;
        observer.line(Line::Top, here);
        if space.is_goal(here) {
            let ending = end_at_goal(here, observer);
            observer.emit(Event::Solution { better: true });
            return ending;
        }

        if below.len() == self.limit {
            observer.line(Line::AtLimit, here);
            self.was_cut_off = true;
            self.stack.retreat(here, observer);
            return Continue(());
        }
        advance_or_retreat(&mut self.stack, space, observer);
        Continue(())
    }

    fn path(&self, _: &impl Space, _: State) -> Vec<State> {
        self.stack.path()
    }

    fn memory(&self) -> usize {
        self.stack.memory()
    }
}
