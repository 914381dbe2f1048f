//! The ways to take an answer's numbers or moves, and the choice between them.

use std::fmt;

use mazewright_core::Direction;

use mazewright_core::Axes;

use super::text::Written;
use super::walk::{Walk, place};
use super::{Place, Task};

plain_data! {
    /// How a cell is written as two numbers.
    #[derive(Copy, Eq)]
    pub struct Notation {
        /// Which number comes first.
        pub axes: Axes,
        /// The number of the first row and column: 0 or 1.
        pub base: u8,
    }
}

impl Notation {
    /// Likeliest first.
    const ALL: [Self; 4] = [
        Self {
            axes: Axes::RowCol,
            base: 0,
        },
        Self {
            axes: Axes::RowCol,
            base: 1,
        },
        Self {
            axes: Axes::XY,
            base: 0,
        },
        Self {
            axes: Axes::XY,
            base: 1,
        },
    ];

    fn arrange(self, [first, second]: [i32; 2]) -> [i32; 2] {
        match self.axes {
            Axes::RowCol => [second, first],
            Axes::XY => [first, second],
        }
    }

    fn read(self, pair: [i32; 2]) -> Place {
        self.arrange(pair)
            .map(|number| number - i32::from(self.base))
    }
}

plain_data! {
    /// How an answer was taken.
    #[derive(Copy, Eq)]
    #[cfg_attr(feature = "serde", serde(rename = "AnswerReading"))]
    pub struct Reading {
        /// How its cells are written, or `None` if it lists moves.
        pub notation: Option<Notation>,
        /// Whether it runs from the goal to the start.
        pub backwards: bool,
    }
}

impl Reading {
    /// A cell as this answer would write it; for moves, as (row, col) from 0.
    pub fn write(self, cell: Place) -> String {
        let notation = self.notation.unwrap_or(Notation::ALL[0]);
        let [first, second] = notation
            .arrange(cell)
            .map(|number| number + i32::from(notation.base));
        format!("({first},{second})")
    }
}

impl fmt::Display for Reading {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let end = if self.backwards { "goal" } else { "start" };
        match self.notation {
            Some(Notation {
                axes: Axes::RowCol,
                base,
            }) => write!(f, "(row, col) from {base}, {end} first"),
            Some(Notation {
                axes: Axes::XY,
                base,
            }) => write!(f, "(x, y) from {base}, {end} first"),
            None => write!(f, "moves from the {end}"),
        }
    }
}

/// What is known of how the answers are written. The rest is worked out from the maze.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Settled {
    /// Which number of a pair comes first.
    pub axes: Option<Axes>,
    /// Whether rows and columns count from 1 rather than 0.
    pub from_one: Option<bool>,
}

impl Settled {
    fn allows(self, notation: Notation) -> bool {
        self.axes.is_none_or(|axes| axes == notation.axes)
            && self
                .from_one
                .is_none_or(|from_one| u8::from(from_one) == notation.base)
    }
}

/// One way to take an answer, and how it fares in the maze.
pub(super) struct Candidate {
    pub reading: Reading,
    pub cells: Vec<Place>,
    pub walk: Walk,
}

impl Candidate {
    fn new(task: Task, notation: Option<Notation>, backwards: bool, cells: Vec<Place>) -> Self {
        Self {
            reading: Reading {
                notation,
                backwards,
            },
            walk: task.walk(&cells, backwards),
            cells,
        }
    }

    /// Least for the best fit. The ends say most, since a wrong path can cross many walls.
    fn misfit(&self) -> (u32, u32) {
        (self.walk.wrong_ends, self.walk.wrong_steps)
    }
}

fn follow(from: Place, moves: &[Direction]) -> Vec<Place> {
    let rest = moves.iter().scan(from, |at, direction| {
        let (dx, dy) = direction.delta();
        *at = [at[0] + dx, at[1] + dy];
        Some(*at)
    });
    std::iter::once(from).chain(rest).collect()
}

/// The likeliest of the readings that fit best, and those among them that give another path.
pub(super) fn choose(task: Task, written: &Written, settled: Settled) -> (Candidate, Vec<Reading>) {
    let mut candidates = Vec::new();
    match written {
        Written::Pairs(pairs) => {
            for notation in Notation::ALL
                .into_iter()
                .filter(|&notation| settled.allows(notation))
            {
                for backwards in [false, true] {
                    let cells = pairs.iter().map(|&pair| notation.read(pair)).collect();
                    candidates.push(Candidate::new(task, Some(notation), backwards, cells));
                }
            }
        }
        Written::Moves(moves) => {
            let forwards = follow(place(task.start), moves);
            // Moves run from a goal only if they lead from there to the start.
            let ([x, y], [end_x, end_y]) = (forwards[0], forwards[moves.len()]);
            let origin = [2 * x - end_x, 2 * y - end_y];
            candidates.push(Candidate::new(task, None, false, forwards));
            if task.is_goal(origin) {
                candidates.push(Candidate::new(task, None, true, follow(origin, moves)));
            }
        }
    }
    let least = candidates.iter().map(Candidate::misfit).min();
    let (wrong_ends, wrong_steps) = least.unwrap_or_default();
    // Among wrong paths, one slip more or less is no evidence of how the answer was meant.
    let leeway = u32::from(wrong_steps > 0);
    candidates.retain(|candidate| candidate.misfit() <= (wrong_ends, wrong_steps + leeway));
    let best = candidates.remove(0);
    // Where neither end is right, no reading has a claim.
    candidates.retain(|other| other.cells != best.cells && wrong_ends < 2);
    (best, candidates.iter().map(|other| other.reading).collect())
}
