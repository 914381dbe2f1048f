//! Input for an online judge: lines of numbers that give the size and the endpoints.

use std::ops::Range;

use mazewright_core::Axes;

use super::Found;
use super::layout::{Layout, Split};
use super::line::Line;
use crate::ends::StatedEnds;
use crate::error::check_size;
use crate::table::{Table, drawn};
use crate::{Format, ReadError};

/// A size line that fits the rows after it.
pub(super) struct Sized {
    pub rows: Range<usize>,
    pub width: usize,
    pub ends: StatedEnds,
    /// Where the case ends: after its rows, or after the endpoints that follow them.
    pub end: usize,
}

/// A count of cases, a size and two endpoints, each on its own line, and one to spare.
const MAX_HEADER_LINES: usize = 5;

/// `counts` holds the number of cells on each line.
pub(super) fn fit(lines: &[Line], counts: &[usize], layout: Layout) -> Option<Sized> {
    let (mut header, mut line_starts, mut fits) = (Vec::new(), Vec::new(), Vec::new());
    for first in 1..lines.len().min(MAX_HEADER_LINES + 1) {
        let Some(numbers) = lines[first - 1].numbers() else {
            break;
        };
        // A row of weights is no header, though "2 2" above two columns is.
        let like_a_row = numbers.len() == counts[first] && counts[first - 1] == counts[first];
        let is_size = numbers.len() == 1 || numbers.len() == 2 && layout.split == Split::Spaces;
        if like_a_row && first == 1 && !is_size {
            break;
        }
        line_starts.push(header.len());
        header.extend(numbers);
        let (available, width) = extent(&lines[first..], &counts[first..], layout);
        // Lines left over can only be empty, or endpoints that happen to be as wide as the maze.
        let fits_height = |height: usize| {
            let is_ends = |line: &Line| {
                line.numbers()
                    .is_some_and(|numbers| numbers.len() * (available - height) == 4)
                    || layout.filled(line) == 0
            };
            (1..=available).contains(&height)
                && lines[first + height..first + available].iter().all(is_ends)
        };
        // A spreadsheet may save empty columns beyond the maze.
        let fits_width = |columns: usize| {
            let spare_are_empty = || {
                lines[first..first + available]
                    .iter()
                    .all(|line| layout.filled(line) <= columns)
            };
            columns == width || layout.blank_floor && columns < width && spare_are_empty()
        };
        // More numbers than a count and two endpoints are a small maze, and no header.
        for &at in line_starts.iter().filter(|&&at| at <= 5) {
            let (a, b) = (
                header[at] as usize,
                header.get(at + 1).map_or(0, |&b| b as usize),
            );
            // A judge may follow a square's side with other numbers; a spreadsheet does not.
            let may_be_square = b == 0 || !matches!(layout.split, Split::Delimiter(_));
            let mut sizes = [(a, b, 2), (b, a, 2)]
                .into_iter()
                .chain(may_be_square.then_some((a, a, 1)));
            if let Some((height, width, used)) = sizes.find(|&(height, columns, _)| {
                columns > 0 && fits_height(height) && fits_width(columns)
            }) {
                let above = stated_ends(&header[at + used..]).map(|ends| (ends, 0));
                let (mut ends, below) = above
                    .or_else(|| trailing_ends(&lines[first + height..]))
                    .unwrap_or_default();
                let size_axes = if height == a { Axes::RowCol } else { Axes::XY };
                ends.size_axes = (width != height).then_some(size_axes);
                fits.push(Sized {
                    rows: first..first + height,
                    width,
                    ends,
                    end: first + height + below,
                });
            }
        }
    }
    // Four noughts and ones are more likely a row than a pair of endpoints.
    let merit = |fit: &Sized| {
        (
            fit.rows.len() * fit.width,
            fit.ends
                .start
                .iter()
                .chain(&fit.ends.goals)
                .flatten()
                .any(|&number| number > 1),
        )
    };
    fits.into_iter()
        .rev()
        .max_by_key(merit)
        .filter(|best| best.rows.len() * best.width > 1)
}

/// The number of lines that could be rows of one maze, and their width.
fn extent(lines: &[Line], counts: &[usize], layout: Layout) -> (usize, usize) {
    let is_row = |index: &usize| {
        let line = &lines[*index];
        let is_numbers = layout.split == Split::Characters && line.numbers().is_some();
        if layout.blank_floor {
            !is_numbers || line.alphabet.without(" 1").len() == 0 && line.text.len() > 3
        } else {
            counts[*index] == counts[0] && !(is_numbers && line.text.trim().contains(' '))
        }
    };
    let height = (0..lines.len()).take_while(is_row).count();
    (height, counts[..height].iter().copied().max().unwrap_or(0))
}

fn stated_ends(numbers: &[u32]) -> Option<StatedEnds> {
    let &[a, b, c, d] = numbers else { return None };
    Some(StatedEnds::between([a, b], [c, d]))
}

/// Four numbers on the next line, or two on each of the next two, and how many lines that is.
pub(super) fn trailing_ends(lines: &[Line]) -> Option<(StatedEnds, usize)> {
    let mut numbers = lines.first()?.numbers()?;
    let used = if numbers.len() == 2 { 2 } else { 1 };
    if used == 2 {
        numbers.extend(lines.get(1)?.numbers()?);
    }
    Some((stated_ends(&numbers).filter(|_| numbers != [0; 4])?, used))
}

/// The endpoints above or below rows that no size line fits.
pub(super) fn unsized_ends(
    above: &[Line],
    below: &[Line],
    table: &Table,
) -> Result<StatedEnds, ReadError> {
    let is_ruler =
        |line: &Line| matches!(line.numbers().as_deref(), Some([0, 1, 2, 3] | [1, 2, 3, 4]));
    let leading =
        trailing_ends(above).filter(|&(_, used)| used == above.len() && !is_ruler(&above[0]));
    if let (None, Some(header)) = (&leading, above.last()) {
        check_unfitted(header, table.width, table.height())?;
    }
    Ok(leading
        .or_else(|| trailing_ends(below))
        .unwrap_or_default()
        .0)
}

/// Refuses rows whose size line is right about their width only, or is over the limit.
fn check_unfitted(header: &Line, width: usize, height: usize) -> Result<(), ReadError> {
    let expected = match header.numbers().as_deref() {
        Some(&[a, b]) if a as usize == width && b as usize != height => b,
        Some(&[a, b]) if b as usize == width && a as usize != height => a,
        Some(&[side]) if side as usize == width && width != height && width > 2 => side,
        Some(&[a, b]) if a.min(b) > 0 => return check_size(b as usize, a as usize),
        _ => return Ok(()),
    };
    check_size(width, expected.max(1) as usize)?;
    Err(ReadError::RowCount {
        expected,
        found: height as u32,
    })
}

/// Reads "rows columns count", a line of endpoints, and then that many obstacles, from 1.
pub(super) fn obstacle_list<'a>(lines: &[Line]) -> Option<Result<Found<'a>, ReadError>> {
    let [size, ends, obstacles @ ..] = lines else {
        return None;
    };
    let [height, width, count] = <[u32; 3]>::try_from(size.numbers()?)
        .ok()?
        .map(|number| number as usize);
    let mut ends = stated_ends(&ends.numbers()?).filter(|_| count == obstacles.len())?;
    (ends.axes, ends.origin) = (Some(Axes::RowCol), Some(1));
    if let Err(error) = check_size(width, height) {
        return Some(Err(error));
    }
    let mut cells = vec![b'.'; width * height];
    for obstacle in obstacles {
        let [row, column] = <[u32; 2]>::try_from(obstacle.numbers()?)
            .ok()?
            .map(|number| number.wrapping_sub(1) as usize);
        *cells.chunks_mut(width).nth(row)?.get_mut(column)? = b'#';
    }
    let table = drawn(width, height, &mut |y, row| {
        row.copy_from_slice(&cells[y * width..][..width]);
        size.number
    });
    Some(table.map(|table| Found {
        ends,
        ..Found::new(table, Format::Table)
    }))
}
