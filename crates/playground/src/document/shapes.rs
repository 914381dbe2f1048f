//! Lines and rectangles as blocks of cells. Coordinates may lie outside the maze.

use std::ops::Range;

use mazewright_core::{Hex, Point};

use super::Cells;

/// A position under the pointer, as `[x, y]`.
pub type PointerCell = [i16; 2];

/// A rectangle of cells, its edges included.
#[derive(Clone, Copy)]
pub(super) struct Block {
    pub left: i32,
    pub right: i32,
    pub top: i32,
    pub bottom: i32,
}

impl Block {
    fn in_row(y: i32, left: i32, right: i32) -> Self {
        Self {
            left,
            right,
            top: y,
            bottom: y,
        }
    }

    /// Its columns and rows that lie in a maze.
    pub fn within(&self, cells: &Cells) -> (Range<usize>, Range<usize>) {
        let cut = |first: i32, last: i32, side: u32| {
            let inside = |at: i32| (at.max(0) as u32).min(side) as usize;
            inside(first)..inside(last + 1)
        };
        (
            cut(self.left, self.right, cells.width()),
            cut(self.top, self.bottom, cells.height()),
        )
    }
}

/// A line drawn with a square brush. Its cells touch by their sides, so no diagonal move slips
/// through a wall and a dug corridor can be walked with four moves.
pub(super) fn line(from: PointerCell, to: PointerCell, size: u8) -> Vec<Block> {
    let (top, bottom) = if from[1] <= to[1] {
        (from, to)
    } else {
        (to, from)
    };
    let ([x0, y0], [x1, y1]) = (top.map(i32::from), bottom.map(i32::from));
    let rise = y1 - y0;
    // The column in which the line passes from row `y - 1` into row `y`.
    let crossing = |y: i32| match y - y0 {
        ..=0 => x0,
        down if down > rise => x1,
        down => {
            let share = (f64::from(down) - 0.5) / f64::from(rise);
            x0 + (f64::from(x1 - x0) * share).round() as i32
        }
    };
    let size = i32::from(size.max(1));
    let (before, after) = ((size - 1) / 2, size / 2);
    (y0 - before..=y1 + after)
        .map(|y| {
            let (entry, exit) = (crossing(y - after), crossing(y + before + 1));
            Block::in_row(y, entry.min(exit) - before, entry.max(exit) + after)
        })
        .collect()
}

/// A line among squares, or with `hex` among hexagons. A thick one suits both as it is.
pub(super) fn stroke(from: PointerCell, to: PointerCell, size: u8, hex: Option<Hex>) -> Vec<Block> {
    match hex {
        Some(hex) if size == 1 => line_of_hexagons(from, to, hex),
        _ => line(from, to, size),
    }
}

/// The fewest hexagons that lead from one to another, as straight as they can.
fn line_of_hexagons(from: PointerCell, to: PointerCell, hex: Hex) -> Vec<Block> {
    // Flat hexagons are pointy ones with x and y exchanged.
    let upright = |[x, y]: [i32; 2]| if hex.is_pointy() { [x, y] } else { [y, x] };
    // Counted in half cells along a row, each move changes both numbers by fixed amounts.
    let in_halves = |cell: PointerCell| {
        let [along, row] = upright(cell.map(i32::from));
        let is_shifted = hex.is_shifted(Point::new(cell[0] as u32, cell[1] as u32));
        [2 * along + i32::from(is_shifted), row]
    };
    let ([along, row], [far_along, far_row]) = (in_halves(from), in_halves(to));
    let (run, rise) = (far_along - along, far_row - row);
    // Straight across the rows it zigzags within its own column, which may be the maze's edge.
    let leans_back = run < 0 || run == 0 && along % 2 == 0;
    let slant = [if leans_back { -1 } else { 1 }, rise.signum()];
    // The line mixes that slanting move with one of the two beside it.
    let surplus = (run.abs() - rise.abs()) / 2;
    let (other, moves) = if surplus > 0 {
        ([2 * slant[0], 0], rise.abs() + surplus)
    } else {
        ([-slant[0], slant[1]], rise.abs())
    };
    let share = f64::from(surplus.abs()) / f64::from(moves.max(1));
    let mut runs = Vec::new();
    for made in 0..=moves {
        let others = (f64::from(made) * share).round() as i32;
        let gone = |axis: usize| slant[axis] * (made - others) + other[axis] * others;
        let [x, y] = upright([(along + gone(0)) >> 1, row + gone(1)]);
        runs.push(Block::in_row(y, x, x));
    }
    runs
}

pub(super) fn rectangle(a: PointerCell, b: PointerCell, filled: bool) -> Vec<Block> {
    let (left, right) = (a[0].min(b[0]).into(), a[0].max(b[0]).into());
    let (top, bottom) = (a[1].min(b[1]).into(), a[1].max(b[1]).into());
    let whole = Block {
        left,
        right,
        top,
        bottom,
    };
    if filled {
        return vec![whole];
    }
    vec![
        Block::in_row(top, left, right),
        Block::in_row(bottom, left, right),
        Block {
            right: left,
            ..whole
        },
        Block {
            left: right,
            ..whole
        },
    ]
}
