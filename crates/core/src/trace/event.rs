//! What a traced run reports.

use crate::{Cell, Cost, Direction, Line};

named_enum! { "side",
    /// Which half of a bidirectional search is at work. Each has its own frontier and labels.
    #[derive(Default)]
    pub enum Side {
        /// The half that grows from the start, and the whole of any other search.
        #[default]
        Forward,
        /// The half that grows from the goal.
        Backward,
    }
}

impl Side {
    #[inline]
    pub(crate) fn other(self) -> Self {
        match self {
            Self::Forward => Self::Backward,
            Self::Backward => Self::Forward,
        }
    }

    /// This side's half of a search, and the other's.
    #[inline]
    pub(crate) fn this_and_other<T>(self, halves: &mut [T; 2]) -> (&mut T, &mut T) {
        match (self, halves) {
            (Self::Forward, [this, other]) | (Self::Backward, [other, this]) => (this, other),
        }
    }
}

/// An entry's priority in a [heap](crate::Frontier::Heap): least first, and among equals as
/// [`Ties`](crate::Ties) says.
pub type Rank = [u64; 2];

named_enum! { "mark",
    /// What has become of a cell, beyond being on the frontier or expanded.
    pub enum Mark {
        /// The search retreated from the cell. Its label stays.
        Abandoned,
        /// The search retreated from the cell and wiped its label, so it can be entered again.
        Unmarked,
        /// The cell is ruled out as part of a dead end.
        Filled,
    }
}

/// One thing that a step did. A step opens with a [`Event::Line`], and each `Line` is followed by
/// the effects of that line.
///
/// Where a state is more than a cell, these cells are numbered through the run's
/// [`Layers`](crate::Layers).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each variant's text covers its fields")]
pub enum Event {
    /// A line of pseudocode runs with `cell` in hand, looking `toward` a neighbour if it says so.
    Line {
        line: Line,
        cell: Cell,
        toward: Option<Direction>,
    },
    /// A cell joins this side's frontier. Stacks and queues have rank 0. Only a search that marks
    /// [on pop](crate::MarkOn::Pop) pushes a cell that is waiting already.
    Push { cell: Cell, side: Side, rank: Rank },
    /// A cell on the frontier gets a new rank, and becomes the newest entry.
    Requeue { cell: Cell, side: Side, rank: Rank },
    /// The first entry of this side's frontier leaves it.
    Pop { cell: Cell, side: Side },
    /// An entry leaves the frontier out of turn.
    Remove { cell: Cell, side: Side },
    /// A cell is visited: its neighbours are about to be looked at.
    Expand { cell: Cell, side: Side },
    /// A cell gets its cost so far (g), the estimate of the rest (h) and its parent.
    Label {
        cell: Cell,
        side: Side,
        cost: Cost,
        estimate: Option<Cost>,
        parent: Option<Cell>,
    },
    /// A cell gets the whole number that a textbook's program writes in its array, and its parent.
    Number {
        cell: Cell,
        side: Side,
        number: i32,
        parent: Option<Cell>,
    },
    /// The top of the stack records `direction` as the last one tried from it: its `di`.
    Tried { cell: Cell, direction: Direction },
    /// A cell changes state.
    Mark { cell: Cell, mark: Mark },
    /// The `length` cells after `from` in a direction are looked at without being queued.
    Scan {
        from: Cell,
        direction: Direction,
        length: u32,
    },
    /// As a scan, from a cell of a sweep that has nothing to show for it. A run at full speed
    /// remembers such cells and skips them, so no run counts these.
    Glance {
        from: Cell,
        direction: Direction,
        length: u32,
    },
    /// A line of sight between two cells is tested, which looks at `length` cells.
    Sight { from: Cell, to: Cell, length: u32 },
    /// The stack, bottom first, is a path to a goal; `better` if it is the best so far.
    Solution { better: bool },
    /// A generator changes a cell's weight.
    Terrain { cell: Cell, weight: u8 },
}
