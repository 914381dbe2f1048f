//! Mazes drawn as rooms with lines between them. w×h rooms become (2w+1)×(2h+1) cells.

use std::ops::Range;

use super::layout::{Layout, Split};
use super::line::Line;
use crate::ReadError;
use crate::error::check_size;
use crate::table::{Table, TableBuilder};

const LEFT: u8 = 1;
const RIGHT: u8 = 2;
const UP: u8 = 4;
const DOWN: u8 = 8;
const ACROSS: u8 = LEFT | RIGHT;
const UPRIGHT: u8 = UP | DOWN;

/// The directions in which a character's lines run, for U+2500 to U+257F, in hexadecimal.
const BOX_ARMS: &[u8; 128] = b"33cc33cc33ccaaaa999966665555eeeeeeeeddddddddbbbbbbbb77777777ffffffffffffffff33cc3caaa999666555eeedddbbb777fffa956000142814283c3c";

fn arms(character: char) -> u8 {
    match character {
        '-' | '=' => ACROSS,
        '|' => UPRIGHT,
        '─'..='╿' => char::from(BOX_ARMS[character as usize - 0x2500])
            .to_digit(16)
            .unwrap_or(0) as u8,
        _ => 0,
    }
}

/// `None` if the lines are not a regular drawing of this kind.
pub(super) fn read(lines: &[Line], layout: Layout) -> Result<Option<Table>, ReadError> {
    let has_strokes = lines.iter().any(|line| {
        line.alphabet.has('|')
            || line.alphabet.has('é') && line.text.chars().any(|c| arms(c) & UPRIGHT != 0)
    });
    if layout.split != Split::Characters || !has_strokes || lines.len() < 2 {
        return Ok(None);
    }
    let drawing = Drawing {
        rows: lines
            .iter()
            .map(|line| line.text.trim_end().chars().collect())
            .collect(),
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
    rows: Vec<Vec<char>>,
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
        at: &dyn Fn(usize, usize) -> char,
        is_wall: &dyn Fn(char) -> bool,
    ) {
        let is_whole = |pitch: usize| {
            lines.clone().all(|line| {
                (self.first..self.last).step_by(pitch).all(|post| {
                    let mut between = (post + 1..post + pitch).map(|position| at(position, line));
                    !(between.clone().any(is_wall) && between.any(|character| character == ' '))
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
    fn at(&self, x: usize, y: usize) -> char {
        self.rows[y].get(x).copied().unwrap_or(' ')
    }

    /// `+--+`, `o---o` and box drawing.
    fn with_posts(&self) -> Result<Option<Table>, ReadError> {
        let (mut across, mut down) = (Spacing::default(), Spacing::default());
        let corner = self.rows[0]
            .iter()
            .copied()
            .find(|&character| character != ' ');
        for (y, row) in self.rows.iter().enumerate() {
            for (x, &character) in row.iter().enumerate() {
                let beside_dash = || self.at(x + 1, y) == '-' || x > 0 && self.at(x - 1, y) == '-';
                let in_row_of_posts =
                    || Some(character) == corner && !self.lines[y].alphabet.has('|');
                let is_post = character == '+'
                    || "o.*:".contains(character) && (beside_dash() || in_row_of_posts());
                if is_post || arms(character) & UPRIGHT != 0 {
                    across.include(x);
                }
                if is_post || !matches!(arms(character), 0 | UPRIGHT) {
                    down.include(y);
                }
            }
        }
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
        let cell = |column: usize, row: usize| {
            let (x, y) = (across.post(column), down.post(row));
            let (xs, ys) = (x + 1..x + across.pitch, y + 1..y + down.pitch);
            match (column % 2, row % 2) {
                (0, 0) => '#',
                (1, 0) if xs.is_empty() => wall_if(arms(self.at(x, y)) & RIGHT != 0),
                (0, 1) if ys.is_empty() => wall_if(arms(self.at(x, y)) & DOWN != 0),
                (1, 0) => content(&mut xs.map(|x| self.at(x, y))),
                (0, 1) => content(&mut ys.map(|y| self.at(x, y))),
                _ => content(&mut ys.flat_map(|y| xs.clone().map(move |x| self.at(x, y)))),
            }
        };
        self.table(across.cells(), down.cells(), &cell, &|row| {
            down.post(row) + row % 2
        })
        .map(Some)
    }

    /// `|_ _|`, where each line holds a row of rooms and the walls under them.
    fn underscored(&self) -> Result<Option<Table>, ReadError> {
        let mut across = Spacing::default();
        for row in &self.rows {
            (0..row.len())
                .filter(|&x| row[x] == '|')
                .for_each(|x| across.include(x));
        }
        across.refine(0..self.rows.len(), &|x, y| self.at(x, y), &|character| {
            character == '_'
        });
        if !(2..=4).contains(&across.pitch) {
            return Ok(None);
        }
        let cell = |column: usize, row: usize| {
            let (x, y) = (across.post(column), row.div_ceil(2));
            let inside = (x + 1..x + across.pitch).map(|x| self.at(x, y));
            match (column % 2, row % 2) {
                (0, 0) => '#',
                (0, _) => content(&mut [self.at(x, y)].into_iter()),
                (_, 0) => wall_if(
                    inside.clone().any(|c| c == '_')
                        || y + 1 == self.rows.len() && inside.clone().any(|c| c != ' '),
                ),
                _ => content(&mut inside.clone()),
            }
        };
        self.table(across.cells(), self.rows.len() * 2 - 1, &cell, &|row| {
            row.div_ceil(2)
        })
        .map(Some)
    }

    fn table(
        &self,
        width: usize,
        height: usize,
        cell: &dyn Fn(usize, usize) -> char,
        line_of: &dyn Fn(usize) -> usize,
    ) -> Result<Table, ReadError> {
        check_size(width, height)?;
        let mut builder = TableBuilder::new(width);
        for row in 0..height {
            for column in 0..width {
                builder.push(cell(column, row).encode_utf8(&mut [0; 4]));
            }
            builder.end_row(self.lines[line_of(row)].number)?;
        }
        Ok(builder.finish())
    }
}

fn wall_if(walled: bool) -> char {
    if walled { '#' } else { ' ' }
}

/// A wall, a marker or a space. The dots, arrows and numbers of a solution count as spaces.
fn content(characters: &mut dyn Iterator<Item = char>) -> char {
    let mut found = ' ';
    for character in characters {
        if arms(character) != 0 || "#█".contains(character) {
            return '#';
        }
        if character.is_ascii_alphabetic() && !"vo".contains(character) || "@$".contains(character)
        {
            found = character;
        }
    }
    found
}
