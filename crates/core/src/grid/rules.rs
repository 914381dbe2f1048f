//! Which moves are legal.

use crate::Direction::{Down, DownLeft, DownRight, Left, Right, Up, UpLeft, UpRight};
use crate::cost::{self, Cost, DIAGONAL, STRAIGHT};
use crate::{DiagonalCost, Direction, Hex, Moves, Point, Size, TurnCost, Within};

/// Parts of a move, a little more numerous than [`STRAIGHT`], in which three decimals and thirds are whole.
pub(crate) const DECIMAL_PARTS: Cost = STRAIGHT.next_multiple_of(6000);

named_enum! { "corner rule",
    /// What a diagonal move needs of the two cells that it passes between.
    #[derive(Default)]
    pub enum Corners {
        /// Both are open.
        #[default]
        Avoid,
        /// At least one is open.
        Cut,
        /// Both may be walls.
        Squeeze,
    }
}

named_enum! { "goal rule",
    /// How many of the goals a path must reach.
    #[derive(Default)]
    pub enum Visit {
        /// One: the nearest.
        #[default]
        Any,
        /// All of them, in any order. It ends on the last.
        All,
    }
}

/// The rules of a path. `corners` and `diagonal_cost` matter only with eight moves, and `hex` only
/// with six.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rules {
    /// Where a move can go.
    pub moves: Moves,
    /// When a diagonal may pass a wall.
    pub corners: Corners,
    /// What a diagonal costs.
    pub diagonal_cost: DiagonalCost,
    /// How the hexagons lie.
    pub hex: Hex,
    /// Added whenever a move's direction differs from the one before, whatever the angle.
    pub turn_cost: TurnCost,
    /// The direction before the first move. Without it, that move is no turn.
    pub facing: Option<Direction>,
    /// Of the cheapest paths, one with the fewest turns.
    pub fewest_turns: bool,
    /// Whether one goal will do.
    pub visit: Visit,
    /// The unit covers this many cells a side, and its position is the top left one. For 4 and 8 moves.
    pub size: Size,
    /// The path stops at the cheapest cell that is this near to a goal, which may then be a wall.
    pub within: Within,
    /// If no goal can be reached, the path leads to the nearest cell that can. A goal may then be
    /// a wall, and so may a start, which it steps off.
    pub closest: bool,
}

impl Rules {
    /// Four moves.
    pub const FOUR: Self = Self {
        moves: Moves::Four,
        corners: Corners::Avoid,
        diagonal_cost: DiagonalCost::SQRT_2,
        hex: Hex::OddR,
        turn_cost: TurnCost::FREE,
        facing: None,
        fewest_turns: false,
        visit: Visit::Any,
        size: Size::ONE,
        within: Within::ZERO,
        closest: false,
    };

    /// A knight's moves.
    pub const KNIGHT: Self = Self {
        moves: Moves::Knight,
        ..Self::FOUR
    };

    /// The four rule sets that differ in which moves between touching squares are legal.
    pub const ALL: [Self; 4] = [
        Self::FOUR,
        Self::eight(Corners::Avoid),
        Self::eight(Corners::Cut),
        Self::eight(Corners::Squeeze),
    ];

    /// Eight moves under a corner rule.
    pub const fn eight(corners: Corners) -> Self {
        Self {
            moves: Moves::Eight,
            corners,
            ..Self::FOUR
        }
    }

    /// Six moves, on hexagons that lie so.
    pub const fn hexagons(hex: Hex) -> Self {
        Self {
            moves: Moves::Six,
            hex,
            ..Self::FOUR
        }
    }

    /// The directions that a move can take, clockwise.
    pub fn directions(self) -> &'static [Direction] {
        match self.moves {
            Moves::Four => &[Up, Right, Down, Left],
            Moves::Six => self.hex.directions(),
            Moves::Eight | Moves::Knight => {
                &[Up, UpRight, Right, DownRight, Down, DownLeft, Left, UpLeft]
            }
        }
    }

    /// The cell that a move this way enters. Past the top or left edge it wraps to outside every grid.
    pub fn neighbour(self, from: Point, direction: Direction) -> Point {
        from.offset(self.delta(self.hex.is_shifted(from), direction))
    }

    /// The direction of the one move that joins two cells, if the rules have one.
    pub fn direction_between(self, from: Point, to: Point) -> Option<Direction> {
        let mut directions = self.directions().iter().copied();
        directions.find(|&direction| self.neighbour(from, direction) == to)
    }

    /// The change in `x` and in `y`. On hexagons it depends on whether the cell left is shifted.
    pub(crate) fn delta(self, is_shifted: bool, direction: Direction) -> (i32, i32) {
        match self.moves {
            Moves::Four | Moves::Eight => direction.delta(),
            Moves::Six => self.hex.delta(is_shifted, direction),
            Moves::Knight => super::moves::leap(direction),
        }
    }

    /// Whether a diagonal may pass a wall.
    #[inline]
    pub(crate) fn cuts_corners(self) -> bool {
        self.moves == Moves::Eight && self.corners != Corners::Avoid
    }

    /// Whether turns change which path is best.
    pub fn minds_turns(self) -> bool {
        self.fewest_turns || !self.turn_cost.is_free()
    }

    /// Whether a path may end elsewhere than on a goal.
    #[inline]
    pub fn may_stop_short(self) -> bool {
        self.closest || self.within != Within::ZERO
    }

    /// The direction in which the first move goes straight on. No leap does.
    #[inline]
    pub(crate) fn first_heading(self) -> Option<Direction> {
        self.facing.filter(|_| self.moves != Moves::Knight)
    }

    /// How many of a search's units make a cost of 1. Rounded diagonals would break ties before the
    /// turns could, so a search for the fewest counts in decimal parts.
    pub(crate) fn scale(self) -> f64 {
        // Without thirds the parts are only a millionth more numerous, which no label shows.
        const WITHOUT_THIRDS: f64 = STRAIGHT.next_multiple_of(2000) as f64;
        if !self.fewest_turns || !self.rounds_diagonals() {
            return STRAIGHT as f64;
        }
        let has_thirds = (self.diagonal_cost.to_f64() * WITHOUT_THIRDS + 0.1).fract() > 0.2;
        if has_thirds {
            DECIMAL_PARTS as f64
        } else {
            WITHOUT_THIRDS
        }
    }

    /// What a search adds for a move this way into a cell of weight 1.
    pub(crate) fn move_price(self, direction: Direction) -> Cost {
        (self.length_f64(direction) * self.scale() + 0.5) as Cost
    }

    /// As [`Self::length`], with a straight move as 1.
    pub(crate) fn length_f64(self, direction: Direction) -> f64 {
        if direction.is_diagonal() && self.moves == Moves::Eight {
            self.diagonal_cost.to_f64()
        } else {
            1.0
        }
    }

    fn rounds_diagonals(self) -> bool {
        self.reprices_diagonals() && cost::is_rounded(self.diagonal_cost.to_f64())
    }

    /// Whether there are diagonals, and they cost other than √2.
    pub fn reprices_diagonals(self) -> bool {
        self.moves == Moves::Eight && self.diagonal_cost != DiagonalCost::SQRT_2
    }

    /// The cost of a move this way into a cell of weight 1.
    #[inline]
    pub fn length(self, direction: Direction) -> Cost {
        if direction.is_diagonal() && self.moves.is_square() {
            self.diagonal()
        } else {
            STRAIGHT
        }
    }

    /// Whether two paths' costs are the same. A diagonal or a turn such as 1.5 is no whole number of
    /// units, so this allows for half a unit on each move for either.
    pub fn same_cost(self, first: Cost, second: Cost) -> bool {
        let halves = [
            self.rounds_diagonals(),
            cost::is_rounded(self.turn_cost.to_f64()),
        ];
        // Dear turns can make the cost far more than the moves.
        let allowance = (first.max(second) / STRAIGHT / 2 + 1).min(STRAIGHT / 16);
        let rounding = allowance * halves.map(Cost::from).iter().sum::<Cost>();
        first.abs_diff(second) <= rounding
    }

    /// The cost of a diagonal move into a cell of weight 1.
    #[inline]
    pub(crate) fn diagonal(self) -> Cost {
        if self.reprices_diagonals() {
            cost::from_f64(self.diagonal_cost.to_f64())
        } else {
            DIAGONAL
        }
    }

    /// Maps the set of a cell's open neighbours to the set of those that the corner rule allows.
    pub(crate) fn legal_moves(self) -> &'static [u8; 256] {
        static BY_OPEN_SIDES_NEEDED: [[u8; 256]; 4] = [
            legal_moves(0),
            legal_moves(1),
            legal_moves(2),
            legal_moves(3),
        ];
        &BY_OPEN_SIDES_NEEDED[match (self.moves, self.corners) {
            (Moves::Eight, Corners::Squeeze) | (Moves::Six | Moves::Knight, _) => 0,
            (Moves::Eight, Corners::Cut) => 1,
            (Moves::Eight, Corners::Avoid) => 2,
            // No diagonal has three sides.
            (Moves::Four, _) => 3,
        }]
    }
}

const fn legal_moves(open_sides_needed: u32) -> [u8; 256] {
    let mut table = [0; 256];
    let mut open = 0;
    while open < 256 {
        table[open] = open as u8;
        let mut index = 4;
        while index < 8 {
            let diagonal = Direction::from_index(index);
            let [first, second] = diagonal.sides();
            if (open as u8 & (first.bit() | second.bit())).count_ones() < open_sides_needed {
                table[open] &= !diagonal.bit();
            }
            index += 1;
        }
        open += 1;
    }
    table
}
