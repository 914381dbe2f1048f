//! Putting starts, goals and features on a document's cells, and taking them off.

use mazewright_core::{Error, Feature, Point};

use super::version::place_marker;
use super::{Document, PointerCell, features, shapes};

impl Document {
    /// Puts a feature on each cell of a line, clearing walls and sparing markers. `None` takes
    /// features off.
    ///
    /// # Errors
    /// At the first cell that cannot take the feature, or once there are too many.
    pub fn place(
        &mut self,
        from: PointerCell,
        to: PointerCell,
        feature: Option<Feature>,
    ) -> Result<(), Error> {
        let markers = self.now.markers();
        self.change(|maze| {
            for run in shapes::line(from, to, 1) {
                for x in run.left..=run.right {
                    let cell = Point::new(x as u32, run.top as u32);
                    if maze.cells.get(cell).is_some()
                        && features::at(&maze.features, cell) != feature
                        && !markers.contains(&cell)
                    {
                        maze.settle(cell, feature)?;
                    }
                }
            }
            Ok(())
        })
    }

    /// Moves a start, or adds one if there is no start `index`. Starts on one cell become one.
    ///
    /// # Errors
    /// If `cell` is outside the maze.
    pub fn set_start(&mut self, index: usize, cell: Point) -> Result<(), Error> {
        self.change(|maze| {
            maze.settle(cell, None)?;
            place_marker(&mut maze.starts, index, cell);
            Ok(())
        })
    }

    /// Removes start `index`, if there is one.
    pub fn remove_start(&mut self, index: usize) {
        if index < self.now.starts.len() {
            self.change(|maze| maze.starts.remove(index));
        }
    }

    /// Moves a goal, or adds one if there is no goal `index`. Goals on one cell become one.
    ///
    /// # Errors
    /// If `cell` is outside the maze.
    pub fn set_goal(&mut self, index: usize, cell: Point) -> Result<(), Error> {
        self.change(|maze| {
            maze.settle(cell, None)?;
            place_marker(&mut maze.goals, index, cell);
            Ok(())
        })
    }

    /// Removes goal `index`, if there is one.
    pub fn remove_goal(&mut self, index: usize) {
        if index < self.now.goals.len() {
            self.change(|maze| maze.goals.remove(index));
        }
    }
}
