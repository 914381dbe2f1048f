//! The list of algorithms, and what each one promises.

use crate::query::Query;
use crate::search::{self, Blueprint};
use crate::{Error, Grid, Heuristic, Line, Moves, Options, Order, Rules};

named_enum! { "algorithm",
    /// A way to search.
    pub enum Algorithm {
        /// Backtracking on a stack, unmarking on retreat.
        Backtrack,
        /// Recursive depth-first search.
        Dfs,
        /// Depth-first search that enters a cell again by a shorter way.
        Relabel,
        /// Backtracking that counts every path.
        AllPaths,
        /// Breadth-first search.
        Bfs,
        /// Dijkstra's algorithm.
        Dijkstra,
        /// A*.
        Astar,
        /// Greedy best-first search.
        Greedy,
        /// Breadth-first search from both ends.
        BiBfs,
        /// A* from both ends.
        BiAstar,
        /// The Bellman–Ford algorithm.
        BellmanFord,
        /// Fringe search.
        Fringe,
        /// Iterative-deepening A*.
        Ida,
        /// Jump point search.
        Jps,
        /// Theta*, for paths at any angle.
        Theta,
        /// D* Lite. A [`Planner`](crate::Planner) uses it to replan.
        DstarLite,
        /// Walking with one hand on the wall.
        WallFollower,
        /// Dead-end filling.
        DeadEndFill,
        /// A query on an [`Index`](crate::Index), which is built on first use.
        Index,
    }
}

impl Algorithm {
    /// This algorithm's row of the catalogue.
    pub fn entry(self) -> &'static Entry {
        match self {
            Self::Backtrack => &search::backtrack::BACKTRACK,
            Self::Dfs => &search::dfs::DFS,
            Self::Relabel => &search::dfs::RELABEL,
            Self::AllPaths => &search::backtrack::ALL_PATHS,
            Self::Bfs => &search::bfs::BFS,
            Self::Dijkstra => &search::dijkstra::DIJKSTRA,
            Self::Astar => &search::astar::ASTAR,
            Self::Greedy => &search::greedy::GREEDY,
            Self::BiBfs => &search::bi_bfs::BI_BFS,
            Self::BiAstar => &search::bi_astar::BI_ASTAR,
            Self::BellmanFord => &search::bellman_ford::BELLMAN_FORD,
            Self::Fringe => &search::fringe::FRINGE,
            Self::Ida => &search::ida::IDA,
            Self::Jps => &search::jps::JPS,
            Self::Theta => &search::theta::THETA,
            Self::DstarLite => &search::dstar_lite::DSTAR_LITE,
            Self::WallFollower => &search::wall_follower::WALL_FOLLOWER,
            Self::DeadEndFill => &search::dead_end_fill::DEAD_END_FILL,
            Self::Index => &search::index::INDEX,
        }
    }

    /// A fast algorithm that is exact for this grid and makes use of these options.
    pub fn automatic(grid: &Grid, options: &Options) -> Self {
        if !options.has_default_heuristic() {
            return Self::Astar;
        }
        let can_jump = !grid.is_weighted() && options.order == Order::default();
        let has_diagonals = options.rules.moves == Moves::Eight;
        if can_jump && (has_diagonals || !grid.bits().is_cluttered()) {
            return Self::Jps;
        }
        // In a labyrinth an estimate says too little to pay for itself.
        let is_dense = grid.open_count() < grid.width() * grid.height() / 10 * 7;
        match (is_dense && grid.bits().is_cluttered(), grid.is_weighted()) {
            (true, true) => Self::Dijkstra,
            (true, false) if !has_diagonals => Self::Bfs,
            _ => Self::Astar,
        }
    }

    /// Checks that the algorithm can run on this grid under these rules.
    ///
    /// # Errors
    /// With the reason that it cannot.
    pub fn check_fit(self, grid: &Grid, rules: Rules) -> Result<(), Error> {
        let entry = self.entry();
        if rules.moves == Moves::Eight && !entry.diagonals {
            return Err(Error::NeedsFourMoves { algorithm: self });
        }
        if entry.weights == Weights::Refused && grid.is_weighted() {
            return Err(Error::NeedsUnweighted { algorithm: self });
        }
        Ok(())
    }

    /// Why a path that it finds here may not be the cheapest, or `None` if it must be.
    pub fn caveat(self, grid: &Grid, options: &Options) -> Option<Caveat> {
        let (entry, rules) = (self.entry(), options.rules);
        let heuristic = options.heuristic.unwrap_or(Heuristic::default_for(rules));
        match entry.promise {
            Promise::SomePath => Some(Caveat::FirstPath),
            Promise::AnyAngle => Some(Caveat::AnyAngle),
            _ if entry.weights == Weights::Ignored && grid.is_weighted() => {
                Some(Caveat::IgnoresWeights)
            }
            Promise::FewestMoves if rules.moves == Moves::Eight => Some(Caveat::CountsMoves),
            _ if entry.heuristic && !heuristic.is_admissible(rules, options.heuristic_weight) => {
                Some(Caveat::Overestimates)
            }
            Promise::FewestMoves | Promise::Cheapest => None,
        }
    }
}

/// What the page, the command line and the tests need to know about an algorithm.
pub struct Entry {
    /// Its lines, indented by spaces, each with its meaning. Those with `None` are structure only.
    pub pseudocode: &'static [(Option<Line>, &'static str)],
    /// The kind of its frontier.
    pub frontier: Frontier,
    /// What it says of a path that it finds.
    pub promise: Promise,
    /// What it does about weights.
    pub weights: Weights,
    /// Whether it runs with eight moves.
    pub diagonals: bool,
    /// Whether it reads [`Options::heuristic`] and its weight.
    pub heuristic: bool,
    /// Whether it reads [`Options::order`].
    pub order: bool,
    /// For a run that can explode, the steps after which it gives up by default: about a second.
    pub budget: Option<u64>,
    pub(crate) blueprint: fn(&Grid, &Query) -> Blueprint,
}

named_enum! { "frontier",
    /// How the cells that wait their turn are ordered.
    pub enum Frontier {
        /// Newest first.
        Stack,
        /// Oldest first.
        Queue,
        /// Least [rank](crate::Rank) first, and newest among equals.
        Heap,
        /// Unsorted, with cells put at either end. Their [ranks](crate::Rank) give the order, as in a heap.
        List,
    }
}

named_enum! { "promise",
    /// What an algorithm guarantees of a path that it finds.
    // In TypeScript, `Promise` is taken.
    #[cfg_attr(feature = "typescript", tsify(rename = "Guarantee"))]
    pub enum Promise {
        /// None is cheaper.
        Cheapest,
        /// None has fewer moves.
        FewestMoves,
        /// It is legal.
        SomePath,
        /// Its straight segments, at any angle, cross no wall.
        AnyAngle,
    }
}

named_enum! { "weight handling",
    /// What an algorithm does on a grid with weights.
    pub enum Weights {
        /// It searches by cost.
        Honoured,
        /// It searches as if all weights were 1. The cost reported is still the true one.
        Ignored,
        /// It does not run.
        Refused,
    }
}

named_enum! { "caveat",
    /// Why a path is not guaranteed to be the cheapest.
    pub enum Caveat {
        /// The algorithm takes the first path that it comes upon.
        FirstPath,
        /// The grid has weights, and the algorithm ignores them.
        IgnoresWeights,
        /// The algorithm counts a diagonal move the same as a straight one.
        CountsMoves,
        /// The heuristic, with its weight, can overestimate under these rules.
        Overestimates,
        /// The path is any-angle, and near the shortest such path without a guarantee.
        AnyAngle,
    }
}
