//! How the lines of a maze divide into cells.

use super::even::Even;
use super::line::{Alphabet, Line};
use crate::legend::vocabulary::is_cell_word;
use crate::table::{EMPTY, Table, TableBuilder};
use crate::{Format, ReadError};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Split {
    Characters,
    Spaces,
    Delimiter(char),
}

#[derive(Clone, Copy)]
pub(super) struct Layout {
    pub split: Split,
    /// Blanks are cells, so a row may have lost those at its end.
    pub blank_floor: bool,
    /// Empty columns to the left of a spreadsheet's table.
    indent: usize,
}

impl Layout {
    /// The layout of some lines; a character a cell if `format` says so.
    pub fn of(lines: &[Line], format: Option<Format>) -> Self {
        let may_split = format != Some(Format::Ascii);
        if let [first, rule, ..] = lines
            && first.text.starts_with('|')
            && is_markdown_rule(rule)
        {
            return Self::delimited(lines, '|');
        }
        // A judge's size and endpoint lines have spaces even where the rows have none.
        let is_judges = |index: usize, line: &Line| {
            (index < 5 || index + 3 >= lines.len() || line.alphabet.has_any("23456789"))
                && !line.text.trim().contains("  ")
                && line.numbers().is_some_and(|numbers| numbers.len() > 1)
        };
        let mut rows: Vec<&Line> = (lines.iter().enumerate())
            .filter(|(index, line)| !is_judges(*index, line))
            .map(|(_, line)| line)
            .collect();
        if rows
            .iter()
            .all(|row| row.text.trim().len() < 3 && row.numbers().is_some())
            && rows.len() * 2 < lines.len()
        {
            rows = lines.iter().collect();
        }
        let mostly = |test: &dyn Fn(&Line) -> bool| {
            rows.iter()
                .map(|row| {
                    if test(row) {
                        row.text.len() as i64
                    } else {
                        -(row.text.len() as i64)
                    }
                })
                .sum::<i64>()
                > 0
        };
        for delimiter in ['\t', ';', ','] {
            let inner = |row: &Line| {
                row.alphabet.has(delimiter) && trim(row.text, delimiter).contains(delimiter)
            };
            // A single column, or so few cells among blanks that no row has two.
            let is_column = |row: &Line| {
                row.text.len() <= 4 && row.text.ends_with(delimiter)
                    || trim(row.text, delimiter).chars().nth(1).is_none()
            };
            if may_split
                && mostly(&|row| row.alphabet.has(delimiter))
                && (lines.iter().any(inner) || lines.iter().all(is_column))
            {
                return Self::delimited(lines, delimiter);
            }
        }
        let spaced = mostly(&|row| row.alphabet.has(' ') && is_spaced(row.text));
        let terrain = rows
            .iter()
            .fold(Alphabet::default(), |all, row| all.with(row.alphabet))
            .without(" \tSEGABseg");
        let wide_gaps = rows
            .iter()
            .any(|row| row.alphabet.has(' ') && row.text.trim().contains("  "));
        let first_mark = rows
            .iter()
            .find_map(|row| row.text.trim_start().chars().next())
            .unwrap_or(' ');
        let one_kind = terrain.len() == 1
            && rows.iter().all(|row| {
                row.text
                    .chars()
                    .all(|mark| mark.is_ascii() || mark == first_mark)
            });
        let drawn = terrain.has('|') || terrain.has('é') && wide_gaps;
        // Noughts are floor in a table, but in runs with gaps between them they draw walls.
        let is_floor =
            terrain.has('.') || terrain.has('0') && !rows.iter().any(|row| row.text.contains("00"));
        let is_gappy = one_kind && wide_gaps && !is_floor && format != Some(Format::Table);
        if may_split && spaced && !drawn && !is_gappy {
            return Self {
                split: Split::Spaces,
                blank_floor: false,
                indent: 0,
            };
        }
        let gappy = rows
            .iter()
            .filter(|row| row.alphabet.has(' ') && row.text.trim().contains(' '))
            .count();
        let extent = |row: &Line| (row.text.trim_end().len(), row.text.trim().len());
        let indents_vary = terrain.len() == 1
            && !terrain.has_any("0.")
            && rows
                .windows(2)
                .any(|pair| extent(pair[0]) != extent(pair[1]))
            && rows.iter().any(|row| row.alphabet.has(' '));
        let has_dots = terrain.has_any("0.");
        let blank_floor =
            gappy > 0 && (!has_dots || gappy * 4 >= rows.len() && gappy > 1) || indents_vary;
        Self {
            split: Split::Characters,
            blank_floor,
            indent: 0,
        }
    }

    fn delimited(lines: &[Line], delimiter: char) -> Self {
        let has_hole = |line: &Line| {
            let cells = trim(line.text, delimiter);
            even(cells, delimiter).is_none()
                && (cells.split(delimiter).skip(1)).any(|field| unquote(field).is_empty())
        };
        let filled = lines
            .iter()
            .filter(|line| !trim(line.text, delimiter).is_empty());
        let indent = |line: &Line| {
            line.text
                .split(delimiter)
                .take_while(|field| unquote(field).is_empty())
                .count()
        };
        // With a single kind of cell, the empty ones at the ends of its rows can only be the other.
        let kinds = (lines.iter().filter(|line| !line.is_size()))
            .fold(Alphabet::default(), |all, line| all.with(line.alphabet))
            .without(" \t,;|\"'SEGABseg");
        let extent = |line: &Line| {
            (
                indent(line),
                trim(line.text, delimiter).matches(delimiter).count(),
            )
        };
        let is_uneven = || {
            lines
                .windows(2)
                .any(|pair| extent(&pair[0]) != extent(&pair[1]))
        };
        let is_one_kind = kinds.len() <= 1 && !kinds.has_any("0.");
        let blank_floor = lines.iter().any(has_hole) || is_one_kind && is_uneven();
        let indent = if blank_floor {
            0
        } else {
            filled.map(indent).min().unwrap_or(0)
        };
        Self {
            split: Split::Delimiter(delimiter),
            blank_floor,
            indent,
        }
    }

    /// Whether a line holds nothing, not even blank cells.
    pub fn is_blank(self, line: &Line) -> bool {
        let has_cells = self.blank_floor
            && matches!(self.split, Split::Delimiter(delimiter) if line.alphabet.has(delimiter));
        let is_rule =
            self.split == Split::Delimiter('|') && line.alphabet.without("|-: ").len() == 0;
        is_rule || !has_cells && line.alphabet.without(" \t,;\"").len() == 0
    }

    /// The part of a line that holds cells.
    fn body<'a>(self, line: &Line<'a>) -> &'a str {
        match (self.split, self.blank_floor) {
            (Split::Delimiter(_), true) => line.text,
            (Split::Delimiter(delimiter), false) => line.text.trim_end_matches([delimiter, ' ']),
            (_, true) => line.text.trim_end_matches([' ', '\t', ',', ';']),
            (_, false) => line.text.trim_matches([' ', '\t', ',', ';', '"']),
        }
    }

    pub fn for_each_cell<'a>(self, line: &Line<'a>, each: &mut dyn FnMut(&'a str)) {
        let body = self.body(line);
        match self.split {
            Split::Characters => body.split_inclusive(|_| true).for_each(each),
            Split::Spaces => body.split_ascii_whitespace().for_each(each),
            Split::Delimiter(delimiter) => {
                // Splitting on a byte test is several times quicker than on a pattern, for fields this short.
                let (mut from, mut column) = (0, 0);
                for (at, byte) in body.bytes().chain([delimiter as u8]).enumerate() {
                    if byte == delimiter as u8 {
                        let field = unquote(&body[from..at]);
                        if column >= self.indent {
                            each(if field.is_empty() { EMPTY } else { field });
                        }
                        (from, column) = (at + 1, column + 1);
                    }
                }
            }
        }
    }

    pub fn count(self, line: &Line) -> usize {
        if self.split == Split::Characters {
            return self.body(line).chars().count();
        }
        if let Some(even) = self.even(line) {
            return even.count;
        }
        let mut count = 0;
        self.for_each_cell(line, &mut |_| count += 1);
        count
    }

    fn even(self, line: &Line) -> Option<Even> {
        match self.split {
            Split::Delimiter(delimiter) if self.indent == 0 => even(self.body(line), delimiter),
            Split::Spaces => even(self.body(line), ' '),
            _ => None,
        }
    }

    /// The number of cells up to the last that is not empty.
    pub fn filled(self, line: &Line) -> usize {
        let (mut count, mut filled) = (0, 0);
        self.for_each_cell(line, &mut |cell| {
            count += 1;
            filled = if cell == EMPTY { filled } else { count };
        });
        filled
    }

    /// Makes a table of `rows`. With `keep_gaps`, a blank line is a row of floor.
    pub fn table(self, rows: &[Line], width: usize, keep_gaps: bool) -> Result<Table, ReadError> {
        let gaps = |index: usize| {
            if keep_gaps && index > 0 {
                rows[index].gap
            } else {
                0
            }
        };
        let height = (0..rows.len()).map(|index| gaps(index) as usize + 1).sum();
        let mut builder = TableBuilder::with_height(width, height)?;
        for (index, row) in rows.iter().enumerate() {
            for back in (1..=gaps(index)).rev() {
                builder.pad(" ");
                builder.end_row(row.number.saturating_sub(back))?;
            }
            match (self.split, self.even(row)) {
                (Split::Characters, _) => builder.push_chars(self.body(row)),
                (_, Some(even)) => {
                    builder.push_every(even.stride, self.body(row).as_bytes(), even.count);
                }
                // Padding puts back as many empty cells as are wanted.
                _ => Self {
                    blank_floor: false,
                    ..self
                }
                .for_each_cell(row, &mut |cell| builder.push(cell)),
            }
            if self.blank_floor {
                builder.pad(if self.split == Split::Characters {
                    " "
                } else {
                    EMPTY
                });
            }
            builder.end_row(row.number)?;
        }
        Ok(builder.finish())
    }
}

fn even(cells: &str, separator: char) -> Option<Even> {
    let separator = separator as u8;
    Even::of(cells, separator, |byte| {
        matches!(byte, b'#' | b'%'..=b'&' | b'('..=b'z') && byte != separator
    })
}

fn is_markdown_rule(line: &Line) -> bool {
    line.alphabet.has('-') && line.alphabet.without("|-: ").len() == 0
}

fn trim(text: &str, delimiter: char) -> &str {
    text.trim_matches([delimiter, ' '])
}

#[inline]
fn unquote(field: &str) -> &str {
    if matches!(field.as_bytes(), [b'#' | b'('..=b'z']) {
        return field;
    }
    field.trim_matches([' ', '\t', '"', '\''])
}

/// Whether a line is several cells with spaces between them. Its first few tell.
fn is_spaced(text: &str) -> bool {
    let is_cell = |word: &str| {
        let is_number = word
            .trim_start_matches('-')
            .starts_with(|first: char| first.is_ascii_digit());
        word.chars().nth(1).is_none() || is_number || is_cell_word(word)
    };
    let words = text.split_ascii_whitespace().take(64);
    words.clone().nth(1).is_some() && words.clone().all(is_cell)
}
