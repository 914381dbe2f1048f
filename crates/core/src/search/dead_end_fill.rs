//! Dead-end filling: wall up each cell that has at most one way out, until none is left.
//!
//! A path that entered such a cell would have to leave the way it came, so filling never cuts the
//! start off from a goal. In a maze without loops, only the path remains. A loop has no dead end and
//! survives, so [breadth-first search](super::bfs) finishes the job on what is left.

use std::collections::VecDeque;
use std::ops::ControlFlow::Continue;

use super::bfs::Bfs;
use super::{Blueprint, Search, Step};
use crate::observer::Observer;
use crate::query::Query;
use crate::{
    Cell, Direction, Entry, Event, Frontier, Grid, Line, Mark, Point, Promise, Side, Weights,
};

pub(crate) const DEAD_END_FILL: Entry = Entry {
    pseudocode: &[
        (
            Some(Line::FindDeadEnds),
            "for each row: enqueue its dead ends",
        ),
        (None, "while the queue is not empty"),
        (Some(Line::Fill), "  cell ← dequeue; fill it"),
        (
            Some(Line::NewDeadEnd),
            "  if that makes a dead end: enqueue",
        ),
        (Some(Line::Start), "enqueue start; dist[start] ← 0"),
        (None, "while the queue is not empty"),
        (Some(Line::Dequeue), "  cell ← dequeue"),
        (Some(Line::Goal), "  if cell is goal: return path"),
        (None, "  for each unfilled neighbour next"),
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
    blueprint: |_, _| Blueprint::of::<DeadEndFill>(),
};

#[derive(Clone, Default)]
struct DeadEndFill {
    /// A copy of the grid in which filled cells are walls.
    rest: Option<Grid>,
    rows_scanned: u32,
    dead_ends: VecDeque<Cell>,
    is_filled: bool,
    bfs: Bfs<8>,
}

/// The number of moves from a cell, unless it is one that must stay whatever that number is.
#[inline]
fn ways_out(grid: &Grid, query: &Query, cell: Cell) -> Option<u32> {
    let stays = grid.weight_of(cell) == Grid::WALL || cell == query.start || query.is_goal(cell);
    (!stays).then(|| query.legal(grid, cell).count_ones())
}

impl DeadEndFill {
    fn scan_row(&mut self, grid: &Grid, query: &Query, observer: &mut impl Observer) {
        let first = grid.cell(Point::new(0, self.rows_scanned));
        self.rows_scanned += 1;
        observer.line(Line::FindDeadEnds, first);
        observer.emit(Event::Scan {
            from: first,
            direction: Direction::Right,
            length: grid.width() - 1,
        });
        for cell in (first.0..first.0 + grid.width()).map(Cell) {
            if matches!(ways_out(grid, query, cell), Some(0 | 1)) {
                self.dead_ends.push_back(cell);
                observer.push(cell);
            }
        }
    }
}

impl Search for DeadEndFill {
    fn begin(&mut self, grid: &Grid, query: &Query, observer: &mut impl Observer) {
        (self.rest, self.rows_scanned, self.is_filled) = (None, 0, false);
        self.dead_ends.clear();
        self.scan_row(grid, query, observer);
    }

    #[inline]
    fn step(&mut self, grid: &Grid, query: &Query, observer: &mut impl Observer) -> Step {
        let rest = self.rest.get_or_insert_with(|| grid.clone());
        if self.rows_scanned < grid.height() {
            self.scan_row(grid, query, observer);
        } else if self.is_filled {
            return self.bfs.step(rest, query, observer);
        } else if let Some(cell) = self.dead_ends.pop_front() {
            rest.set_cell(cell, Grid::WALL);
            observer.line(Line::Fill, cell);
            observer.take(cell, Side::Forward);
            observer.mark(cell, Mark::Filled);
            for next in query.moves(rest, cell) {
                // With none left it had only this one, and is in the queue already.
                if ways_out(rest, query, next.to) == Some(1) {
                    self.dead_ends.push_back(next.to);
                    observer.line_toward(Line::NewDeadEnd, cell, next.direction);
                    observer.push(next.to);
                }
            }
        } else {
            self.is_filled = true;
            self.bfs.begin(rest, query, observer);
        }
        Continue(())
    }

    fn path(&self, grid: &Grid, query: &Query, goal: Cell) -> Vec<Point> {
        self.bfs.path(grid, query, goal)
    }

    fn memory(&self) -> usize {
        self.rest.as_ref().map_or(0, Grid::memory)
            + self.dead_ends.capacity() * size_of::<Cell>()
            + self.bfs.memory()
    }
}
