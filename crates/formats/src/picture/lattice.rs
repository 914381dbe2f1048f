//! Pictures of rooms between lines, where walls and corridors differ in width.

use std::ops::Range;

use super::bitmap::{Bitmap, runs};
use super::tones::Tone;

/// One pixel for each room, wall and post, or `None` if the drawing is not of this kind.
pub(super) fn find(drawing: &Bitmap, ink: Tone) -> Option<Bitmap> {
    let thickness = drawing.usual_run(ink);
    if thickness == 1 && drawing.usual_run(ink.opposite()) == 1 {
        return None;
    }
    let [across, down] = wall_lines(drawing, ink, thickness * 3 / 2 + 3);
    let (columns, rows) = (
        bands(&across, drawing.width)?,
        bands(&down, drawing.height)?,
    );
    let total = |parity| {
        columns
            .iter()
            .skip(parity)
            .step_by(2)
            .take(columns.len() / 2)
            .map(ExactSizeIterator::len)
            .sum::<usize>()
    };
    let has_even_cells = total(0).abs_diff(total(1)) * 4 < total(0);

    let middle = |band: &Range<usize>| usize::midpoint(band.start, band.end - 1);
    let mut cells = drawing.sample(
        &columns.iter().map(middle).collect::<Vec<_>>(),
        &rows.iter().map(middle).collect::<Vec<_>>(),
    );
    let (mut partial, mut doors, mut filled) = (0, 0, 0);
    for (y, ys) in rows.iter().enumerate() {
        for (x, xs) in columns.iter().enumerate() {
            let cell = &mut cells.tones[y * columns.len() + x];
            let inked = match (x % 2, y % 2) {
                (1, 1) => {
                    filled += usize::from(*cell == ink);
                    continue;
                }
                // Thin lines leave no trace of a post that no wall meets.
                (0, 0) => Some(*cell == ink || total(0) * 2 < total(1)),
                (1, _) => all_or_none(xs, &|x| ys.clone().any(|y| drawing.at(x, y) == ink)),
                _ => all_or_none(ys, &|y| xs.clone().any(|x| drawing.at(x, y) == ink)),
            };
            partial += usize::from(inked.is_none());
            doors += usize::from(inked != Some(true) && (x + y) % 2 == 1);
            if inked == Some(true) {
                *cell = ink;
            } else if *cell == ink {
                *cell = ink.opposite();
            }
        }
    }
    let rooms = |bands: &[Range<usize>]| (1..bands.len()).step_by(2).collect::<Vec<_>>();
    if doors == 0 && !has_even_cells {
        // Squared paper: the lines only divide the cells.
        return Some(cells.sample(&rooms(&columns), &rooms(&rows)));
    }
    if !has_even_cells && total(0) < total(1) && filled <= 2 {
        // A letter or a dot marks a room and does not fill it.
        for (x, y) in rooms(&columns)
            .into_iter()
            .flat_map(|x| rooms(&rows).into_iter().map(move |y| (x, y)))
        {
            let cell = &mut cells.tones[y * columns.len() + x];
            let corner = drawing.at(
                columns[x].start + columns[x].len() / 8,
                rows[y].start + rows[y].len() / 8,
            );
            *cell = if *cell == ink { corner } else { *cell };
        }
    }
    (partial <= 2.min(cells.tones.len() / 100) && filled * 8 < cells.tones.len()).then_some(cells)
}

/// Whether a wall is drawn along a band, or `None` if only part of one is.
fn all_or_none(band: &Range<usize>, is_inked: &dyn Fn(usize) -> bool) -> Option<bool> {
    let slack = band.len() / 4;
    let inked = (band.start + slack..band.end - slack)
        .filter(|&at| is_inked(at))
        .count();
    let whole = inked == band.len() - slack * 2;
    // A door of one pixel may be anywhere in a wall, but a post's blur is only at its ends.
    let has_hole = whole && (band.start + slack / 2..band.end - slack / 2).any(|at| !is_inked(at));
    (!has_hole && (whole || inked == 0)).then_some(whole)
}

/// Which columns hold an upright stroke of at least a length, and which rows hold a level one.
fn wall_lines(drawing: &Bitmap, ink: Tone, length: usize) -> [Vec<bool>; 2] {
    let mut across = vec![false; drawing.width];
    let mut strokes = vec![0; drawing.width];
    let mut down = Vec::new();
    for row in drawing.rows() {
        for ((is_line, stroke), &tone) in across.iter_mut().zip(&mut strokes).zip(row) {
            *stroke = if tone == ink { *stroke + 1 } else { 0 };
            *is_line |= *stroke >= length;
        }
        down.push(
            row.split(|&tone| tone != ink)
                .any(|stroke| stroke.len() >= length),
        );
    }
    [across, down]
}

/// Lines and the spaces between them, in turn, if the lines are evenly spaced from edge to edge.
fn bands(is_line: &[bool], length: usize) -> Option<Vec<Range<usize>>> {
    let mut lines = runs(is_line);
    let (first, last) = (lines.first()?.clone(), lines.last()?.clone());
    // In half pixels.
    let centre = |line: &Range<usize>| line.start + line.end;
    let steps: Vec<usize> = lines
        .windows(2)
        .map(|pair| centre(&pair[1]) - centre(&pair[0]))
        .collect();
    let rooms_in = |step: usize, pitch: usize| {
        let rooms = (step + pitch / 2) / pitch;
        (step.abs_diff(rooms * pitch) <= (pitch / 8).max(2) * rooms).then_some(rooms)
    };
    // A line with no wall on it leaves a double step, which in a small maze may be the commonest.
    let usual = crate::table::commonest(&steps);
    let halved = steps.iter().copied().take(8).find(|&step| {
        step * 3 < usual * 2 && steps.iter().all(|&other| rooms_in(other, step).is_some())
    });
    let pitch = halved.unwrap_or(usual);
    if lines.len() < 3 || first.start * 4 > pitch || (length - last.end) * 4 > pitch {
        return None;
    }
    // A letter in a room has strokes too, between the lines.
    let mut previous = centre(&first);
    let thickest = first.len().max(last.len()) * 3 + 2;
    lines.retain(|line| {
        let is_regular =
            rooms_in(centre(line) - previous, pitch).is_some() && line.len() <= thickest;
        previous = if is_regular { centre(line) } else { previous };
        is_regular
    });
    if lines.last() != Some(&last) || lines.len() * 3 < steps.len() * 2 {
        return None;
    }
    let mut bands = vec![lines[0].clone()];
    for pair in lines.windows(2) {
        let step = pair[1].start - pair[0].start;
        let rooms = (centre(&pair[1]) - centre(&pair[0]) + pitch / 2) / pitch;
        for room in 1..=rooms {
            let start = pair[0].start + step * room / rooms;
            let space = bands[bands.len() - 1].end..start;
            if space.is_empty() {
                return None;
            }
            bands.extend([space, start..start + pair[1].len()]);
        }
    }
    Some(bands)
}
