//! A maze as plain bytes, and the patches that keep a copy of it current.

use mazewright_core::{Error, Grid, Maze, Point};

use super::{Cells, PlacedFeature};

/// A maze without the move tables of a [`Grid`]: cheap to edit, copy and send.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct MazeData {
    /// Cells in a row.
    pub width: u32,
    /// Rows.
    pub height: u32,
    /// Row by row; 0 is a wall.
    #[cfg_attr(feature = "serde", serde(with = "serde_bytes"))]
    #[cfg_attr(feature = "typescript", tsify(type = "Uint8Array"))]
    pub weights: Vec<u8>,
    /// Where a search may begin.
    pub starts: Vec<Point>,
    /// Where it may end.
    pub goals: Vec<Point>,
    /// One-way cells, portals, keys and doors, in reading order.
    #[cfg_attr(feature = "typescript", tsify(type = "[Point, Feature][]"))]
    pub features: Vec<PlacedFeature>,
}

/// What stands on a maze's cells.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Placements {
    /// Where a search may begin.
    pub starts: Vec<Point>,
    /// Where it may end.
    pub goals: Vec<Point>,
    /// One-way cells, portals, keys and doors.
    #[cfg_attr(feature = "typescript", tsify(type = "[Point, Feature][]"))]
    pub features: Vec<PlacedFeature>,
}

impl MazeData {
    /// The two parts that a document is made from.
    ///
    /// # Errors
    /// If its size is wrong.
    pub fn split(self) -> Result<(Cells, Placements), Error> {
        let mut cells = Cells::new(self.width, self.height)?;
        if self.weights.len() != cells.count() {
            return Err(cells.miscounted(self.weights.len()));
        }
        cells.set_rows(0, &self.weights)?;
        let placed = Placements {
            starts: self.starts,
            goals: self.goals,
            features: self.features,
        };
        Ok((cells, placed))
    }
}

fn set_features(grid: &mut Grid, features: &[PlacedFeature]) -> Result<(), Error> {
    (features.iter()).try_for_each(|&(cell, feature)| grid.set_feature(cell, Some(feature)))
}

impl From<&Maze> for MazeData {
    fn from(maze: &Maze) -> Self {
        let (width, height) = (maze.grid.width(), maze.grid.height());
        let rows: Vec<&[u8]> = maze.grid.rows().collect();
        Self {
            width,
            height,
            weights: rows.concat(),
            starts: maze.starts.clone(),
            goals: maze.goals.clone(),
            features: maze.grid.features().collect(),
        }
    }
}

impl TryFrom<MazeData> for Maze {
    type Error = Error;

    fn try_from(data: MazeData) -> Result<Self, Error> {
        let mut grid = Grid::from_weights(data.width, data.height, &data.weights)?;
        set_features(&mut grid, &data.features)?;
        Ok(Self {
            grid,
            starts: data.starts,
            goals: data.goals,
        })
    }
}

/// Some cells of a maze that kept its size, and all of its markers.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct MazePatch {
    /// For each run of changed cells, the row-major number of its first and then of its end.
    pub spans: Vec<u32>,
    /// The new weights of all `spans`, one after another.
    #[cfg_attr(feature = "serde", serde(with = "serde_bytes"))]
    #[cfg_attr(feature = "typescript", tsify(type = "Uint8Array"))]
    pub weights: Vec<u8>,
    /// The starts.
    pub starts: Vec<Point>,
    /// The goals.
    pub goals: Vec<Point>,
    /// All the features, if any has changed.
    #[cfg_attr(feature = "typescript", tsify(type = "[Point, Feature][] | undefined"))]
    pub features: Option<Vec<PlacedFeature>>,
}

impl MazePatch {
    /// Brings `maze` up to date.
    ///
    /// # Errors
    /// If the patch was made for a larger maze.
    pub fn apply(self, maze: &mut Maze) -> Result<(), Error> {
        let width = maze.grid.width();
        let spans = self.spans.as_chunks().0.iter();
        for (cell, weight) in spans.flat_map(|&[from, to]| from..to).zip(self.weights) {
            maze.grid
                .set(Point::new(cell % width, cell / width), weight)?;
        }
        if let Some(features) = self.features {
            for (cell, _) in maze.grid.features().collect::<Vec<_>>() {
                maze.grid.set_feature(cell, None)?;
            }
            set_features(&mut maze.grid, &features)?;
        }
        maze.starts = self.starts;
        maze.goals = self.goals;
        Ok(())
    }
}
