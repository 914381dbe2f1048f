//! Jump point search (Harabor and Grastien, 2011 and 2014): A* that queues only the cells where a
//! cheapest path may have to turn.
//!
//! Without weights, most cheapest paths are the same moves in another order. [`pruning`] picks one
//! order: first a [`sweep`], usually diagonal, then a straight run. So the search can scan along
//! lines and put nothing on its [`frontier`] until a wall forces a turn:
//!
//! ```text
//! . . # F .     A scan runs right from P. A cell above the line is reached as cheaply by going
//! P → → J .     diagonally first, so the scan ignores it. But the wall blocks that way to F, whose
//! . . . . .     cheapest path must turn at J. F is a forced neighbour, and J a jump point.
//! ```
//!
//! With weights that holds wherever they are all alike, so a jump also ends at the edge of mud.
//!
//! A step is [best-first search's](super::best_first), with jumps in place of moves. It is apart
//! because where a state leads depends on how it was entered, which a [`Space`](crate::Space) cannot say.

mod frontier;
mod goals;
mod jump;
mod nodes;
pub(crate) mod pruning;
mod quiet;
mod sweep;

use std::ops::ControlFlow::Continue;

use self::frontier::{JumpPoints, Passing};
use self::goals::GoalAddresses;
use self::pruning::Pruning;
use self::quiet::QuietCells;
use super::{Blueprint, GridSearch, IS_COMPACT, Step, Trail, end_at_goal, end_with_no_path};
use crate::grid::bits::BitGrid;
use crate::index::Prepared;
use crate::request::query::Query;
use crate::trace::observer::Observer;
use crate::{Cell, Direction, Entry, Error, Grid, Line, Side};

pub(crate) const JPS: Entry = Entry {
    pseudocode: &[
        (Some(Line::Start), "g[start] ← 0; push start"),
        (None, "while the heap is not empty"),
        (Some(Line::TakeBest), "  cell ← pop least g + h; settle it"),
        (Some(Line::Goal), "  if cell is goal: return path"),
        (None, "  scan each way not pruned, branching"),
        (Some(Line::ScanFruitless), "    at a wall: nothing to push"),
        (None, "    at a jump point or goal"),
        (
            Some(Line::JumpNoCheaper),
            "      if no cheaper than its g: skip",
        ),
        (Some(Line::Jump), "      record its g; push it"),
        (Some(Line::PutOff), "    far off course: push; go on later"),
        (Some(Line::Exhausted), "return no path"),
    ],
    order: false,
    scans: true,
    quick: true,
    blueprint: |grid, _| {
        if grid.is_weighted() || IS_COMPACT {
            Blueprint::of::<Jps<true>>()
        } else {
            Blueprint::of::<Jps<false>>()
        }
    },
    about_grids: true,
    ..Entry::USUAL
};

/// What every part of a step reads.
#[derive(Clone, Copy)]
struct Ground<'a> {
    grid: &'a Grid,
    query: &'a Query,
    pruning: &'static Pruning,
    bits: &'a BitGrid,
}

impl<'a> Ground<'a> {
    #[inline(always)]
    fn new(grid: &'a Grid, query: &'a Query) -> Self {
        let pruning = Pruning::of(query.options.rules);
        Self {
            grid,
            query,
            pruning,
            bits: grid.scan_bits(pruning.cuts_corners),
        }
    }

    /// The turns that differing weights around a cell make worth trying.
    #[inline(always)]
    fn turns_for_weights(self, from: Passing, entered: Direction) -> u8 {
        let plane = self.bits.plane(Direction::Right);
        if !plane.is_uneven(plane.address(from.point)) {
            return 0;
        }
        let own = self.grid.weight_of(from.cell);
        let beside = |direction| self.weight_beside(from, direction);
        (self.pruning).for_weights(entered, own, beside, self.query.tries.diagonal)
    }

    #[inline(always)]
    fn weight_beside(self, from: Passing, direction: Direction) -> u8 {
        (self.grid).weight_of(self.grid.neighbour(from.cell, direction))
    }
}

#[derive(Clone, Default)]
struct Jps<const WEIGHTED: bool> {
    jump_points: JumpPoints,
    goals: GoalAddresses,
    quiet: QuietCells,
}

impl<const WEIGHTED: bool> GridSearch for Jps<WEIGHTED> {
    fn get_ready(&mut self, grid: &Grid, query: &Query, _: &Prepared) -> Result<(), Error> {
        grid.make_scan_bits(query.options.rules.cuts_corners())
    }

    fn begin(&mut self, grid: &Grid, query: &Query, observer: &mut impl Observer) {
        self.goals.reset(grid, query);
        let ground = Ground::new(grid, query);
        self.quiet.fit(ground);
        self.jump_points.reset(ground, observer);
    }

    #[inline]
    fn step(&mut self, grid: &Grid, query: &Query, observer: &mut impl Observer) -> Step {
        let Some((from, node)) = self.jump_points.take_best() else {
            return end_with_no_path(query.start.0, observer);
        };
        observer.line(Line::TakeBest, from.cell);
        observer.take(from.cell, Side::Forward);
        if query.is_goal(from.cell) {
            return end_at_goal(from.cell.0, observer);
        }

        let ground = Ground::new(grid, query);
        let pruning = ground.pruning;
        let mut ways = query.legal_among(node.open_neighbours);
        if from.cell != query.start {
            let mut onward = pruning.onward(node.entered, node.open_neighbours);
            if WEIGHTED {
                onward |= ground.turns_for_weights(from, node.entered);
            }
            ways &= onward;
        }
        let toward = |direction| Passing {
            weight: if WEIGHTED {
                ground.weight_beside(from, direction).into()
            } else {
                1
            },
            ..from
        };
        for direction in Direction::each_in(ways & !pruning.sweeps) {
            self.jump_straight(ground, toward(direction), direction, observer);
        }
        for direction in Direction::each_in(ways & pruning.sweeps) {
            self.jump_sweeping(ground, toward(direction), direction, observer);
        }
        Continue(())
    }

    fn path(&self, _: &Grid, _: &Query, goal: Cell) -> Trail {
        Trail::Runs(self.jump_points.nodes.path_to(goal))
    }

    fn memory(&self) -> usize {
        self.jump_points.memory() + self.quiet.memory()
    }
}
