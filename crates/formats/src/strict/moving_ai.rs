//! Maps of the Moving AI benchmarks.

use crate::error::check_size;
use crate::input::Input;
use crate::legend::{Clues, interpret};
use crate::table::{Id, Table, TableBuilder, is_among};
use crate::{Format, Imported, Meaning, ReadError, ReadOptions, Reading};

pub(crate) fn recognise(input: &Input) -> bool {
    let text = input.plain();
    let opening: usize = text.split_inclusive('\n').take(64).map(str::len).sum();
    !matches!(table(&text[..opening]), Ok(None))
}

pub(crate) fn read(input: &Input, options: &ReadOptions) -> Result<Imported, ReadError> {
    let table = table(input.plain())?.ok_or(ReadError::MapHeader { line: 1 })?;
    let clues = Clues {
        stated: legend(&table),
        ..Clues::default()
    };
    interpret(&table, &clues, Reading::new(Format::MovingAi), options)
}

/// `None` if the text has no such header.
fn table(text: &str) -> Result<Option<Table>, ReadError> {
    let mut lines = (1..)
        .zip(text.lines())
        .map(|(number, line)| (number, line.trim()))
        .filter(|(_, line)| !line.is_empty());
    if let Some(map) = lines
        .clone()
        .take(3)
        .find_map(|(_, line)| scenario_map(line))
    {
        return Err(ReadError::Scenario {
            map: map.to_owned(),
        });
    }
    let field = |line: &str, key| {
        let (name, value) = line.split_once([' ', '\t'])?;
        is_among(name, key).then(|| value.trim().to_owned())
    };
    let opening = lines.clone().take(8);
    let side = |key| {
        let digits = opening.clone().find_map(|(_, line)| field(line, key))?;
        digits
            .bytes()
            .all(|digit| digit.is_ascii_digit())
            .then(|| digits.parse().unwrap_or(usize::MAX))
    };
    let typed = opening
        .clone()
        .find(|(_, line)| field(line, "type").is_some_and(|kind| is_among(&kind, "octile tile")));
    let header_lines = opening.clone().position(|(_, line)| is_among(line, "map"));
    let (Some(width), Some(height), Some(header_lines)) =
        (side("width"), side("height"), header_lines)
    else {
        return typed.map_or(Ok(None), |(line, _)| Err(ReadError::MapHeader { line }));
    };
    check_size(width, height)?;
    lines.nth(header_lines);

    let mut builder = TableBuilder::new(width);
    let expected = height as u32;
    for row in 1..=expected {
        let (line, cells) = lines.next().ok_or(ReadError::RowCount {
            expected,
            found: row - 1,
        })?;
        let found = cells.chars().count();
        if found < width && lines.clone().next().is_none() {
            return Err(ReadError::Truncated { expected, row });
        }
        if found != width {
            return Err(ReadError::RowLength {
                line,
                found: found as u32,
                expected: width as u32,
            });
        }
        builder.push_chars(cells);
        builder.end_row(line)?;
    }
    match lines.filter(|(_, line)| line.len() == width).count() as u32 {
        0 => Ok(Some(builder.finish())),
        extra => Err(ReadError::RowCount {
            expected,
            found: expected + extra,
        }),
    }
}

/// The base name of the map, if a line is a row of a scenario file.
fn scenario_map(line: &str) -> Option<&str> {
    let mut fields = line.split_ascii_whitespace();
    fields.next()?.parse::<u32>().ok()?;
    let path = fields.find(|field| {
        field
            .get(field.len().saturating_sub(4)..)
            .is_some_and(|end| is_among(end, ".map"))
    })?;
    fields.nth(6).and(path.rsplit(['/', '\\']).next())
}

fn legend(table: &Table) -> Vec<(Id, Meaning)> {
    let meaning = |id| {
        let symbol = table.symbol(id);
        let open = symbol.is_among(". g s").then_some(Meaning::Open);
        Some((
            id,
            open.or(symbol.is_among("@ o t w").then_some(Meaning::Wall))?,
        ))
    };
    table.ids().filter_map(meaning).collect()
}
