//! From text to a table of symbols.

mod array;
mod array_scan;
mod block;
mod judge;
mod layout;
mod line;
mod notes;
mod source;
mod thin;
mod tidy;

use crate::ends::StatedEnds;
use crate::legend::interpret;
use crate::table::Table;
use crate::{Format, Imported, ReadError, ReadOptions, Reading};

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

/// Reads text that no format with a signature has claimed. It has been through
/// [`plain`](crate::decode::plain), and `options.format`, if set, is one of the guesser's own.
pub(crate) fn guess(text: &str, options: &ReadOptions) -> Result<Imported, ReadError> {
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

/// Of several candidates, the first that is nearly as large as any, and how many others are too.
/// A file often goes on to print its maze solved, or to give further test cases.
fn first_large(sizes: &[usize]) -> Option<(usize, u32)> {
    let largest = *sizes.iter().max()?;
    let mut large = (0..sizes.len()).filter(|&index| sizes[index] * 2 > largest);
    Some((large.next()?, large.count() as u32))
}
