//! What a caller can choose about a search.

use std::{fmt, str::FromStr};

use crate::{Algorithm, Direction, Error, Heuristic, Rules};

/// The settings of a search. An algorithm ignores those that it has no use for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Options {
    /// With `None`, a fast one that is exact for the grid.
    pub algorithm: Option<Algorithm>,
    /// Which moves are legal.
    pub rules: Rules,
    /// The order in which neighbours are tried.
    pub order: Order,
    /// With `None`, the best one that never overestimates under the rules.
    pub heuristic: Option<Heuristic>,
    /// Multiplies the heuristic. Above 1, a search is quicker and may miss the cheapest path.
    pub heuristic_weight: f64,
    /// The hand that `wall-follower` keeps on the wall.
    pub hand: Hand,
    /// Give up after this many steps. With `None`, the algorithm's own [budget](crate::Entry).
    pub max_steps: Option<u64>,
}

impl Options {
    /// The largest `heuristic_weight`.
    pub const MAX_HEURISTIC_WEIGHT: u32 = 1000;

    pub(crate) fn has_default_heuristic(&self) -> bool {
        self.heuristic
            .is_none_or(|chosen| chosen == Heuristic::default_for(self.rules))
            && self.heuristic_weight.total_cmp(&1.0).is_eq()
    }

    /// Default settings for an algorithm under some rules.
    pub fn new(algorithm: Algorithm, rules: Rules) -> Self {
        Self {
            algorithm: Some(algorithm),
            rules,
            ..Self::default()
        }
    }
}

impl Default for Options {
    fn default() -> Self {
        Self {
            algorithm: None,
            rules: Rules::default(),
            order: Order::default(),
            heuristic: None,
            heuristic_weight: 1.0,
            hand: Hand::default(),
            max_steps: None,
        }
    }
}

named_enum! { "hand",
    /// The hand kept on the wall.
    #[derive(Default)]
    pub enum Hand {
        /// Turn left where possible.
        Left,
        /// Turn right where possible.
        #[default]
        Right,
    }
}

/// A permutation of `URDL`. Diagonals come after these four, clockwise from up-right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Order([Direction; 4]);

const LETTERS: [u8; 4] = *b"URDL";

impl Order {
    /// The straight directions, first tried first.
    pub fn directions(self) -> [Direction; 4] {
        self.0
    }

    /// All 24 orders, `URDL` first.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..=u8::MAX)
            .filter_map(|digits| Self::from_indices([6, 4, 2, 0].map(|at| digits >> at & 3)))
    }

    fn from_indices(indices: [u8; 4]) -> Option<Self> {
        let complete = (0..4).all(|index| indices.contains(&index));
        complete.then(|| Self(indices.map(Direction::from_index)))
    }
}

impl Default for Order {
    fn default() -> Self {
        Self([
            Direction::Up,
            Direction::Right,
            Direction::Down,
            Direction::Left,
        ])
    }
}

impl FromStr for Order {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let index = |letter: u8| {
            LETTERS
                .iter()
                .take_while(|known| !known.eq_ignore_ascii_case(&letter))
                .count() as u8
        };
        let letters = <[u8; 4]>::try_from(text.as_bytes()).ok();
        letters
            .and_then(|letters| Self::from_indices(letters.map(index)))
            .ok_or_else(|| Error::Order {
                order: text.to_owned(),
            })
    }
}

impl fmt::Display for Order {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0
            .iter()
            .try_for_each(|&direction| write!(f, "{}", LETTERS[direction as usize] as char))
    }
}
