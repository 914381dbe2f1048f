//! From text to a table of symbols.

mod array;
mod array_scan;
mod block;
mod judge;
mod layout;
mod line;
mod moving_ai;
mod notes;
mod source;
mod thin;
mod tidy;

use std::borrow::Cow;

use crate::ends::StatedEnds;
use crate::legend::{Clues, interpret};
use crate::table::Table;
use crate::{Format, Imported, ReadError, ReadOptions, Reading, saved};

/// A table, and the text that surrounded it.
struct Found<'a> {
    table: Table,
    reading: Reading,
    notes: Vec<&'a str>,
    ends: StatedEnds,
}

impl Found<'_> {
    fn new(table: Table, format: Format) -> Self {
        Self {
            table,
            reading: Reading::new(format),
            notes: Vec::new(),
            ends: StatedEnds::default(),
        }
    }
}

/// Reads a maze in any text form, a saved file or a link.
///
/// # Errors
/// If it holds no maze, has a mistake, is ambiguous or is too large.
pub fn read_text(text: &str, options: &ReadOptions) -> Result<Imported, ReadError> {
    let text = &*plain(text);
    if text.trim_start().is_empty() {
        return Err(ReadError::EmptyFile);
    }
    if text.as_bytes().contains(&0) {
        return Err(ReadError::NotText);
    }
    if text.trim_start().starts_with('<') && text.contains("<svg") {
        return Err(ReadError::Svg);
    }
    if let Some(result) = saved::read(text) {
        return result;
    }
    if let Some(table) = moving_ai::read(text)? {
        let clues = Clues {
            stated: moving_ai::legend(&table),
            ..Clues::default()
        };
        return interpret(&table, &clues, Reading::new(Format::MovingAi), options);
    }
    let found = find_table(text)?;
    tidy::refuse_wall_masks(&found.table)?;
    let mut clues = notes::clues(&found.notes, &found.table);
    if !found.ends.is_empty() {
        clues.ends = found.ends;
    }
    interpret(&found.table, &clues, found.reading, options)
}

fn find_table(text: &str) -> Result<Found<'_>, ReadError> {
    let array = array::best(text);
    let in_lines = || block::read(&line::split(text, 1)?);
    match array {
        None => in_lines(),
        Some(array) if array.is_convincing() => array.read(text),
        Some(array) => match in_lines() {
            Ok(found) if found.table.cells.len() <= array.size() => array.read(text),
            Err(ReadError::NoMaze) => array.read(text),
            result => result,
        },
    }
}

/// Replaces what word processors, Chinese keyboards and old Macs write with its ASCII twin.
fn plain(text: &str) -> Cow<'_, str> {
    let lone_returns = !text.contains('\n') && text.contains('\r');
    if text.is_ascii() && !lone_returns {
        return text.into();
    }
    let twin = |character| match character {
        '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe0e}' | '\u{fe0f}' => None,
        '！'..='～' => char::from_u32(character as u32 - 0xfee0),
        '\u{a0}' | '\u{3000}' | '\u{2000}'..='\u{200a}' | '\u{202f}' => Some(' '),
        '‘' | '’' => Some('\''),
        '“' | '”' => Some('"'),
        '−' | '–' | '—' => Some('-'),
        '、' => Some(','),
        '【' => Some('['),
        '】' => Some(']'),
        '\r' if lone_returns => Some('\n'),
        other => Some(other),
    };
    text.chars().filter_map(twin).collect()
}

/// Of several candidates, the first that is nearly as large as any, and how many others are too.
/// A file often goes on to print its maze solved, or to give further test cases.
fn first_large(sizes: &[usize]) -> Option<(usize, u32)> {
    let largest = *sizes.iter().max()?;
    let mut large = (0..sizes.len()).filter(|&index| sizes[index] * 2 > largest);
    Some((large.next()?, large.count() as u32))
}
