//! What there is to say of one student's answer.

use mazewright_playground::check::{AnswerCell, AnswerError, Fault, Uncertainty};

/// Where a student stands. The last three are set apart for the teacher, and are no fail.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
#[cfg_attr(
    feature = "typescript",
    derive(tsify::Tsify),
    tsify(rename = "MarkStanding")
)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
pub enum Standing {
    /// The answer is surely right.
    Passed,
    /// It is surely wrong.
    Wrong,
    /// It is neither.
    Doubtful,
    /// Nothing could be made of it.
    Unreadable,
    /// There is none.
    Missing,
}

/// The reason for a standing.
#[derive(Clone, Debug, PartialEq)]
pub enum Finding {
    /// It is the key.
    Right,
    /// The path breaks a rule at a cell.
    Illegal {
        /// Which rule.
        fault: Fault,
        /// The first cell at fault.
        cell: AnswerCell,
    },
    /// The cells are not those of the key.
    Differs {
        /// The first that differs, from 1.
        place: usize,
        /// The student's, unless their list has ended.
        given: Option<AnswerCell>,
        /// The key's, unless it has ended.
        expected: Option<AnswerCell>,
    },
    /// The length is not the key's.
    OtherLength {
        /// The student's.
        given: f64,
        /// The key's.
        expected: f64,
    },
    /// It says that there is no path.
    DeniesPath,
    /// It needs a look.
    Doubtful(Doubt),
    /// It cannot be marked.
    Unreadable(Unreadable),
    /// Nothing was handed in, or only a blank.
    Missing,
}

/// Why an answer needs a look.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doubt {
    /// The checker is unsure how it is meant.
    Reading(Uncertainty),
    /// It answers another question, such as the length for the path.
    NotAsked,
    /// It is one more than the moves, as the cells are.
    CountsCells,
    /// The visits are right as far as the goal is seen, and end sooner or later than the key's.
    EndsElsewhere,
    /// The visits part from the key's at a tie, which floating point can break either way.
    Rounding,
    /// The cost is within a half of the key's, and is no usual rounding of it.
    NearCost,
    /// The student handed in several answers, which are not marked alike.
    Several,
    /// It is wrong, but its file has more in its name, and may be from someone of a longer name.
    MayBeAnothers,
    /// A program printed a wrong answer, but may not have been given the maze as it expects.
    MayLackItsMaze,
}

/// Why an answer cannot be marked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unreadable {
    /// It is a picture, a document or the like.
    NotText,
    /// It is over [`crate::Handed::MOST_BYTES`].
    TooLarge,
    /// It is a program's source, which has not been run.
    Program,
    /// It is a program that did not run to its end, for this reason.
    Failed(String),
    /// The file could not be opened, for this reason.
    Unopened(String),
    /// It is text with no answer in it.
    NoAnswer(AnswerError),
}

impl Finding {
    /// The first wrong cell of the answer, if one is to blame.
    pub fn fault(&self) -> Option<AnswerCell> {
        match *self {
            Self::Illegal { cell, .. } => Some(cell),
            Self::Differs { given, .. } => given,
            _ => None,
        }
    }

    /// What it comes to.
    pub fn standing(&self) -> Standing {
        match self {
            Self::Right => Standing::Passed,
            Self::Illegal { .. }
            | Self::Differs { .. }
            | Self::OtherLength { .. }
            | Self::DeniesPath => Standing::Wrong,
            Self::Doubtful(_) => Standing::Doubtful,
            Self::Unreadable(_) => Standing::Unreadable,
            Self::Missing => Standing::Missing,
        }
    }
}
