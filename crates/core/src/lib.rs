//! Pathfinding and maze generation on grids, with no clock and no I/O.
//!
//! Each algorithm has one resumable body. [`Solver`] runs it at full speed;
//! [`Run`] runs it a slice at a time and can report every [`Event`] on the way.
//!
//! ```
//! use mazewright_core::{Grid, Options, Point, Solver, Status};
//!
//! let mut grid = Grid::new(3, 3)?;
//! grid.set(Point::new(1, 0), Grid::WALL)?;
//! grid.set(Point::new(1, 1), Grid::WALL)?;
//!
//! let (start, goal) = (Point::new(0, 0), Point::new(2, 0));
//! let route = Solver::new().solve(&grid, start, &[goal], &Options::default())?;
//! assert_eq!((route.status, route.moves), (Status::Found, 6));
//! # Ok::<(), mazewright_core::Error>(())
//! ```

#[macro_use]
mod named;

mod around;
mod bit_grid;
mod catalogue;
mod cell_table;
pub mod cost;
mod distance_field;
mod error;
mod event;
mod generate;
mod geometry;
mod grid;
mod heuristic;
mod index;
mod line;
mod maze;
mod observer;
mod options;
mod planner;
mod query;
mod queue;
mod route;
mod rules;
mod run;
mod search;
mod solver;

pub use catalogue::{Algorithm, Caveat, Entry, Frontier, Promise, Weights};
pub use cost::Cost;
pub use distance_field::DistanceField;
pub use error::Error;
pub use event::{Event, Mark, Rank, Side};
pub use generate::{Generation, Generator, Recipe, generate};
pub use geometry::{Axes, Direction, Point};
pub use grid::{Cell, Grid};
pub use heuristic::Heuristic;
pub use index::{Build, Index, IndexBuilder};
pub use line::Line;
pub use maze::Maze;
pub use observer::Stats;
pub use options::{Hand, Options, Order};
pub use planner::Planner;
pub use route::{Route, Status};
pub use rules::{Corners, Moves, Rules};
pub use run::Run;
pub use solver::Solver;
