//! Queries at full speed.

use super::resumable::Kept;
use crate::index::Prepared;
use crate::table::Table;
use crate::{Error, Grid, Options, Point, Route, Run};

/// Answers queries on any grids, reusing its working memory from one to the next.
#[derive(Default)]
pub struct Solver {
    last: Option<Run>,
    pub(crate) kept: Kept,
    /// The cells that a range has listed.
    pub(crate) seen: Table<bool>,
}

/// Enough to alternate between a few algorithms.
const MOST_SPARES: usize = 3;
/// Idle memory beyond this is freed, since wasm has 4 GB in all.
const MOST_SPARE_BYTES: usize = 512 << 20;
/// A search of fewer steps is over in microseconds.
const LEAST_PATIENCE: u64 = 64;

impl Solver {
    /// A solver that holds no memory yet.
    pub fn new() -> Self {
        Self::default()
    }

    pub(crate) fn with_prepared(prepared: Prepared) -> Self {
        let mut solver = Self::default();
        solver.kept.prepared = prepared;
        solver
    }

    /// Searches from `start`, or the best of several, for the nearest of `goals`. If the options
    /// name no algorithm, a goal that is sealed off takes little search, and none when asked for again.
    ///
    /// # Errors
    /// If an endpoint is blocked or outside, or the options do not fit the grid.
    pub fn solve(
        &mut self,
        grid: &Grid,
        start: impl AsRef<[Point]>,
        goals: &[Point],
        options: &Options,
    ) -> Result<Route, Error> {
        self.answer(
            grid,
            start.as_ref(),
            goals,
            options,
            options.algorithm.is_none(),
        )
    }

    /// Runs a search, which if it `asks_regions` ends once those show that there is no path.
    pub(crate) fn answer(
        &mut self,
        grid: &Grid,
        starts: &[Point],
        goals: &[Point],
        options: &Options,
        asks_regions: bool,
    ) -> Result<Route, Error> {
        let run = self.new_run(grid, starts, goals, options)?;
        let (run, regions) = (self.last.insert(run), &mut self.kept.regions);
        let mut fuel = run.budget();
        if asks_regions && !options.rules.closest {
            let positions = grid.for_size(options.rules)?;
            run.end_if_apart(positions, starts, regions);
            // Once the search has cost about as much as the regions would, they are found.
            let patience = (grid.cell_count() as u64 / 64).max(LEAST_PATIENCE);
            run.advance(grid, fuel.min(patience))?;
            fuel = fuel.saturating_sub(patience);
            let stats = run.stats();
            if stats.steps + stats.scanned / 16 >= patience && !run.has_found() {
                // Without them it only takes longer.
                regions.obtain(positions, options.rules).ok();
                run.end_if_apart(positions, starts, regions);
            }
        }
        run.advance(grid, fuel)?;
        run.route(grid)
    }

    /// Sets up a search in this solver's memory, for the caller to advance.
    ///
    /// # Errors
    /// As [`Self::solve`].
    pub fn begin(
        &mut self,
        grid: &Grid,
        start: impl AsRef<[Point]>,
        goals: &[Point],
        options: &Options,
    ) -> Result<&mut Run, Error> {
        let run = self.new_run(grid, start.as_ref(), goals, options)?;
        Ok(self.last.insert(run))
    }

    #[inline]
    fn new_run(
        &mut self,
        grid: &Grid,
        starts: &[Point],
        goals: &[Point],
        options: &Options,
    ) -> Result<Run, Error> {
        let query = self.last.take().map(|run| {
            let (spare, query) = run.into_spares();
            self.kept.spares.push(spare);
            query
        });
        let run = Run::recycling(&mut self.kept, query, grid, starts, goals, options)?;
        while self.kept.spares.len() > MOST_SPARES || self.spare_memory() > MOST_SPARE_BYTES {
            self.kept.spares.remove(0);
        }
        Ok(run)
    }

    /// The bytes of working memory that it keeps for the next query.
    pub fn memory(&self) -> usize {
        let built =
            self.kept.prepared.memory() + self.kept.regions.memory() + self.kept.flood.memory();
        self.spare_memory() + self.last.as_ref().map_or(0, Run::memory) + built
    }

    fn spare_memory(&self) -> usize {
        self.kept
            .spares
            .iter()
            .map(|spare| spare.engine.memory())
            .sum()
    }

    /// The latest search, to resume if it gave up.
    pub fn last_run(&mut self) -> Option<&mut Run> {
        self.last.as_mut()
    }
}
