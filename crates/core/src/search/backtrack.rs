//! The textbook's backtracking on a stack, and its variant that counts every path.
//!
//! The stack is the path. A cell is marked while it is on the stack and unmarked when it is popped,
//! so the search can come back to it by another way. That lets it try every path, and makes it
//! exponential where there is room to wander.

use std::ops::ControlFlow::{Break, Continue};

use super::path_stack::{MARKED, PathStack};
use super::{Blueprint, Ending, Search, Starts, Step, end_with_no_path};
use crate::trace::observer::Observer;
use crate::{
    Algorithm, Array, Entry, Event, Frontier, Line, Options, Promise, Space, State, Weights,
};

pub(crate) const BACKTRACK: Entry = Entry {
    pseudocode: &[
        (Some(Line::Start), "push start; mark it"),
        (None, "while the stack is not empty"),
        (Some(Line::Top), "  (cell, di) ← top of stack"),
        (Some(Line::Goal), "  if cell is goal: return stack"),
        (None, "  for each direction after di"),
        (Some(Line::Wall), "    if next is a wall: skip"),
        (Some(Line::OnPath), "    if next is marked: skip"),
        (
            Some(Line::Advance),
            "    save di; push next; mark it; break",
        ),
        (Some(Line::Unmark), "  if none was pushed: pop; unmark"),
        (Some(Line::Exhausted), "return no path"),
    ],
    frontier: Frontier::Stack,
    walks: true,
    array: Array::Marks,
    promise: Promise::SomePath,
    weights: Weights::Ignored,
    textbook: true,
    // Unmarking changes the work, and not the first path.
    same_path_as: Some(Algorithm::Dfs),
    budget: Some(80_000_000),
    blueprint: Blueprint::counting_moves::<Backtrack<false>>,
    ..Entry::USUAL
};

pub(crate) const ALL_PATHS: Entry = Entry {
    pseudocode: &[
        (Some(Line::Start), "push start; mark it"),
        (None, "while the stack is not empty"),
        (Some(Line::Top), "  (cell, di) ← top of stack"),
        (Some(Line::CountPath), "  if cell is goal: count the path"),
        (None, "  else for each direction after di"),
        (Some(Line::Wall), "    if next is a wall: skip"),
        (Some(Line::OnPath), "    if next is marked: skip"),
        (
            Some(Line::Advance),
            "    save di; push next; mark it; break",
        ),
        (Some(Line::Unmark), "  if none was pushed: pop; unmark"),
        (Some(Line::Exhausted), "if count = 0: return no path"),
        (Some(Line::AllCounted), "return count, shortest path"),
    ],
    promise: Promise::FewestMoves,
    counts_paths: true,
    // Both give the shortest path that comes first in the direction order.
    same_path_as: Some(Algorithm::Bfs),
    blueprint: Blueprint::counting_moves::<Backtrack<true>>,
    ..BACKTRACK
};

#[derive(Clone, Default)]
pub(crate) struct Backtrack<const EVERY_PATH: bool> {
    stack: PathStack,
    starts: Starts,
    /// The first of the shortest paths met so far.
    best: Vec<State>,
    count: u64,
}

impl<const EVERY_PATH: bool> Backtrack<EVERY_PATH> {
    fn set_out(&mut self, start: State, observer: &mut impl Observer) {
        observer.line(Line::Start, start);
        self.stack.enter(start, observer);
        observer.number(start, MARKED, None);
    }

    fn record_path(&mut self, observer: &mut impl Observer) {
        let better = self.best.is_empty() || self.stack.frames.len() < self.best.len();
        if better {
            self.best = self.stack.path();
        }
        self.count += 1;
        observer.emit(Event::Solution { better });
    }
}

impl<const EVERY_PATH: bool> Search for Backtrack<EVERY_PATH> {
    fn begin(&mut self, space: &impl Space, _: &Options, observer: &mut impl Observer) {
        self.stack.reset(space);
        self.best.clear();
        self.count = 0;
        let start = self.starts.first(space);
        self.set_out(start, observer);
    }

    #[inline(always)]
    fn step(&mut self, space: &impl Space, observer: &mut impl Observer) -> Step {
        let Some(top) = self.stack.frames.last() else {
            if let Some(start) = self.starts.next(space) {
                self.set_out(start, observer);
                return Continue(());
            }
            let Some(&goal) = self.best.last() else {
                return end_with_no_path(space.start(), observer);
            };
            observer.line(Line::AllCounted, space.start());
            return Break(Ending::Found(goal));
        };
        let here = top.state;
        observer.line(Line::Top, here);

        if space.is_goal(here) {
            observer.line(
                if EVERY_PATH {
                    Line::CountPath
                } else {
                    Line::Goal
                },
                here,
            );
            self.record_path(observer);
            if !EVERY_PATH {
                return Break(Ending::Found(here));
            }
            self.stack.retreat(here, observer);
            return Continue(());
        }

        advance_or_retreat(&mut self.stack, space, observer);
        Continue(())
    }

    fn path(&self, _: &impl Space, _: State) -> Vec<State> {
        self.best.clone()
    }

    fn memory(&self) -> usize {
        self.stack.memory() + size_of_val(&self.best[..])
    }

    fn count(&self) -> Option<u64> {
        EVERY_PATH.then_some(self.count)
    }
}

/// Moves on from the top of the stack in its next direction that is free, or else pops it.
#[inline(always)]
pub(super) fn advance_or_retreat(
    stack: &mut PathStack,
    space: &impl Space,
    observer: &mut impl Observer,
) {
    let Some(top) = stack.frames.last_mut() else {
        return;
    };
    let here = top.state;
    for attempt in space.attempts(here, top.tried) {
        let Some(next) = attempt.open else {
            observer.line_toward(Line::Wall, here, attempt.direction);
            continue;
        };
        if stack.marked[next.to as usize] {
            observer.line_toward(Line::OnPath, here, next.direction);
            continue;
        }
        top.tried = attempt.tried;
        observer.line_toward(Line::Advance, here, next.direction);
        observer.tried(here, next.direction);
        stack.enter(next.to, observer);
        observer.number(next.to, MARKED, Some(here));
        return;
    }
    stack.retreat(here, observer);
}
