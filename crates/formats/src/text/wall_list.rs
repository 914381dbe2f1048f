//! A list of walls, `x,y` on each line.

use mazewright_core::Axes;

use super::notes::says_costs;
use super::{Found, pick};
use crate::table::{drawn, is_among};
use crate::{Format, ReadError, ReadOptions};

/// Fewer pairs are more likely a small table.
const FEWEST_WALLS: usize = 4;
const MOST_CELLS_A_WALL: u64 = 200;
const MOST_TITLES: usize = 4;

/// One table for each notation that the list could be in, or none if the text is no such list.
pub(super) fn read<'a>(text: &str, options: &ReadOptions) -> Result<Vec<Found<'a>>, ReadError> {
    let is_named = options.format.is_some();
    let (mut pairs, mut heading, mut skipped) = (Vec::new(), None, Vec::new());
    for (number, line) in (1..).zip(text.lines()) {
        let fields = line.split([',', ';', ' ', '\t', '"', '(', ')']);
        let fields: Vec<&str> = fields.filter(|field| !field.is_empty()).take(3).collect();
        let numbers: Vec<u32> = fields
            .iter()
            .filter_map(|field| field.parse().ok())
            .collect();
        match fields[..] {
            [] => {}
            _ if numbers.len() == 2 && fields.len() == 2 => pairs.push([numbers[0], numbers[1]]),
            [a, b] if is_among(a, "x col column") && is_among(b, "y row") => {
                heading = Some(Axes::XY);
            }
            [a, b] if is_among(a, "y row") && is_among(b, "x col column") => {
                heading = Some(Axes::RowCol);
            }
            _ if skipped.len() < MOST_TITLES
                && line.contains(char::is_alphabetic)
                && !line.contains(['[', '{'])
                && !says_costs(line) =>
            {
                skipped.push(number);
            }
            _ => return Ok(Vec::new()),
        }
    }
    let mut distinct = pairs.clone();
    distinct.sort_unstable();
    distinct.dedup();
    let beyond_bits = pairs.iter().filter(|[a, b]| *a.max(b) > 1).count();
    let side = |axis: usize| {
        pairs
            .iter()
            .map(|pair| u64::from(pair[axis]))
            .max()
            .unwrap_or(0)
    };
    let is_dense = side(0) * side(1) <= pairs.len() as u64 * MOST_CELLS_A_WALL;
    let is_likely =
        is_dense && pairs.len() >= FEWEST_WALLS && distinct.len() == pairs.len() && beyond_bits > 1;
    if pairs.is_empty() || !(is_named || heading.is_some() || is_likely && !options.weights) {
        return Ok(Vec::new());
    }
    pick(vec![()], options.case)?;

    let axes = match options.axes.or(heading) {
        Some(axes) => vec![axes],
        None if is_named => vec![Axes::XY],
        None => vec![Axes::XY, Axes::RowCol],
    };
    let is_in_doubt = axes.len() > 1;
    let mut tables = Vec::new();
    for axes in axes {
        let mut found = match table(&pairs, axes, options.count_from.unwrap_or(0)) {
            Err(_) if is_in_doubt => continue,
            result => result?,
        };
        found.naming.format = Some(Format::WallList);
        found.naming.axes = is_in_doubt.then_some(axes);
        found.reading.skipped_lines.clone_from(&skipped);
        if !tables.iter().any(|it: &Found| {
            (it.table.width, &it.table.cells) == (found.table.width, &found.table.cells)
        }) {
            tables.push(found);
        }
    }
    Ok(tables)
}

/// A first pair that holds all the rest is the size. Without one, the grid is just large enough, or
/// square if it is nearly so and has no border.
fn table<'a>(pairs: &[[u32; 2]], axes: Axes, origin: u32) -> Result<Found<'a>, ReadError> {
    let ordered = |&[a, b]: &[u32; 2]| if axes == Axes::XY { [b, a] } else { [a, b] };
    let cell = |pair| {
        let [row, column] = ordered(pair).map(|number| number.checked_sub(origin));
        row.zip(column).ok_or(ReadError::Inapplicable {
            option: "countFrom",
        })
    };
    let [rows, columns] = ordered(&pairs[0]);
    let mut walls = pairs.iter().map(cell).collect::<Result<Vec<_>, _>>()?;
    let is_sized = walls.len() > 1 && walls[1..].iter().all(|&(y, x)| y < rows && x < columns);
    let (height, width) = if is_sized {
        walls.swap_remove(0);
        (rows, columns)
    } else {
        let spanning = |(rows, columns): (u32, u32), &(y, x): &(u32, u32)| {
            (
                rows.max(y.saturating_add(1)),
                columns.max(x.saturating_add(1)),
            )
        };
        let (rows, columns) = walls.iter().fold((0, 0), spanning);
        let side = rows.max(columns);
        let on_far_edge = walls
            .iter()
            .filter(|&&(y, x)| y == rows - 1 || x == columns - 1);
        let has_border =
            on_far_edge.count() as u64 * 3 > (u64::from(rows) + u64::from(columns)) * 2;
        if rows.abs_diff(columns) < side / 3 && !has_border {
            (side, side)
        } else {
            (rows, columns)
        }
    };
    walls.sort_unstable();
    let mut walls = walls.into_iter().peekable();
    let table = drawn(width as usize, height as usize, &mut |y, row| {
        row.fill(b'.');
        while let Some((_, x)) = walls.next_if(|wall| wall.0 as usize == y) {
            row[x as usize] = b'#';
        }
        1
    })?;
    Ok(Found::new(table, Format::WallList))
}
