//! Which ways on are worth trying, given the way that a cell was entered.
//!
//! Of all equally cheap paths, only the one that *sweeps* before it runs straight is followed. With
//! eight moves the diagonals sweep; with four, up and down do. Any other turn is needed only where
//! a wall spoils the path that would have made it earlier. Such a turn is called forced.
//! Where weights differ, so is any turn that would have cost more if it had been made earlier.

use crate::cost::STRAIGHT;
use crate::{Cost, Direction, Moves, Rules};

/// What the move rules mean for the search.
#[derive(Clone, Copy)]
pub(crate) struct Pruning {
    /// The set of directions that sweep.
    pub sweeps: u8,
    /// For each of those, the two straight directions that it scans in from each of its cells.
    pub branches: [[Direction; 2]; 8],
    /// Whether a diagonal may pass a wall. If so, a turn is forced one cell before the wall's end.
    pub cuts_corners: bool,
    /// The directions worth trying, by the direction of entry and the set of open neighbours.
    onward: [[u8; 256]; 8],
}

impl Pruning {
    pub fn of(rules: Rules) -> &'static Self {
        static FOUR: Pruning = Pruning::new(false, false);
        static AVOIDING: Pruning = Pruning::new(true, false);
        static CUTTING: Pruning = Pruning::new(true, true);
        match (rules.moves, rules.cuts_corners()) {
            (Moves::Four, _) => &FOUR,
            (_, false) => &AVOIDING,
            (_, true) => &CUTTING,
        }
    }

    /// The set of directions worth trying. Not all of them need be legal.
    #[inline]
    pub fn onward(&self, entered: Direction, open_neighbours: u8) -> u8 {
        self.onward[entered as usize][usize::from(open_neighbours)]
    }

    /// The further turns worth trying from an uneven cell of weight `own`. `beside` gives its
    /// neighbours' weights, and a diagonal is `diagonal` long.
    #[inline(always)]
    pub fn for_weights(
        &self,
        entered: Direction,
        own: u8,
        beside: impl Fn(Direction) -> u8,
        diagonal: Cost,
    ) -> u8 {
        let own = Cost::from(own);
        let (has_four_moves, mut turns) = (self.sweeps & Direction::Up.bit() != 0, 0);
        for hand in [1, 7] {
            let (slight_way, square_way) = (entered.veered(hand), entered.veered(2 * hand));
            let (slight, square) = (
                Cost::from(beside(slight_way)),
                Cost::from(beside(square_way)),
            );
            let sharp = Cost::from(beside(entered.veered(3 * hand)));
            // Each compares the way from the cell before that leaves this one out.
            let (turns_slightly, turns_square) = if has_four_moves {
                (false, sharp > own)
            } else if entered.is_diagonal() {
                (
                    false,
                    STRAIGHT * (sharp + square) > diagonal * (own + square),
                )
            } else {
                let turns_square = diagonal * square >= STRAIGHT * (own + square);
                let earlier = diagonal * square + STRAIGHT * slight;
                let is_cheaper = earlier > STRAIGHT * own + diagonal * slight;
                (is_cheaper | turns_square, turns_square)
            };
            turns |= u8::from(turns_slightly) << slight_way as u8
                | u8::from(turns_square) << square_way as u8;
        }
        turns
    }

    const fn new(diagonals: bool, cuts_corners: bool) -> Self {
        let sweeps = if diagonals {
            0xF0
        } else {
            Direction::Up.bit() | Direction::Down.bit()
        };
        let branches = [[Direction::Left, Direction::Right]; 8];
        let mut pruning = Self {
            sweeps,
            branches,
            cuts_corners,
            onward: [[0; 256]; 8],
        };
        let mut index = 0;
        while index < 8 * 256 {
            let (entered, open) = (Direction::from_index((index / 256) as u8), index % 256);
            if entered.is_diagonal() {
                pruning.branches[entered as usize] = entered.sides();
            }
            pruning.onward[entered as usize][open] = entered.bit()
                | pruning.turns(entered, open as u8, 1)
                | pruning.turns(entered, open as u8, 7);
            index += 1;
        }
        pruning
    }

    /// The turns worth making on one side: `hand` is 1 for clockwise, and 7 for anticlockwise.
    const fn turns(&self, entered: Direction, open: u8, hand: u8) -> u8 {
        let slight = entered.veered(hand).bit();
        let square = entered.veered(2 * hand).bit();
        let sharp = entered.veered(3 * hand).bit();
        let wall_behind = open & sharp == 0;
        let is_sweep = self.sweeps & entered.bit() != 0;
        match (is_sweep, self.cuts_corners) {
            (true, _) if !entered.is_diagonal() => square,
            // Neither way could have made the turn before now.
            (true, true) | (false, false) if wall_behind => slight | square,
            (true, _) => slight,
            (false, true) if open & square == 0 => slight,
            (false, _) => 0,
        }
    }
}
