//! Queries at full speed.

use super::resumable::Kept;
use crate::index::Prepared;
use crate::table::Table;
use crate::{Algorithm, Error, Frontier, Grid, Options, Point, Route, Run, Stats, Status};

/// Answers queries on any grids, reusing its working memory from one to the next.
#[derive(Default)]
pub struct Solver {
    last: Option<Run>,
    pub(crate) kept: Kept,
    /// The cells that a range has listed.
    pub(crate) seen: Table<bool>,
    /// Of the searches that found no path. Once it adds up, the regions are found, to spare the next.
    work_in_vain: u64,
}

/// Enough to alternate between a few algorithms.
const MOST_SPARES: usize = 3;
/// Idle memory beyond this is freed, since wasm has 4 GB in all.
const MOST_SPARE_BYTES: usize = 512 << 20;
/// A search of fewer steps is over in microseconds.
const FIRST_SLICE: u64 = 256;

/// In steps, with as many more as its scans are worth.
fn work(stats: Stats) -> u64 {
    stats.steps + stats.scanned / 16
}

/// The [`work`] after which a search has taken about as long as finding the regions would.
fn patience(algorithm: Algorithm, grid: &Grid) -> u64 {
    let entry = algorithm.entry();
    let cells_a_step = match entry.frontier {
        Frontier::Queue => 1,
        _ if grid.bits().is_cluttered() => 8,
        _ if entry.scans => 64,
        _ => 16,
    };
    grid.cell_count() as u64 / cells_a_step
}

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
    /// name no algorithm, it finds the regions once searching in vain has taken as long as that would.
    /// A goal that is sealed off then takes no search.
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
        if !asks_regions || options.rules.closest {
            run.advance(grid, run.budget())?;
            return run.route(grid);
        }
        let (positions, cells) = (grid.for_size(options.rules)?, grid.cell_count() as u64);
        run.end_if_apart(positions, starts, regions);
        let mut patience = patience(run.steps_as(), positions);
        let mut slice = FIRST_SLICE;
        while !run.is_finished() && run.stats().steps < run.budget() {
            if work(run.stats()) > patience {
                // Without them it only takes longer.
                regions.obtain(positions, options.rules).ok();
                run.end_if_apart(positions, starts, regions);
                (patience, slice) = (u64::MAX, u64::MAX);
            }
            run.advance(grid, slice.min(run.budget() - run.stats().steps))?;
            slice = slice.saturating_add(slice / 2);
        }
        let route = run.route(grid)?;
        if route.status == Status::NoPath {
            self.work_in_vain += work(route.stats);
            if self.work_in_vain > cells / 64 {
                regions.obtain(positions, options.rules).ok();
                self.work_in_vain = 0;
            }
        }
        Ok(route)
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
