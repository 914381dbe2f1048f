//! What takes a query beyond the plain square grid.

use crate::{Grid, Moves, Rules, Size, Visit, Within};

named_enum! { "rule",
    /// A rule or feature that only some searches can honour.
    pub enum Rule {
        /// Six moves.
        Hexagons,
        /// A knight's moves.
        Knight,
        /// A cost for each turn.
        TurnCost,
        /// The fewest turns among the cheapest paths.
        FewestTurns,
        /// More than one start.
        SeveralStarts,
        /// A walk through all the goals.
        VisitAll,
        /// One-way cells.
        OneWay,
        /// Portals.
        Portals,
        /// Keys or doors.
        Keys,
        /// Costs that are not all whole numbers up to 255.
        Costs,
        /// A unit larger than a cell.
        Size,
        /// Stopping near a goal.
        Within,
        /// Going as close as possible.
        Closest,
    }
}

impl Rule {
    /// Those that a query with so many starts is under. With none, it is a plain one.
    #[inline]
    pub fn in_use(grid: &Grid, rules: Rules, start_count: usize) -> impl Iterator<Item = Self> {
        let features = grid.feature_table();
        let has_features = !features.is_empty();
        let each = [
            rules.moves == Moves::Six,
            rules.moves == Moves::Knight,
            !rules.turn_cost.is_free(),
            rules.fewest_turns,
            start_count > 1,
            rules.visit == Visit::All,
            has_features && features.has_one_way(),
            !features.portals().is_empty(),
            has_features && features.has_keys_or_doors(),
            grid.prices().is_some(),
            rules.size != Size::ONE,
            rules.within != Within::ZERO,
            rules.closest,
        ];
        // As a set of bits, so that a plain query is told by one test.
        let set = (each.iter().rev()).fold(0, |set, &is_in_use| set << 1 | u32::from(is_in_use));
        crate::space::members(set).map(|place| Self::ALL[place as usize])
    }

    /// Whether it changes what a move does. The others only give a search another grid or other goals.
    #[inline]
    pub(crate) fn needs_chart(self) -> bool {
        !matches!(self, Self::Size | Self::Within | Self::Closest)
    }

    /// What it is, as the object of a sentence.
    pub fn description(self) -> &'static str {
        match self {
            Self::Hexagons => "hexagons",
            Self::Knight => "a knight's moves",
            Self::TurnCost => "a turn cost",
            Self::FewestTurns => "fewest turns",
            Self::SeveralStarts => "several starts",
            Self::VisitAll => "visiting all goals",
            Self::OneWay => "one-way cells",
            Self::Portals => "portals",
            Self::Keys => "keys and doors",
            Self::Costs => "costs that are fractions or over 255",
            Self::Size => "a unit larger than a cell",
            Self::Within => "stopping near a goal",
            Self::Closest => "going as close as possible",
        }
    }
}
