//! Finds the path in what a program printed, before anything is known of the maze.

use mazewright_core::Direction;

use super::{cells, letters};

/// The most bytes in an answer: room for some three million cells.
const LONGEST_ANSWER: usize = 32 << 20;

/// Why no path could be made out in an answer. Lines count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize),
    serde(tag = "code", rename_all = "kebab-case")
)]
#[expect(missing_docs, reason = "each message says what its variant means")]
pub enum AnswerError {
    #[error("no path found in the answer; write cells like (1,1) (1,2) or moves like RRDD")]
    NoAnswer,
    #[error("line {line} has a number without a partner, and a cell needs two")]
    UnpairedNumber { line: u32 },
    #[error("\"{word}\" on line {line} is not a move; write each move as U, R, D or L")]
    UnknownMove { line: u32, word: String },
    #[error("an answer can have at most {megabytes} MB")]
    AnswerTooLong { megabytes: usize },
}

pub(super) enum Written {
    /// Pairs of numbers, each in the order printed.
    Pairs(Vec<[i32; 2]>),
    Moves(Vec<Direction>),
}

pub(super) struct Answer {
    pub path: Written,
    pub skipped_lines: Vec<u32>,
}

/// A line that is not blank.
#[derive(Clone, Copy)]
pub(super) struct TextLine<'a> {
    pub number: u32,
    pub text: &'a str,
}

impl<'a> TextLine<'a> {
    /// What follows a label such as `Step 3:`.
    pub fn after_label(self) -> &'a str {
        self.text
            .split_once(':')
            .map_or(self.text, |(_, rest)| rest)
    }
}

/// Something read, with the number of its line.
pub(super) type OnLine<T> = (u32, T);

/// Chinese keyboards type full-width forms of the ASCII characters.
fn plain(character: char) -> char {
    match character {
        '！'..='～' => char::from((u32::from(character) - 0xFEE0) as u8),
        '【' => '[',
        '】' => ']',
        '−' => '-',
        '\r' => '\n',
        '\u{feff}' => ' ',
        other => other,
    }
}

pub(super) fn read(answer: &str) -> Result<Answer, AnswerError> {
    if answer.len() > LONGEST_ANSWER {
        return Err(AnswerError::AnswerTooLong {
            megabytes: LONGEST_ANSWER >> 20,
        });
    }
    let text: String = answer.replace("\r\n", "\n").chars().map(plain).collect();
    let lines: Vec<TextLine> = (1..)
        .zip(text.lines())
        .filter(|(_, text)| !text.trim().is_empty())
        .map(|(number, text)| TextLine { number, text })
        .collect();

    // A title may name the two ends before a list of moves, so a few cells do not decide it.
    let (used, path): (Vec<u32>, _) = match (cells::read(&lines), letters::read(&lines)) {
        (Ok(pairs), moves)
            if pairs.len() > 2 || pairs.len() > moves.as_ref().map_or(usize::MAX, Vec::len) =>
        {
            let (used, pairs) = pairs.into_iter().unzip();
            (used, Written::Pairs(pairs))
        }
        (_, Ok(moves)) if !moves.is_empty() => {
            let (used, moves) = moves.into_iter().unzip();
            (used, Written::Moves(moves))
        }
        (Err(error), _) | (_, Err(error)) => return Err(error),
        _ => return Err(AnswerError::NoAnswer),
    };
    let numbers = lines.iter().map(|line| line.number);
    Ok(Answer {
        path,
        skipped_lines: numbers
            .filter(|line| used.binary_search(line).is_err())
            .collect(),
    })
}
