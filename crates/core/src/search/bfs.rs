//! Breadth-first search.
//!
//! A queue hands out cells in the order that they were reached, so all cells one move away come
//! before all cells two moves away, and the first way to reach a cell has the fewest moves.

use std::collections::VecDeque;
use std::ops::ControlFlow::{Break, Continue};

use super::{Blueprint, Ending, Search, Step, path_by_parents};
use crate::cell_table::CellTable;
use crate::observer::Observer;
use crate::query::Query;
use crate::{Cell, Direction, Entry, Frontier, Grid, Line, Moves, Point, Promise, Weights};

pub(crate) const BFS: Entry = Entry {
    pseudocode: &[
        (Some(Line::Start), "enqueue start; dist[start] ← 0"),
        (None, "while the queue is not empty"),
        (Some(Line::Dequeue), "  cell ← dequeue"),
        (Some(Line::Goal), "  if cell is goal: return path"),
        (None, "  for each open neighbour next"),
        (Some(Line::Seen), "    if next has a dist: skip"),
        (
            Some(Line::Enqueue),
            "    dist[next] ← dist[cell] + 1; enqueue",
        ),
        (Some(Line::Exhausted), "return no path"),
    ],
    frontier: Frontier::Queue,
    promise: Promise::FewestMoves,
    weights: Weights::Ignored,
    diagonals: true,
    heuristic: false,
    order: true,
    budget: None,
    blueprint: |_, query| match query.options.rules.moves {
        Moves::Four => Blueprint::of::<Bfs<4>>(),
        Moves::Eight => Blueprint::of::<Bfs<8>>(),
    },
};

/// Set in the byte of each cell reached, above the direction that led to it.
const REACHED: u8 = 8;

#[derive(Clone, Default)]
pub(super) struct Bfs<const MOVES: u8> {
    /// Cells with their distances.
    queue: VecDeque<(Cell, i32)>,
    reached_by: CellTable<u8>,
}

impl<const MOVES: u8> Search for Bfs<MOVES> {
    fn begin(&mut self, grid: &Grid, query: &Query, observer: &mut impl Observer) {
        self.queue.clear();
        self.reached_by.reset(grid);
        self.queue.push_back((query.start, 0));
        self.reached_by.set(query.start, REACHED);
        observer.line(Line::Start, query.start);
        observer.push(query.start);
        observer.number(query.start, 0, None);
    }

    #[inline]
    fn step(&mut self, grid: &Grid, query: &Query, observer: &mut impl Observer) -> Step {
        let Some((cell, distance)) = self.queue.pop_front() else {
            observer.line(Line::Exhausted, query.start);
            return Break(Ending::NoPath);
        };
        observer.line(Line::Dequeue, cell);
        observer.pop(cell);
        observer.expand(cell);
        if query.is_goal(cell) {
            observer.line(Line::Goal, cell);
            return Break(Ending::Found(cell));
        }
        for next in query.moves(grid, cell) {
            if self.reached_by[next.to] != 0 {
                observer.line_toward(Line::Seen, cell, next.direction);
                continue;
            }
            self.reached_by.set(next.to, REACHED | next.direction as u8);
            self.queue.push_back((next.to, distance + 1));
            observer.line_toward(Line::Enqueue, cell, next.direction);
            observer.push(next.to);
            observer.number(next.to, distance + 1, Some(cell));
        }
        Continue(())
    }

    fn path(&self, grid: &Grid, query: &Query, goal: Cell) -> Vec<Point> {
        path_by_parents(grid, query.start, goal, |cell| {
            grid.neighbour(
                cell,
                Direction::from_index(self.reached_by[cell]).opposite(),
            )
        })
    }

    fn memory(&self) -> usize {
        self.reached_by.memory() + self.queue.capacity() * size_of::<(Cell, i32)>()
    }
}
