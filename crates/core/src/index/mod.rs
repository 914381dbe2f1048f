//! Tables that are built once, and make each later query on a grid quicker.
//!
//! A plain grid that does not change gets a [graph] of its corners, which answers in microseconds.
//! With weights or gates it gets [landmarks], which guide jump point search or A*.

mod builder;
mod cell_set;
mod contraction;
mod graph;
mod graph_builder;
mod hierarchy;
mod hubs;
mod landmark_builder;
mod landmarks;
mod prepared;
mod sight;
mod stops;

pub use builder::{Build, IndexBuilder};
pub(crate) use graph::{CornerGraph, Node};
pub(crate) use hierarchy::{EdgeId, Piece};
pub(crate) use hubs::Spoke;
pub(crate) use landmarks::Bearing;
pub(crate) use prepared::Prepared;

use crate::{Algorithm, Error, Grid, Options, Point, Route, Rules, Solver};

/// Tables that answer many queries on one grid, each with a cheapest path.
///
/// A clone shares the tables and has working memory of its own, so each thread can have one.
///
/// ```
/// use mazewright_core::{Error, Grid, Index, Point, Rules};
///
/// let mut grid = Grid::from_weights(3, 2, &[1, 0, 1, 1, 1, 1])?;
/// let mut index = Index::build(&grid, Rules::FOUR)?;
/// let (start, goal) = (Point::new(0, 0), Point::new(2, 0));
/// assert_eq!(index.solve(&grid, start, &[goal])?.moves, 4);
///
/// grid.set(Point::new(1, 0), Grid::FLOOR)?;
/// assert_eq!(index.solve(&grid, start, &[goal]), Err(Error::StaleIndex));
/// # Ok::<(), Error>(())
/// ```
pub struct Index {
    rules: Rules,
    solver: Box<Solver>,
}

impl Index {
    /// The most wall corners that a grid may have. A 2048² maze of one-cell corridors has about 600,000.
    pub const MAX_CORNERS: u32 = 2_000_000;
    /// The most pairs of corners that may be in plain sight of each other.
    pub const MAX_EDGES: u32 = 10_000_000;
    /// The most open cells that a grid may have if it has weights or gates, which count as open.
    pub const MAX_LANDMARK_CELLS: u32 = 2048 * 2048;

    fn new(prepared: Prepared, rules: Rules) -> Self {
        Self {
            rules,
            solver: Box::new(Solver::with_prepared(prepared)),
        }
    }

    fn prepared(&self) -> &Prepared {
        &self.solver.kept.prepared
    }

    /// Builds an index in one go. See also [`IndexBuilder`].
    ///
    /// # Errors
    /// If a [`Rule`](crate::Rule) is in use, or the grid passes one of the limits above.
    pub fn build(grid: &Grid, rules: Rules) -> Result<Self, Error> {
        IndexBuilder::new(grid, rules)?.finish(grid)
    }

    /// Builds an index that outlasts edits. Each of `gates` may get any weight or a wall, and any other
    /// cell may become dearer or a wall, and change back.
    ///
    /// ```
    /// use mazewright_core::{Grid, Index, Point, Rules};
    ///
    /// let mut grid = Grid::from_weights(3, 2, &[1, 0, 1, 1, 1, 1])?;
    /// let (start, door, goal) = (Point::new(0, 0), Point::new(1, 0), Point::new(2, 0));
    /// let mut index = Index::with_gates(&grid, Rules::FOUR, &[door])?;
    /// grid.set(door, Grid::FLOOR)?;
    /// assert_eq!(index.solve(&grid, start, &[goal])?.moves, 2);
    /// # Ok::<(), mazewright_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// As [`Self::build`], or if a gate is outside the grid.
    pub fn with_gates(grid: &Grid, rules: Rules, gates: &[Point]) -> Result<Self, Error> {
        IndexBuilder::with_gates(grid, rules, gates)?.finish(grid)
    }

    /// A cheapest path from `start` to the nearest of `goals`.
    ///
    /// # Errors
    /// If an endpoint is blocked or outside, or the index no longer [fits](Self::fits).
    pub fn solve(&mut self, grid: &Grid, start: Point, goals: &[Point]) -> Result<Route, Error> {
        let options = self.options_on(grid)?;
        // Landmarks cannot tell that a goal is sealed off.
        let asks_regions = self.prepared().landmarks().is_some();
        (self.solver).answer(grid, &[start], goals, &options, asks_regions)
    }

    /// The same query as a [`Run`](crate::Run), to trace or to take a step at a time.
    ///
    /// # Errors
    /// As [`Self::solve`].
    #[cfg(not(feature = "lean"))]
    pub fn run(&self, grid: &Grid, start: Point, goals: &[Point]) -> Result<crate::Run, Error> {
        let options = self.options_on(grid)?;
        Ok(self
            .clone()
            .solver
            .begin(grid, start, goals, &options)?
            .clone())
    }

    fn options_on(&self, grid: &Grid) -> Result<Options, Error> {
        if !self.fits(grid, self.rules) {
            return Err(Error::StaleIndex);
        }
        Ok(Options::new(Algorithm::Index, self.rules))
    }

    /// Whether it was built for these rules, and for this grid as it is now or as its
    /// [gates](Self::with_gates) allow.
    pub fn fits(&self, grid: &Grid, rules: Rules) -> bool {
        self.prepared().fits(grid, rules)
    }

    /// The bytes of its tables.
    pub fn memory(&self) -> usize {
        self.prepared().memory()
    }

    /// The cells that it knows every cost to, if it has weights or gates. It then has no
    /// corners and no edges.
    pub fn landmarks(&self) -> &[Point] {
        self.prepared().landmarks().map_or(&[], |it| &it.points)
    }

    /// The number of edges of its graph, shortcuts included.
    pub fn edge_count(&self) -> u32 {
        (self.prepared().graph()).map_or(0, |graph| graph.hierarchy.edge_count())
    }

    /// The corners of the walls, which are the nodes of its graph, most important first.
    pub fn corners(&self) -> impl ExactSizeIterator<Item = Point> {
        let hierarchy = self.prepared().graph().map(|graph| &graph.hierarchy);
        let nodes = (0..hierarchy.map_or(0, hierarchy::Hierarchy::len)).rev();
        nodes.map(move |node| hierarchy.map_or(Point::default(), |it| it.point(node)))
    }

    /// The corners that a corner has in plain sight: its edges before any shortcut was added.
    ///
    /// # Errors
    /// If the point is not an open cell, or the index no longer [fits](Self::fits).
    pub fn lines_of_sight(&self, grid: &Grid, corner: Point) -> Result<Vec<Point>, Error> {
        self.options_on(grid)?;
        grid.locate_open("corner", corner)?;
        let mut seen = Vec::new();
        if let Some(graph) = self.prepared().graph() {
            (graph.lookout.sight).look_from_corner(grid, corner, &mut |point| seen.push(point));
        }
        Ok(seen)
    }
}

/// A solver that answers [`Algorithm::Index`] from this index, for as long as it fits.
impl From<Index> for Solver {
    fn from(index: Index) -> Self {
        *index.solver
    }
}

impl Clone for Index {
    fn clone(&self) -> Self {
        Self::new(self.prepared().clone(), self.rules)
    }
}
