//! The line that a screenshot or a worksheet has round its margin. Taken for a wall, it would make
//! the margin a corridor, and every path would go round the outside.

use std::ops::Range;

use super::bitmap::Bitmap;
use super::tones::Tone;
use super::{blocks, lattice};

/// What is within the frame, which may be on some sides only. `None` if there is no frame.
pub(super) fn inside(picture: &Bitmap, ink: Tone) -> Option<Bitmap> {
    let (columns, rows) = picture.bounds(ink)?;
    // Corners may be rounded, and a compressed line may have specks.
    let is_line = |length: usize, inked: usize| inked * 20 >= length * 19;
    let within_columns = between_lines(&columns, &|x| {
        let inked = rows.clone().filter(|&y| picture.at(x, y) == ink);
        is_line(rows.len(), inked.count())
    })?;
    let within_rows = between_lines(&rows, &|y| {
        let inked = columns.clone().filter(|&x| picture.at(x, y) == ink);
        is_line(columns.len(), inked.count())
    })?;
    let lines = [gaps(&columns, &within_columns), gaps(&rows, &within_rows)];
    let thickness = *lines
        .as_flattened()
        .iter()
        .max()
        .filter(|&&most| most > 0)?;
    let inner = picture.crop(within_columns, within_rows);
    let (columns, rows) = inner.bounds(ink)?;
    let margins = [
        gaps(&(0..inner.width), &columns),
        gaps(&(0..inner.height), &rows),
    ];
    let margins = margins.as_flattened();
    if margins.iter().any(|&margin| margin < thickness) {
        return None;
    }
    is_frame(&inner, ink, thickness, margins).then_some(inner)
}

/// A maze may itself have a solid border with a clear way all round inside it.
fn is_frame(inner: &Bitmap, ink: Tone, thickness: usize, margins: &[usize]) -> bool {
    let Some(drawing) = &inner.drawing(ink) else {
        return false;
    };
    let (wall, corridor) = (drawing.usual_run(ink), drawing.usual_run(ink.opposite()));
    let is_near = |a: usize, b: usize| a.abs_diff(b) * 4 <= a.max(b);
    let is_of_rooms = drawing.is_walled(ink)
        && (lattice::find(drawing, ink).is_some() || corridor == 1 && drawing.doors(ink) == 2);
    if is_near(thickness, wall) {
        let is_most = drawing.tones.len() * 4 > inner.tones.len();
        return is_of_rooms && is_most && !margins.iter().all(|&margin| is_near(margin, corridor));
    }
    let cells = blocks::find(drawing);
    let size = drawing.width / cells.width;
    let is_of_blocks =
        size > 1 && cells.width.min(cells.height) >= 5 && cells.tones.contains(&ink.opposite());
    is_of_rooms || is_of_blocks && !is_near(size, thickness)
}

/// A range without the lines at its ends.
fn between_lines(range: &Range<usize>, is_line: &dyn Fn(usize) -> bool) -> Option<Range<usize>> {
    let first = range.clone().find(|&at| !is_line(at))?;
    Some(first..range.clone().rfind(|&at| !is_line(at))? + 1)
}

fn gaps(outer: &Range<usize>, inner: &Range<usize>) -> [usize; 2] {
    [inner.start - outer.start, outer.end - inner.end]
}
