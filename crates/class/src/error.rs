//! Why a set cannot be made, or a file cannot be read.

use mazewright_core::Algorithm;

use crate::{Assignment, Question};

/// Rows count from 1, as a spreadsheet shows them.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize),
    serde(tag = "code", rename_all = "kebab-case")
)]
#[expect(missing_docs, reason = "each message says what its variant means")]
pub enum ClassError {
    #[error("it is neither text nor an .xlsx workbook; save it as one of those, or as CSV")]
    NotASpreadsheet,
    #[error("the workbook cannot be read: {cause}")]
    BadWorkbook { cause: String },
    #[error("a spreadsheet can have at most {megabytes} MB, {rows} rows and {columns} columns")]
    SpreadsheetTooLarge {
        megabytes: usize,
        rows: usize,
        columns: usize,
    },
    #[error("the workbook has several sheets with cells in them, {}; save the one that is meant by itself", .names.join(", "))]
    SeveralSheets { names: Vec<String> },
    #[error("the roster has no names")]
    NoStudents,
    #[error("a set can have at most {most} students, and the roster has {count}")]
    TooManyStudents { count: usize, most: usize },
    #[error(
        "row {row} has several columns, and nothing says which has the names; put the heading Name or 姓名 above it"
    )]
    WhichNameColumn { row: usize },
    #[error("row {row} has no name")]
    NoName { row: usize },
    #[error("the name in row {row} has over {most} characters")]
    NameTooLong { row: usize, most: usize },
    #[error("rows {} and {} both have {name}; tell them apart, or add a column headed ID", .rows[0], .rows[1])]
    SameStudent { name: String, rows: [usize; 2] },
    #[error("row {row} has a quotation mark that is never closed, or a line break in a name")]
    BrokenName { row: usize },
    #[error("no column is headed {heading}")]
    NoSuchColumn { heading: String },
    #[error("it has names, but no column of answers")]
    NoAnswerColumn,
    #[error("no row names a student of this set")]
    NoKnownStudent,
    #[error("nothing says which column has the answers; name one of {}", .headings.join(", "))]
    WhichAnswerColumn { headings: Vec<String> },
    #[error("homework is set with 4 or 8 moves, and none of the richer rules")]
    RicherRules,
    #[error("a side can have from {} to {} cells", Assignment::SIDES.start(), Assignment::SIDES.end())]
    SheetSize,
    #[error(
        "a sheet cannot say all that the {question} of {algorithm} depends on; choose another algorithm or question"
    )]
    CannotAsk {
        algorithm: Algorithm,
        question: Question,
    },
    #[error(
        "at {width}×{height}, only {found} of {wanted} mazes of like difficulty have different answers; choose another size, question or number of pushes"
    )]
    TooFewMazes {
        found: usize,
        wanted: usize,
        width: u32,
        height: u32,
    },
    #[error("it is not a class set")]
    NotASet,
    #[error("the set is of version {version}, which needs a newer Mazewright")]
    NewerSet { version: u32 },
    #[error("line {line} of the set is damaged")]
    DamagedSet { line: usize },
    #[error("the set is cut short")]
    SetCutShort,
    #[error("the link to the sheet is damaged")]
    DamagedSheet,
    #[error("a title can have at most {most} characters")]
    TitleTooLong { most: usize },
    #[error("the mazes cannot be written as the sample is: {cause}")]
    BadSample { cause: String },
    #[error(transparent)]
    #[cfg_attr(feature = "serde", serde(untagged))]
    Search(#[from] mazewright_core::Error),
}
