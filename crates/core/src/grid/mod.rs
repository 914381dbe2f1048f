//! The map: its cells, what a move costs, and which moves are legal.

mod amounts;
pub(crate) mod bits;
pub mod cost;
mod edits;
mod features;
mod geometry;
mod maze;
mod moves;
mod odometer;
mod rules;
mod scan_bits;
mod sizes;
mod weights;

pub use amounts::{DiagonalCost, Size, TurnCost, Within};
pub use features::Feature;
pub use geometry::{Axes, Direction, Point};
pub use maze::Maze;
pub use moves::{Hex, Moves};
pub(crate) use odometer::Odometer;
pub(crate) use rules::DECIMAL_PARTS;
pub use rules::{Corners, Rules, Visit};
pub use weights::{Cell, Grid};
