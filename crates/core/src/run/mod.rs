//! Ways to run a search, and what comes of one.

mod any_space;
mod distance_field;
mod flood;
mod planner;
mod resumable;
mod route;
mod solver;
mod wave;

pub use any_space::{SpaceRoute, solve_space};
pub use distance_field::DistanceField;
pub(crate) use flood::Flood;
pub use planner::Planner;
pub(crate) use resumable::Kept;
pub use resumable::Run;
pub use route::{Route, Status, Stop};
pub use solver::Solver;
pub(crate) use wave::{Wave, Way};
