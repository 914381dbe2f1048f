//! A row of the catalogue, and the words that it is written in.

use crate::request::query::Query;
use crate::search::Blueprint;
use crate::{Algorithm, Grid, Line, Rule};

/// Lines indented by spaces, each with its meaning. Those with `None` are structure only.
pub type Pseudocode = &'static [(Option<Line>, &'static str)];

/// All that the page, the command line and the tests know about an algorithm.
#[expect(clippy::struct_excessive_bools, reason = "a row of a table of facts")]
pub struct Entry {
    /// Its lines under the default options. See also [`Algorithm::pseudocode`].
    pub pseudocode: Pseudocode,
    /// If it reads [`Options::mark`](crate::Options::mark), its lines when that is [`Pop`](crate::MarkOn::Pop).
    pub marking_on_pop: Option<Pseudocode>,
    /// The kind of its frontier.
    pub frontier: Frontier,
    /// Whether its stack is the path from the start to the cell in hand.
    pub walks: bool,
    /// What a program of it keeps in its array.
    pub array: Array,
    /// What it says of a path that it finds.
    pub promise: Promise,
    /// What it does about weights.
    pub weights: Weights,
    /// Whether it relies on the plain square grid, and so runs on no other space.
    pub about_grids: bool,
    /// Whether it runs with eight moves.
    pub diagonals: bool,
    /// Whether it reads [`Options::heuristic`](crate::Options::heuristic) and its weight.
    pub heuristic: bool,
    /// Whether it reads [`Options::order`](crate::Options::order).
    pub order: bool,
    /// Whether it reads [`Options::ties`](crate::Options::ties).
    pub ties: bool,
    /// Whether it reads [`Options::hand`](crate::Options::hand).
    pub hand: bool,
    /// Whether a first course teaches it with the maze problem.
    pub textbook: bool,
    /// Whether it goes on after a path, and counts them all.
    pub counts_paths: bool,
    /// Whether it looks along lines of cells without queueing them.
    pub scans: bool,
    /// Whether it fills in cells that no path can use.
    pub fills: bool,
    /// Whether it ranks cells by their estimate alone, with no regard for the cost so far.
    pub greedy: bool,
    /// Whether a [`Planner`](crate::Planner) can repair its path after an edit.
    pub replans: bool,
    /// Whether it is within a few times of the quickest on every grid that it takes.
    pub quick: bool,
    /// A quicker algorithm that gives the same path under the same rules and order.
    pub same_path_as: Option<Algorithm>,
    /// What has to be built from the grid before it can run.
    pub preparation: Option<Preparation>,
    /// For a run that can explode, the steps after which it gives up by default: about a second.
    /// Under a [`Rule`] a step takes longer, and it gets a quarter of them.
    pub budget: Option<u64>,
    /// The bytes for each state in its tables, under the default options.
    pub(crate) state_bytes: u8,
    pub(crate) blueprint: fn(&Grid, &Query) -> Blueprint,
}

impl Entry {
    /// Whether it runs under a rule. If not, it refuses.
    pub fn honours(&self, rule: Rule) -> bool {
        let adds_costs = self.weights == Weights::Honoured;
        match rule {
            _ if !rule.needs_chart() => self.preparation.is_none(),
            _ if self.about_grids => false,
            Rule::TurnCost => adds_costs,
            Rule::FewestTurns => adds_costs && self.promise == Promise::Cheapest,
            // A repair is aimed at the one place where the traveller is.
            Rule::SeveralStarts => !self.replans,
            _ => true,
        }
    }

    /// What an entry says unless it says otherwise.
    pub(crate) const USUAL: Self = Self {
        pseudocode: &[],
        marking_on_pop: None,
        frontier: Frontier::Heap,
        walks: false,
        array: Array::Costs,
        promise: Promise::Cheapest,
        weights: Weights::Honoured,
        about_grids: false,
        diagonals: true,
        heuristic: false,
        order: true,
        ties: false,
        hand: false,
        textbook: false,
        counts_paths: false,
        scans: false,
        fills: false,
        greedy: false,
        replans: false,
        quick: false,
        same_path_as: None,
        preparation: None,
        budget: None,
        state_bytes: 9,
        blueprint: |_, _| unreachable!(),
    };
}

named_enum! { "array convention",
    /// What a search's program keeps for each cell.
    #[cfg_attr(feature = "typescript", tsify(rename = "ArrayConvention"))]
    pub enum Array {
        /// The maze itself: 1 for a wall, 0 for floor and -1 for a marked cell.
        Marks,
        /// The maze itself: -1 for a wall, 0 for floor, and each cell entered has its number.
        Numbers,
        /// A table beside the maze, of costs that begin as infinity.
        Costs,
    }
}

impl Array {
    /// What stands for a wall. NaN where the array has nothing to say of one.
    pub fn wall(self) -> f64 {
        match self {
            Self::Marks => 1.0,
            Self::Numbers => -1.0,
            Self::Costs => f64::NAN,
        }
    }

    /// What stands for an open cell that the search has not written on.
    pub fn unreached(self) -> f64 {
        match self {
            Self::Marks | Self::Numbers => 0.0,
            Self::Costs => f64::INFINITY,
        }
    }
}

named_enum! { "preparation",
    /// Something that is built from a grid once, and then serves many runs.
    pub enum Preparation {
        /// An [`Index`](crate::Index).
        Index,
    }
}

named_enum! { "frontier",
    /// How the cells that wait their turn are ordered.
    pub enum Frontier {
        /// Newest first.
        Stack,
        /// Oldest first.
        Queue,
        /// Least [rank](crate::Rank) first, and among equals as the tie rule says.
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
