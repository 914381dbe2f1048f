//! Which moves are legal.

use crate::Direction;

/// How many directions a move can take.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Moves {
    /// Up, right, down and left.
    #[default]
    Four = 4,
    /// The diagonals too, each √2 long.
    Eight = 8,
}

impl TryFrom<u32> for Moves {
    type Error = crate::Error;

    fn try_from(count: u32) -> Result<Self, Self::Error> {
        match count {
            4 => Ok(Self::Four),
            8 => Ok(Self::Eight),
            _ => Err(crate::Error::UnknownName {
                what: "number of moves",
                name: count.to_string(),
                known: vec!["4", "8"],
            }),
        }
    }
}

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

/// The move rules. `corners` matters only with eight moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rules {
    /// Four directions or eight.
    pub moves: Moves,
    /// When a diagonal may pass a wall.
    pub corners: Corners,
}

impl Rules {
    /// Four moves.
    pub const FOUR: Self = Self {
        moves: Moves::Four,
        corners: Corners::Avoid,
    };

    /// The four rule sets that differ.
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
        }
    }

    /// Maps the set of a cell's open neighbours to the set of its legal moves.
    pub(crate) fn legal_moves(self) -> &'static [u8; 256] {
        static BY_OPEN_SIDES_NEEDED: [[u8; 256]; 4] = [
            legal_moves(0),
            legal_moves(1),
            legal_moves(2),
            legal_moves(3),
        ];
        &BY_OPEN_SIDES_NEEDED[match (self.moves, self.corners) {
            (Moves::Eight, Corners::Squeeze) => 0,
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
