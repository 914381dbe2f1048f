//! Homework for a class: a maze for each student, sheets to print, and marks. It has no clock and no I/O.
//!
//! ```
//! use mazewright_class::{Assignment, ClassSet, Handed, Roster, Standing};
//!
//! let roster = Roster::read("Name\nAda\n张三\n".as_bytes())?;
//! let set = ClassSet::make(&Assignment::default(), roster.students)?;
//! let answer = set.sheets[0].written_key(set.question);
//! let marks = set.mark(&[Handed::file("ada.txt", answer.as_bytes())]);
//! assert_eq!(marks.students[0].finding.standing(), Standing::Passed);
//! assert_eq!(marks.students[1].finding.standing(), Standing::Missing);
//! # Ok::<(), mazewright_class::ClassError>(())
//! ```

/// Declares plain data that crosses to JavaScript, with its spelling.
macro_rules! plain_data {
    ($($item:item)*) => {$(
        #[derive(Clone, Debug, PartialEq, Eq)]
        #[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
        #[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
        $item
    )*};
}

mod answer_table;
mod assignment;
mod candidates;
mod error;
mod finding;
mod handed;
mod handout;
mod judge;
mod key;
mod making;
mod marking;
mod names;
mod pack;
mod programs;
mod report;
mod roster;
mod saved;
mod set;
mod spreadsheet;
mod words;

pub use assignment::{Assignment, Question};
pub use error::ClassError;
pub use finding::{Doubt, Finding, Standing, Unreadable};
pub use handed::{Handed, HandedContent};
pub use key::Key;
pub use marking::{Mark, Marks, Stray};
pub use programs::{ProgramRun, ReadyProgram};
pub use report::MarkRow;
pub use roster::{Roster, Student};
pub use set::{ClassSet, Sheet};
pub use words::Language;
