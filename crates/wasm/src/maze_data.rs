//! Whole mazes as plain data, which is how they pass between threads.

use crate::failure::Failure;
use mazewright_core::Maze;
pub use mazewright_playground::MazeData;
use tsify::Ts;

/// Reads a maze and builds its grid.
pub fn read(maze: Ts<MazeData>) -> Result<Maze, Failure> {
    Ok(crate::from_js(maze)?.try_into()?)
}
