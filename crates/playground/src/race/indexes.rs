//! The indexes that panes query, built a little at a time and kept while only the markers move.

use mazewright_core::{
    Build, Error, Grid, Index, IndexBuilder, Maze, Options, Point, Preparation, Rules,
};

use crate::Region;
use crate::compact::IS_COMPACT;

/// Steps of a build in one turn: usually under a millisecond.
const FUEL: u64 = 8;
/// Indexes of earlier mazes that are kept. A marker dragged over a wall clears it for a moment,
/// and the maze is then as it was.
const MOST_SPARES: usize = 2;
/// Spares beyond this many bytes in all are freed.
const MOST_SPARE_BYTES: usize = 256 << 20;
/// More corners than this in one window are a blur.
const MOST_CORNERS_SHOWN: usize = 8000;
/// So are more lines than this.
const MOST_LINES_SHOWN: usize = 40_000;

plain_data! {
    /// An index that is ready.
    #[derive(Copy)]
    pub struct IndexSummary {
        /// The same for as long as the maze's cells are.
        pub revision: u64,
        /// The nodes of its graph.
        pub corners: u32,
        /// The edges of its graph, shortcuts included.
        pub edges: u32,
        /// What it has in place of a graph, on weighted ground.
        pub landmarks: u32,
        /// Its size.
        pub bytes: usize,
    }
}

impl IndexSummary {
    pub(super) fn new(index: &Index, grid: &Grid) -> Self {
        Self {
            revision: grid.revision(),
            corners: index.corners().len() as u32,
            edges: index.edge_count(),
            landmarks: index.landmarks().len() as u32,
            bytes: index.memory(),
        }
    }
}

/// The part of an index's graph that lies in a window.
#[derive(Default)]
pub struct IndexGraph {
    /// The corners, most important first.
    pub corners: Vec<Point>,
    /// The ends of each line of sight. It is empty unless `is_whole`.
    pub lines: Vec<[Point; 2]>,
    /// All the landmarks, in the window or not.
    pub landmarks: Vec<Point>,
    /// Whether that is all, or else only the most important corners.
    pub is_whole: bool,
}

impl IndexGraph {
    pub(super) fn new(index: &Index, grid: &Grid, region: Region) -> Result<Self, Error> {
        let Region {
            x,
            y,
            width,
            height,
            ..
        } = region.fitted(grid.width(), grid.height());
        let (across, down) = (x..x + width, y..y + height);
        let is_inside = |point: &Point| across.contains(&point.x) && down.contains(&point.y);
        let corners = index
            .corners()
            .filter(is_inside)
            .take(MOST_CORNERS_SHOWN)
            .collect();
        let mut graph = Self {
            corners,
            landmarks: index.landmarks().to_vec(),
            ..Self::default()
        };
        if graph.corners.len() == MOST_CORNERS_SHOWN {
            return Ok(graph);
        }
        let mut lines = Vec::new();
        for &from in &graph.corners {
            let seen = index.lines_of_sight(grid, from)?.into_iter();
            // A line between two of these corners is seen from both.
            let once = seen.filter(|to| !is_inside(to) || (from.y, from.x) < (to.y, to.x));
            lines.extend(once.map(|to| [from, to]));
            if lines.len() > MOST_LINES_SHOWN {
                return Ok(graph);
            }
        }
        (graph.lines, graph.is_whole) = (lines, true);
        Ok(graph)
    }
}

/// Whether an index must be built before a search with these options.
pub(crate) fn needs_index(options: &Options) -> bool {
    (options.algorithm)
        .is_some_and(|algorithm| algorithm.entry().preparation == Some(Preparation::Index))
}

/// Why a pane's algorithm cannot run, as far as that is known before anything is built for it.
pub(super) fn misfit(grid: &Grid, pane: &Options, start_count: usize) -> Option<Error> {
    (pane.algorithm?.check_fit(grid, pane.rules, start_count)).err()
}

/// How far the index for some rules has got.
pub(super) enum IndexState<'a> {
    /// From 0 to 1.
    Building(f64),
    Ready(&'a Index),
    Refused(&'a Error),
}

#[derive(Default)]
pub(super) struct Indexes {
    /// Each with the grid that it is for, most recently wanted last.
    ready: Vec<(Grid, Index)>,
    building: Vec<(Rules, IndexBuilder)>,
    refused: Vec<(Rules, Error)>,
    /// Of the grid that `building` and `refused` are about.
    revision: u64,
}

impl Indexes {
    /// Starts the builds that these panes need, and drops the others.
    pub fn follow(&mut self, maze: &mut Maze, panes: &[Options]) {
        let (grid, start_count) = (&mut maze.grid, maze.starts.len());
        let wanted: Vec<Rules> = (panes.iter())
            .filter(|pane| needs_index(pane) && misfit(grid, pane, start_count).is_none())
            .map(|pane| pane.rules)
            .collect();
        if IS_COMPACT || wanted.is_empty() {
            *self = Self::default();
            return;
        }
        // An index goes by its grid's revision, which an edit and its undoing both change.
        if grid.revision() != self.revision {
            if let Some((same, _)) = self.ready.iter().find(|(earlier, _)| earlier == grid) {
                grid.clone_from(same);
            }
            self.revision = grid.revision();
            self.building.clear();
            self.refused.clear();
        }
        self.building.retain(|(rules, _)| wanted.contains(rules));
        for &rules in &wanted {
            if self.state(grid, rules).is_none() {
                match IndexBuilder::new(grid, rules) {
                    Ok(builder) => self.building.push((rules, builder)),
                    Err(error) => self.refused.push((rules, error)),
                }
            }
        }
        self.free_spares(|index| wanted.iter().any(|&rules| index.fits(grid, rules)));
    }

    fn free_spares(&mut self, is_wanted: impl Fn(&Index) -> bool) {
        let wanted: Vec<_> = self
            .ready
            .extract_if(.., |(_, index)| is_wanted(index))
            .collect();
        let bytes = |(grid, index): &(Grid, Index)| grid.memory() + index.memory();
        while self.ready.len() > MOST_SPARES
            || self.ready.iter().map(bytes).sum::<usize>() > MOST_SPARE_BYTES
        {
            self.ready.remove(0);
        }
        self.ready.extend(wanted);
    }

    /// Gives a build a turn.
    pub fn work(&mut self, grid: &Grid) {
        let Some((rules, builder)) = self.building.pop().filter(|_| !IS_COMPACT) else {
            return;
        };
        match builder.advance(grid, FUEL) {
            Ok(Build::Going(builder)) => self.building.push((rules, builder)),
            Ok(Build::Done(index)) => self.ready.push((grid.clone(), index)),
            Err(error) => self.refused.push((rules, error)),
        }
    }

    /// The index that a pane queries, if it is one that does.
    pub fn of_pane(&self, grid: &Grid, pane: &Options) -> Option<IndexState<'_>> {
        self.state(grid, pane.rules).filter(|_| needs_index(pane))
    }

    fn state(&self, grid: &Grid, rules: Rules) -> Option<IndexState<'_>> {
        if IS_COMPACT {
            return None;
        }
        let ready = self.ready.iter().find(|(_, index)| index.fits(grid, rules));
        let building = self.building.iter().find(|entry| entry.0 == rules);
        let refused = self.refused.iter().find(|entry| entry.0 == rules);
        (ready.map(|(_, index)| IndexState::Ready(index)))
            .or(building.map(|(_, builder)| IndexState::Building(builder.progress())))
            .or(refused.map(|(_, error)| IndexState::Refused(error)))
    }
}
