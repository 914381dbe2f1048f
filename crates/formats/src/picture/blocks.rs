//! Pictures in which every cell is a square of the same size.

use super::bitmap::{Bitmap, runs};
use super::tones::Tone;

pub(super) fn of_size(picture: &Bitmap, size: usize) -> Bitmap {
    let centres = |length: usize| {
        let size = size.clamp(1, length);
        (size / 2..length).step_by(size).collect::<Vec<_>>()
    };
    picture.sample(&centres(picture.width), &centres(picture.height))
}

/// Where no size of cell fits, each pixel is a cell, which keeps every passage as it is.
pub(super) fn find(picture: &Bitmap) -> Bitmap {
    let [across, down] = edge_lengths(picture);
    let divides = |size: usize, edges: &[usize]| {
        edges.len().is_multiple_of(size)
            && (0..edges.len()).all(|at| edges[at] == 0 || at % size == 0)
    };
    let exact = (2..=picture.width.min(picture.height))
        .rev()
        .find(|&size| divides(size, &across) && divides(size, &down));
    // A size that fits exactly may still be a fraction of a blurred or unevenly scaled cell.
    let approximate = stretched(picture, &across, &down)
        .filter(|cells| exact.is_none_or(|size| cells.width * size < picture.width));
    approximate.unwrap_or_else(|| of_size(picture, exact.unwrap_or(1)))
}

/// For each column, and each row, the pixels that differ in darkness from those just before them.
fn edge_lengths(picture: &Bitmap) -> [Vec<usize>; 2] {
    let differ = |a: Tone, b: Tone| usize::from((a == Tone::Dark) != (b == Tone::Dark));
    let (mut across, mut down) = (vec![0; picture.width], vec![0; picture.height]);
    let mut above = &picture.tones[..picture.width];
    for (row, edge) in picture.rows().zip(&mut down) {
        for ((length, &left), &right) in across[1..].iter_mut().zip(row).zip(&row[1..]) {
            *length += differ(left, right);
        }
        *edge = row
            .iter()
            .zip(above)
            .map(|(&tone, &over)| differ(tone, over))
            .sum();
        above = row;
    }
    [across, down]
}

/// Cells of a fractional size, or with blurred edges.
fn stretched(picture: &Bitmap, across: &[usize], down: &[usize]) -> Option<Bitmap> {
    let rough = picture
        .usual_run(Tone::Dark)
        .min(picture.usual_run(Tone::Light));
    let (columns, rows) = (centres(across, rough)?, centres(down, rough)?);
    // Anything this small might as well be one pixel a cell.
    if columns.len().min(rows.len()) < 5 || picture.width.max(picture.height) < 48 {
        return None;
    }
    let cells = picture.sample(&columns, &rows);
    // Each cell must be all of one tone, not just at its centre.
    let reach = picture.width / columns.len() / 4;
    let shifted = |centres: &[usize], limit: usize, by: isize| {
        centres
            .iter()
            .map(|at| at.saturating_add_signed(by).min(limit - 1))
            .collect::<Vec<_>>()
    };
    let agrees = |by: isize| {
        let corners = picture.sample(
            &shifted(&columns, picture.width, by),
            &shifted(&rows, picture.height, by),
        );
        let odd = corners
            .tones
            .iter()
            .zip(&cells.tones)
            .filter(|(a, b)| (**a == Tone::Dark) != (**b == Tone::Dark));
        odd.count() * 50 <= cells.tones.len()
    };
    let (wide, high) = (picture.width * rows.len(), picture.height * columns.len());

    (agrees(reach as isize) && agrees(-(reach as isize)) && wide.max(high) < wide.min(high) * 2)
        .then_some(cells)
}

/// The centre of each cell along one axis, if the edges are evenly spaced.
fn centres(edges: &[usize], rough: usize) -> Option<Vec<usize>> {
    if rough < 2 {
        return None;
    }
    // Rounded corners and specks make short edges beside the true ones.
    let reach = rough / 3;
    let nearby = |at: usize| {
        edges[at.saturating_sub(reach)..edges.len().min(at + reach + 1)]
            .iter()
            .copied()
            .max()
            .unwrap_or(0)
    };
    let is_edge: Vec<bool> = (0..edges.len())
        .map(|at| {
            edges[at] * 2 >= rough
                && edges[at] * 4 >= nearby(at)
                && at > reach
                && at + reach < edges.len()
        })
        .collect();
    // Curves and slopes have their edges everywhere.
    let near_edge = |at: &usize| {
        is_edge[at.saturating_sub(1)..edges.len().min(at + 2)].contains(&true)
            || *at <= 1
            || at + 1 == edges.len()
    };
    if (0..edges.len())
        .filter(near_edge)
        .map(|at| edges[at])
        .sum::<usize>()
        * 8
        < edges.iter().sum::<usize>() * 7
    {
        return None;
    }
    let mut cuts = vec![0];
    for run in runs(&is_edge) {
        if run.len() > reach + 1 {
            return None;
        }
        cuts.push(usize::midpoint(run.start, run.end - 1));
    }
    cuts.push(edges.len());
    let bands: Vec<usize> = cuts.windows(2).map(|pair| pair[1] - pair[0]).collect();
    let narrowest = *bands.iter().min().filter(|&&narrowest| narrowest >= 2)?;
    let singles = bands.iter().filter(|&&band| band * 3 <= narrowest * 5);
    let (total, count) = (singles.clone().sum::<usize>(), singles.count());
    let mut centres = Vec::new();
    for (&start, &band) in cuts.iter().zip(&bands) {
        let cells = ((band * count * 2 + total) / (total * 2)).max(1);
        if (band * count).abs_diff(cells * total) * 3 > total {
            return None;
        }
        centres.extend((0..cells).map(|cell| start + band * (cell * 2 + 1) / (cells * 2)));
    }
    Some(centres)
}
