//! Timing searches fairly: every algorithm on one query, or one algorithm on many.
//!
//! The caller supplies the [`Clock`], so the page and the command line measure alike.

mod clock;
mod contender;
mod pairs;
mod row;
mod runner;
mod scoreboard;
mod series;
mod summary;
mod timing;
mod trial;

pub use clock::Clock;
pub use pairs::{Pair, random_pairs};
pub use row::{Finding, Outcome, Row, Standings};
pub use scoreboard::Scoreboard;
pub use series::Series;
pub use summary::Summary;
pub use timing::Timing;
pub use trial::{Check, Trial, TrialStatus};
