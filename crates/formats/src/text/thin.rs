//! Mazes drawn as rooms with lines between them. w×h rooms become (2w+1)×(2h+1) cells.

use std::ops::Range;

use super::layout::{Layout, Split};
use super::line::Line;
use crate::ReadError;
use crate::table::{Table, drawn};

const LEFT: u8 = 1;
const RIGHT: u8 = 2;
const UP: u8 = 4;
const DOWN: u8 = 8;
const ACROSS: u8 = LEFT | RIGHT;
const UPRIGHT: u8 = UP | DOWN;

/// The directions in which a character's lines run, for U+2500 to U+257F, in hexadecimal.
const BOX_ARMS: &[u8; 128] = b"33cc33cc33ccaaaa999966665555eeeeeeeeddddddddbbbbbbbb77777777ffffffffffffffff33cc3caaa999666555eeedddbbb777fffa956000142814283c3c";

/// A character of a drawing in one byte: itself if it is ASCII, or this bit and its arms.
const BOXED: u8 = 0x80;

fn glyph(character: char) -> u8 {
    match character {
        '─'..='╿' => {
            let arms = char::from(BOX_ARMS[character as usize - 0x2500]).to_digit(16);
            BOXED | arms.unwrap_or(0) as u8
        }
        '█' => b'#',
        _ => u8::try_from(character)
            .ok()
            .filter(u8::is_ascii)
            .unwrap_or(BOXED),
    }
}

const fn arms(glyph: u8) -> u8 {
    match glyph {
        b'-' | b'=' => ACROSS,
        b'|' => UPRIGHT,
        BOXED.. => glyph - BOXED,
        _ => 0,
    }
}

/// The cell that each glyph makes: a wall, a marker or a space. The dots, arrows and numbers of a
/// solution count as spaces.
const CELLS: [u8; 256] = {
    let (mut cells, mut glyph) = ([b' '; 256], u8::MAX);
    while glyph > 0 {
        cells[glyph as usize] = match glyph {
            _ if arms(glyph) != 0 => b'#',
            b'v' | b'o' => b' ',
            b'#' | b'@' | b'$' | b'A'..=b'Z' | b'a'..=b'z' => glyph,
            _ => b' ',
        };
        glyph -= 1;
    }
    cells
};

/// `None` if the lines are not a regular drawing of this kind.
pub(super) fn read(lines: &[Line], layout: Layout) -> Result<Option<Table>, ReadError> {
    let has_strokes = lines.iter().any(|line| {
        line.alphabet.has('|')
            || line.alphabet.has('é') && line.text.chars().any(|c| arms(glyph(c)) & UPRIGHT != 0)
    });
    if layout.split != Split::Characters || !has_strokes || lines.len() < 2 {
        return Ok(None);
    }
    let glyphs = |line: &Line| match line.text.trim_end() {
        text if text.is_ascii() => text.as_bytes().to_vec(),
        text => text.chars().map(glyph).collect(),
    };
    let drawing = Drawing {
        rows: lines.iter().map(glyphs).collect(),
        lines,
    };
    let underscored = lines[0].alphabet.has('_') && !lines[0].alphabet.has_any("-é");
    if underscored {
        drawing.underscored()
    } else {
        drawing.with_posts()
    }
}

struct Drawing<'a> {
    rows: Vec<Vec<u8>>,
    lines: &'a [Line<'a>],
}

/// Evenly spaced positions.
#[derive(Clone, Copy, Default)]
struct Spacing {
    first: usize,
    last: usize,
    pitch: usize,
    seen: bool,
}

impl Spacing {
    fn include(&mut self, position: usize) {
        if !std::mem::replace(&mut self.seen, true) {
            (self.first, self.last) = (position, position);
        }
        let mut distance = position.abs_diff(self.first);
        while distance > 0 {
            (self.pitch, distance) = (distance, self.pitch % distance);
        }
        (self.first, self.last) = (self.first.min(position), self.last.max(position));
    }

    /// Where a wall stops part of the way between two posts, there is a post that nothing marks.
    /// Narrows the pitch until none does, or leaves it 0.
    fn refine(
        &mut self,
        lines: Range<usize>,
        at: &dyn Fn(usize, usize) -> u8,
        is_wall: &dyn Fn(u8) -> bool,
    ) {
        let is_whole = |pitch: usize| {
            lines.clone().all(|line| {
                (self.first..self.last).step_by(pitch).all(|post| {
                    let mut between = (post + 1..post + pitch).map(|position| at(position, line));
                    !(between.clone().any(is_wall) && between.any(|glyph| glyph == b' '))
                })
            })
        };
        if self.pitch > 2 {
            let mut divisors = (2..=self.pitch.min(8))
                .rev()
                .filter(|&pitch| self.pitch.is_multiple_of(pitch));
            self.pitch = divisors.find(|&pitch| is_whole(pitch)).unwrap_or(0);
        }
    }

    fn cells(self) -> usize {
        (self.last - self.first) / self.pitch * 2 + 1
    }

    /// The position of the post at or before a cell.
    fn post(self, cell: usize) -> usize {
        self.first + cell / 2 * self.pitch
    }
}

impl Drawing<'_> {
    fn at(&self, x: usize, y: usize) -> u8 {
        self.rows[y].get(x).copied().unwrap_or(b' ')
    }

    /// The spacing of the columns and of the rows that have posts or walls.
    fn lattice(&self) -> (Spacing, Spacing) {
        let (mut across, mut down) = (Spacing::default(), Spacing::default());
        let corner = self.rows[0].iter().copied().find(|&glyph| glyph != b' ');
        let mut uprights = vec![false; self.rows.iter().map(Vec::len).max().unwrap_or(0)];
        for (y, row) in self.rows.iter().enumerate() {
            let alphabet = self.lines[y].alphabet;
            let mut is_level = alphabet.has_any("+-=");
            for (upright, &glyph) in uprights.iter_mut().zip(row) {
                *upright |= matches!(glyph, b'+' | b'|');
            }
            if alphabet.has_any("o.*:é") {
                for (x, &glyph) in row.iter().enumerate() {
                    let beside_dash =
                        || self.at(x + 1, y) == b'-' || x > 0 && self.at(x - 1, y) == b'-';
                    let in_row_of_posts = || Some(glyph) == corner && !alphabet.has('|');
                    let is_post = b"o.*:".contains(&glyph) && (beside_dash() || in_row_of_posts());
                    uprights[x] |= is_post || arms(glyph) & UPRIGHT != 0;
                    is_level |= is_post || !matches!(arms(glyph), 0 | UPRIGHT);
                }
            }
            if is_level {
                down.include(y);
            }
        }
        (0..uprights.len())
            .filter(|&x| uprights[x])
            .for_each(|x| across.include(x));
        (across, down)
    }

    /// `+--+`, `o---o` and box drawing.
    fn with_posts(&self) -> Result<Option<Table>, ReadError> {
        let (mut across, mut down) = self.lattice();
        // A frame around a maze of blocks has posts only at its corners.
        let framed = across.last - across.first == across.pitch
            && self.lines.iter().any(|line| line.alphabet.has_any("#."));
        across.refine(0..self.rows.len(), &|x, y| self.at(x, y), &|character| {
            arms(character) & ACROSS != 0
        });
        down.refine(
            across.first..across.last + 1,
            &|y, x| self.at(x, y),
            &|character| arms(character) & UPRIGHT != 0,
        );
        let boxed = self.lines[0].alphabet.has('é');
        let regular =
            |spacing: Spacing, most| (if boxed { 1 } else { 2 }..=most).contains(&spacing.pitch);
        if !regular(across, 8) || !regular(down, 4) || framed {
            return Ok(None);
        }
        // Rows of rooms outside the first or last line mean that the drawing is cut short.
        if (self.rows[..down.first]
            .iter()
            .chain(&self.rows[down.last + 1..]))
        .any(|row| row.iter().any(|&c| arms(c) != 0))
        {
            return Ok(None);
        }
        let table = drawn(across.cells(), down.cells(), &mut |row, cells| {
            let y = down.post(row);
            cells.fill(b' ');
            if row % 2 == 0 {
                self.merge(y, across, cells);
                cells.iter_mut().step_by(2).for_each(|post| *post = b'#');
            } else {
                (y + 1..y + down.pitch).for_each(|y| self.merge(y, across, cells));
            }
            // Where posts touch, their arms are the walls.
            let arm = if row % 2 == 0 {
                (across.pitch, RIGHT)
            } else {
                (down.pitch, DOWN)
            };
            if let (1, arm) = arm {
                for column in (1 - row % 2..cells.len()).step_by(2) {
                    cells[column] = wall_if(arms(self.at(across.post(column), y)) & arm != 0);
                }
            }
            self.lines[y + row % 2].number
        });
        table.map(Some)
    }

    /// Adds what one line of the drawing holds to a row of cells.
    fn merge(&self, y: usize, across: Spacing, cells: &mut [u8]) {
        let glyphs = self.rows[y].get(across.first..).unwrap_or_default();
        for offset in 0..across.pitch {
            let cells = cells[usize::from(offset > 0)..].chunks_mut(2);
            let glyphs = glyphs
                .get(offset..)
                .unwrap_or_default()
                .chunks(across.pitch);
            for (cell, glyph) in cells.zip(glyphs) {
                cell[0] = merged(cell[0], glyph[0]);
            }
        }
    }

    /// `|_ _|`, where each line holds a row of rooms and the walls under them.
    fn underscored(&self) -> Result<Option<Table>, ReadError> {
        let mut across = Spacing::default();
        for row in &self.rows {
            (0..row.len())
                .filter(|&x| row[x] == b'|')
                .for_each(|x| across.include(x));
        }
        across.refine(0..self.rows.len(), &|x, y| self.at(x, y), &|character| {
            character == b'_'
        });
        if !(2..=4).contains(&across.pitch) {
            return Ok(None);
        }
        let table = drawn(
            across.cells(),
            self.rows.len() * 2 - 1,
            &mut |row, cells| {
                let y = row.div_ceil(2);
                if row % 2 == 1 {
                    cells.fill(b' ');
                    self.merge(y, across, cells);
                } else {
                    let is_floored =
                        |glyph| glyph == b'_' || y + 1 == self.rows.len() && glyph != b' ';
                    for (column, cell) in cells.iter_mut().enumerate() {
                        let x = across.post(column);
                        let mut inside = (x + 1..x + across.pitch).map(|x| self.at(x, y));
                        *cell = wall_if(column % 2 == 0 || inside.any(is_floored));
                    }
                }
                self.lines[y].number
            },
        );
        table.map(Some)
    }
}

fn wall_if(walled: bool) -> u8 {
    if walled { b'#' } else { b' ' }
}

/// A wall hides a marker, and a marker hides a space.
fn merged(cell: u8, glyph: u8) -> u8 {
    let more = CELLS[usize::from(glyph)];
    if cell == b'#' || more == b' ' {
        cell
    } else {
        more
    }
}
