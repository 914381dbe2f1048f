//! A number for each room, whose four bits are its sides. w×h rooms become (2w+1)×(2h+1) cells.

use mazewright_core::Axes;

use super::line::Line;
use super::notes::says_costs;
use super::{Found, judge};
use crate::ends::StatedEnds;
use crate::table::{Table, TableBuilder, canonical, drawn, ring};
use crate::{Format, ReadError, ReadOptions};

/// With fewer rooms, a table of costs could agree about its walls by chance.
const FEWEST_ROOMS: usize = 9;
const MOST_DOORS: usize = 2;

/// Which bit stands for the north, east, south and west side, and whether it is set for a wall.
#[derive(Clone, Copy)]
struct Code {
    bits: [u8; 4],
    set_is_wall: bool,
}

/// Rows of hexadecimal digits that make rooms, with any title above and endpoints as `x,y` below.
pub(super) fn in_hex(text: &str) -> Option<Found<'_>> {
    let is_hex = |line: &str| line.len() > 1 && line.bytes().all(|byte| byte.is_ascii_hexdigit());
    let lines = (1..).zip(text.lines().map(str::trim));
    let lines = lines.filter(|(_, line)| !line.is_empty());
    let mut titles = lines.clone().take(4);
    let first = titles.position(|(_, line)| is_hex(line) && line.parse::<u8>().is_err())?;
    let rows = lines
        .clone()
        .skip(first)
        .take_while(|(_, line)| is_hex(line));
    let mut sample = rows.clone().take(64);
    sample.find(|(_, line)| line.contains(char::is_alphabetic))?;

    let mut builder = TableBuilder::new(rows.clone().next()?.1.len());
    for (number, row) in rows {
        builder.push_chars(row);
        builder.end_row(number).ok()?;
    }
    let mut found = Found::new(builder.finish(), Format::Ascii);
    code_of(&found.table, &masks(&found.table)?)?;
    let after = lines.skip(first + found.table.height()).take(2);
    let after: Vec<Line> = after
        .map(|(number, line)| Line::new(number, line, 0))
        .collect();
    if let Some((ends, _)) = judge::trailing_ends(&after) {
        found.ends = StatedEnds {
            axes: Some(Axes::XY),
            origin: Some(0),
            ..ends
        };
    }
    Some(found)
}

/// The maze of a table of such numbers. `None` unless all neighbours agree on the wall between them.
pub(super) fn expand<'a>(
    found: &Found<'a>,
    options: &ReadOptions,
) -> Result<Option<Found<'a>>, ReadError> {
    let table = &found.table;
    let is_telling = table.cells.len() >= FEWEST_ROOMS && table.ids().count() >= 4;
    let names_symbols = options.weights
        || found.notes.iter().any(|note| says_costs(note))
        || (options.wall.iter().chain(&options.open))
            .any(|name| table.find(&canonical(name)).is_some());
    let Some(masks) =
        masks(table).filter(|_| is_telling && !names_symbols || options.format.is_some())
    else {
        return Ok(None);
    };
    let Some(code) = code_of(table, &masks) else {
        return Ok(None);
    };
    let mark = |room: usize, side: usize| {
        let is_wall = code.is_wall(masks[usize::from(table.cells[room])], side);
        if is_wall { b'#' } else { b'.' }
    };
    let (width, height) = (table.width, table.height());
    let cells = drawn(width * 2 + 1, height * 2 + 1, &mut |y, row| {
        let rooms = (y / 2).min(height - 1);
        row.fill(b'#');
        for (x, room) in (rooms * width..(rooms + 1) * width).enumerate() {
            if y % 2 == 1 {
                row[x * 2..x * 2 + 3].copy_from_slice(&[mark(room, 3), b'.', mark(room, 1)]);
            } else {
                row[x * 2 + 1] = mark(room, if y / 2 == height { 2 } else { 0 });
            }
        }
        table.lines[rooms]
    })?;
    let mut rooms = Found::new(cells, Format::RoomWalls);
    rooms.naming.format = Some(Format::RoomWalls);
    rooms.reading.other_mazes = found.reading.other_mazes;
    rooms
        .reading
        .skipped_lines
        .clone_from(&found.reading.skipped_lines);
    rooms.ends = StatedEnds {
        in_rooms: true,
        ..found.ends.clone()
    };
    (rooms.notes, rooms.is_code) = (found.notes.clone(), found.is_code);
    Ok(Some(rooms))
}

/// The four bits of each symbol, if all are numbers from 0 to 15 or hexadecimal digits.
fn masks(table: &Table) -> Option<Vec<u8>> {
    let masks = table.symbols.iter().map(|symbol| match symbol.number {
        _ if symbol.count == 0 => Some(0),
        Some(number) => u8::try_from(number).ok(),
        None => u8::from_str_radix(&symbol.name, 16).ok(),
    });
    masks.map(|mask| mask.filter(|&mask| mask < 16)).collect()
}

/// Programs differ in their bits, but only one choice closes the border and lets neighbours agree.
fn code_of(table: &Table, masks: &[u8]) -> Option<Code> {
    let (width, count) = (table.width, table.cells.len());
    let orders = (0..=u8::MAX).map(|order| [0, 2, 4, 6].map(|shift| 1 << (order >> shift & 3)));
    let codes = orders
        .filter(|bits| bits.iter().sum::<u8>() == 15)
        .flat_map(|bits| [true, false].map(|set_is_wall| Code { bits, set_is_wall }));
    let has_wall =
        |code: Code, room: usize, side| code.is_wall(masks[usize::from(table.cells[room])], side);
    let outside = |room: usize| {
        [
            room < width,
            (room + 1).is_multiple_of(width),
            room + width >= count,
            room.is_multiple_of(width),
        ]
    };
    let border = ring(width, table.height());
    let doors = |&code: &Code| {
        let sides = border
            .iter()
            .flat_map(|&room| (0..4).map(move |side| (room, side)));
        let open = sides.filter(|&(room, side)| outside(room)[side] && !has_wall(code, room, side));
        open.take(MOST_DOORS + 1).count()
    };
    let agrees = |&code: &Code| {
        (0..count).all(|room| {
            let [_, east, south, _] = outside(room);
            (east || has_wall(code, room, 1) == has_wall(code, room + 1, 3))
                && (south || has_wall(code, room, 2) == has_wall(code, room + width, 0))
        })
    };
    let closed = codes.filter(|code| width.min(table.height()) > 1 && doors(code) <= MOST_DOORS);
    // Mostly sealed rooms are what a table of small costs would make.
    let has_passages = |&code: &Code| {
        let open = |side| {
            (0..count)
                .filter(|&room| !has_wall(code, room, side))
                .count()
        };
        (open(1) + open(2)) * 3 >= count * 2
    };
    closed.filter(agrees).filter(has_passages).min_by_key(doors)
}

impl Code {
    fn is_wall(self, mask: u8, side: usize) -> bool {
        (mask & self.bits[side] != 0) == self.set_is_wall
    }
}
