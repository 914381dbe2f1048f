//! Everything that a caller can get wrong.

use crate::{Algorithm, Grid, Move, Options, Point, Rule, Size};

/// A refused request. The grid is as it was before.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize),
    serde(tag = "code", rename_all = "kebab-case")
)]
#[expect(missing_docs, reason = "each message says what its variant means")]
pub enum Error {
    #[error(
        "a grid has 1 to {} cells a side, not {width}×{height}",
        Grid::MAX_SIDE
    )]
    Size { width: u32, height: u32 },
    #[error("a {width}×{height} grid needs {} cells, not {found}", width * height)]
    CellCount {
        width: u32,
        height: u32,
        found: usize,
    },
    #[error("{what} {point} is outside the {width}×{height} grid")]
    Outside {
        what: &'static str,
        point: Point,
        width: u32,
        height: u32,
    },
    #[error("{what} {point} is a wall")]
    Blocked { what: &'static str, point: Point },
    #[error("{what} {point} has no room for a unit of size {size}")]
    #[cfg_attr(feature = "serde", serde(rename = "blocked"))]
    NoRoom {
        what: &'static str,
        point: Point,
        size: u32,
    },
    #[error("{what} {point} is on a feature, where no start or goal can stand")]
    OnFeature { what: &'static str, point: Point },
    #[error("the feature at {point} is refused: {reason}")]
    Feature { point: Point, reason: &'static str },
    #[error("a grid takes at most {limit} features")]
    TooManyFeatures { limit: u32 },
    #[error("this small build leaves out {algorithm} under these options")]
    LeftOut { algorithm: Algorithm },
    #[error("a search needs at least one start")]
    NoStart,
    #[error("a search needs at least one goal")]
    NoGoal,
    #[error("unknown {what} \"{name}\"; choose from {}", known.join(", "))]
    UnknownName {
        what: &'static str,
        name: String,
        known: Vec<&'static str>,
    },
    #[error(
        "direction order \"{order}\" must have each of U, R, D and L once, or each of N, NE, E, SE, S, SW, W and NW once, between commas"
    )]
    Order { order: String },
    #[error(
        "the heuristic weight must be from 0 to {}",
        Options::MAX_HEURISTIC_WEIGHT
    )]
    HeuristicWeight,
    #[error("the cost of a diagonal must be from 1 to 2")]
    DiagonalCost,
    #[error("the cost of a turn must be from 0 to {limit}{}", if *limit < crate::TurnCost::MAX { " on a grid this large" } else { "" })]
    TurnCost { limit: u32 },
    #[error("one-way cells need 4 or 8 moves")]
    OneWayMoves,
    #[error("a unit's size must be a whole number from 1 to {}", Size::MAX)]
    UnitSize,
    #[error("a unit larger than a cell needs 4 or 8 moves")]
    SizeMoves,
    #[error("the distance to stop within must be a number from 0 up")]
    Within,
    #[error("the budget must be a number from 0 up")]
    Budget,
    #[error(
        "weight {weight} must cost from 0.01 to 1000000, or 0 for a wall; at most 255 costs can differ"
    )]
    Cost { weight: u8 },
    #[error("these costs are too far apart to add up on a grid this large")]
    CostsOverflow,
    #[error("{what} cannot honour {}", rule.description())]
    CannotTake { what: &'static str, rule: Rule },
    #[error("the path is not clear from {from} to {to}")]
    NotInSight { from: Point, to: Point },
    #[error("out of memory: this needs {megabytes} MB more")]
    OutOfMemory { megabytes: u32 },
    #[error("a walk through all goals takes at most {limit} of them, not {count}")]
    TooManyGoals { count: u32, limit: u32 },
    #[error("{algorithm} cannot honour {}", rule.description())]
    CannotHonour { algorithm: Algorithm, rule: Rule },
    #[error("a planner cannot honour {}", rule.description())]
    CannotReplan { rule: Rule },
    #[error("{what} must be from 0 to 1")]
    Share { what: &'static str },
    #[error("{algorithm} moves in 4 directions only")]
    NeedsFourMoves { algorithm: Algorithm },
    #[error("{algorithm} relies on all open cells costing the same, and this grid has weights")]
    NeedsUnweighted { algorithm: Algorithm },
    #[error("{algorithm} measures true lengths, so it cannot take another cost for a diagonal")]
    NeedsTrueDiagonal { algorithm: Algorithm },
    #[error("{algorithm} cannot start on a wall, or where the unit does not fit")]
    NeedsOpenStart { algorithm: Algorithm },
    #[error("{algorithm} is about grids, and runs on no other space")]
    NeedsGrid { algorithm: Algorithm },
    #[error("this search would have {count} states, and at most {limit} fit in memory")]
    TooManyStates { count: u64, limit: u32 },
    #[error("a space of {count} states has no state {state}")]
    NoSuchState { state: u32, count: u32 },
    #[error(
        "a move costs at most {}, and one to state {state} costs {cost}",
        Move::MAX_COST
    )]
    MoveCost { state: u32, cost: u64 },
    #[error("the grid has changed since this search began")]
    GridChanged,
    #[error("the grid has changed since this index was built; build it again")]
    StaleIndex,
    #[error("an index takes at most {limit} wall corners, and this grid has more")]
    TooManyCorners { limit: u32 },
    #[error(
        "an index takes at most {limit} lines of sight between corners, and this grid has more"
    )]
    TooManyEdges { limit: u32 },
    #[error(
        "with weights or gates an index takes at most {limit} open cells, and this grid has more"
    )]
    TooManyCells { limit: u32 },
}

impl Error {
    /// Whether it says that an endpoint is a wall, or has no room for the unit.
    pub fn is_blocked(&self) -> bool {
        matches!(self, Self::Blocked { .. } | Self::NoRoom { .. })
    }

    pub(crate) fn left_out(named: Option<Algorithm>) -> Self {
        let algorithm = named.unwrap_or(Algorithm::Astar);
        Self::LeftOut { algorithm }
    }
}
