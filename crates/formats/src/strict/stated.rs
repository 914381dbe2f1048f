//! Tables whose every symbol has a meaning by the format's definition.

use std::collections::BTreeMap;

use crate::legend::{Clues, interpret};
use crate::table::{Id, Symbol, Table};
use crate::{Format, Imported, Meaning, ReadError, ReadOptions, Reading};

const MOST_SYMBOLS: usize = 1 << 14;

/// The table of some values, row by row, and the value that each of its symbols stands for.
pub(super) fn tabulate<T: Copy + Ord>(
    width: usize,
    values: impl Iterator<Item = T>,
    symbol: impl Fn(T) -> (String, Option<i32>),
) -> Result<(Table, Vec<T>), ReadError> {
    let mut table = Table {
        width,
        ..Table::default()
    };
    let (mut ids, mut kinds, mut last) = (BTreeMap::new(), Vec::new(), 0);
    for value in values {
        if kinds.get(last) != Some(&value) {
            last = *ids.entry(value).or_insert(kinds.len());
            if last == MOST_SYMBOLS {
                let line = (table.cells.len() / width + 1) as u32;
                return Err(ReadError::TooManySymbols { line });
            } else if last == kinds.len() {
                kinds.push(value);
            }
        }
        table.cells.push(last as Id);
    }
    table.lines = (1..=(table.cells.len() / width) as u32).collect();
    table.symbols = (kinds.iter().map(|&value| symbol(value)))
        .map(|(name, number)| Symbol {
            name,
            number,
            count: 0,
        })
        .collect();
    table.recount();
    Ok((table, kinds))
}

/// Makes the maze. An option changes only the symbols that it names, and nothing is guessed.
pub(super) fn read(
    table: &Table,
    meaning: &dyn Fn(Id) -> Meaning,
    format: Format,
    options: &ReadOptions,
) -> Result<Imported, ReadError> {
    let clues = Clues {
        stated: table.ids().map(|id| (id, meaning(id))).collect(),
        ..Clues::default()
    };
    interpret(table, &clues, Reading::new(format), options)
}
