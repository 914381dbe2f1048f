//! The searches, one a file, and the driver that runs them.

pub(crate) mod astar;
pub(crate) mod backtrack;
mod best_first;
pub(crate) mod bfs;
pub(crate) mod dijkstra;
mod driver;
pub(crate) mod greedy;

use std::ops::ControlFlow;

pub(crate) use driver::{Blueprint, Engine, Slice};

use crate::observer::Observer;
use crate::query::Query;
use crate::{Cell, Grid, Point};

/// How a search finished.
#[derive(Clone, Copy)]
pub(crate) enum Ending {
    /// There is a path to this goal.
    Found(Cell),
    NoPath,
    /// The search cannot go on, and has not shown that there is no path.
    Stuck,
}

/// The outcome of a step.
pub(crate) type Step = ControlFlow<Ending>;

/// The one body of an algorithm. A value is reused for query after query, on any grids.
pub(crate) trait Search: Clone + Default + Send + Sync + 'static {
    /// The first step: forgets the last query and puts the start on the frontier.
    fn begin(&mut self, grid: &Grid, query: &Query, observer: &mut impl Observer);

    /// Does one bounded piece of work.
    fn step(&mut self, grid: &Grid, query: &Query, observer: &mut impl Observer) -> Step;

    /// The path found to `goal`, start first, as points joined by straight or diagonal runs.
    fn path(&self, grid: &Grid, query: &Query, goal: Cell) -> Vec<Point>;

    /// The bytes in use.
    fn memory(&self) -> usize;

    /// The paths counted, for a search that counts them.
    fn count(&self) -> Option<u64> {
        None
    }
}

/// The path that `parent` leads along from `goal` back to `start`, start first.
fn path_by_parents(
    grid: &Grid,
    start: Cell,
    goal: Cell,
    parent: impl Fn(Cell) -> Cell,
) -> Vec<Point> {
    let cells = std::iter::successors(Some(goal), |&cell| (cell != start).then(|| parent(cell)));
    let mut path: Vec<Point> = cells.map(|cell| grid.point(cell)).collect();
    path.reverse();
    path
}
