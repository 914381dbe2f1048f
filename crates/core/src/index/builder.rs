//! Builds an index a slice at a time.

use std::sync::Arc;

use super::graph_builder::GraphBuilder;
use super::landmark_builder::LandmarkBuilder;
use super::prepared::Tables;
use super::{Index, Prepared};
use crate::{Algorithm, Error, Grid, Point, Rules};

/// An [`Index`] in the making, for callers that show progress or must stay responsive.
///
/// ```
/// use mazewright_core::{Build, Grid, IndexBuilder, Rules};
///
/// let grid = Grid::new(100, 100)?;
/// let mut builder = IndexBuilder::new(&grid, Rules::FOUR)?;
/// let index = loop {
///     match builder.advance(&grid, 50)? {
///         Build::Done(index) => break index,
///         Build::Going(rest) => builder = rest,
///     }
///     println!("{:.0}%", 100.0 * builder.progress());
/// };
/// assert!(index.fits(&grid, Rules::FOUR));
/// # Ok::<(), mazewright_core::Error>(())
/// ```
pub struct IndexBuilder {
    revision: u64,
    rules: Rules,
    work: Work,
}

enum Work {
    Graph(Box<GraphBuilder>),
    Landmarks(Box<LandmarkBuilder>),
}

/// What a slice of a build leaves.
pub enum Build {
    /// There is more to do.
    Going(IndexBuilder),
    /// The index is ready.
    Done(Index),
}

impl IndexBuilder {
    /// A build of [`Index::build`] that has taken no step yet.
    ///
    /// # Errors
    /// If a [`Rule`](crate::Rule) is in use, or the grid has weights and passes [`Index::MAX_LANDMARK_CELLS`].
    pub fn new(grid: &Grid, rules: Rules) -> Result<Self, Error> {
        Self::begin(grid, rules, None)
    }

    /// The same for [`Index::with_gates`].
    ///
    /// # Errors
    /// As that.
    pub fn with_gates(grid: &Grid, rules: Rules, gates: &[Point]) -> Result<Self, Error> {
        Self::begin(grid, rules, Some(gates))
    }

    fn begin(grid: &Grid, rules: Rules, gates: Option<&[Point]>) -> Result<Self, Error> {
        Algorithm::Index.check_fit(grid, rules, 1)?;
        let work = if gates.is_some() || grid.is_weighted() {
            Work::Landmarks(Box::new(LandmarkBuilder::new(grid, rules, gates)?))
        } else {
            Work::Graph(Box::new(GraphBuilder::new(grid, rules)))
        };
        Ok(Self {
            revision: grid.revision(),
            rules,
            work,
        })
    }

    /// Takes up to `fuel` steps, each on one row, one corner or a thousand cells. Most take microseconds.
    ///
    /// # Errors
    /// If the grid has changed, or passes [`Index::MAX_CORNERS`] or [`Index::MAX_EDGES`].
    pub fn advance(mut self, grid: &Grid, fuel: u64) -> Result<Build, Error> {
        if grid.revision() != self.revision {
            return Err(Error::StaleIndex);
        }
        for _ in 0..fuel {
            let goes_on = match &mut self.work {
                Work::Graph(work) => work.step(grid)?,
                Work::Landmarks(work) => work.step(grid)?,
            };
            if !goes_on {
                let tables = match self.work {
                    Work::Graph(work) => Tables::Graph(Arc::new(work.finish())),
                    Work::Landmarks(work) => Tables::Landmarks(Arc::new(work.finish())),
                };
                let prepared = Prepared::new(tables, self.rules, self.revision);
                return Ok(Build::Done(Index::new(prepared, self.rules)));
            }
        }
        Ok(Build::Going(self))
    }

    pub(super) fn finish(mut self, grid: &Grid) -> Result<Index, Error> {
        loop {
            match self.advance(grid, u64::MAX)? {
                Build::Going(rest) => self = rest,
                Build::Done(index) => return Ok(index),
            }
        }
    }

    /// A guess at the share of the work that is done, which rises from 0 to 1.
    pub fn progress(&self) -> f64 {
        match &self.work {
            Work::Graph(work) => work.progress(),
            Work::Landmarks(work) => work.progress(),
        }
    }
}
