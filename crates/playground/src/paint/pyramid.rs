//! Halved copies of a tile, so that a frame costs the same at any zoom.

use super::MAX_LEVEL;
use crate::document::{SIDE, Tile};

/// What a square of cells looks like from afar.
#[derive(Clone, Copy, Default)]
pub(super) struct Texel {
    /// The share of floor. Only solid wall is 0, and only solid floor 255.
    pub openness: u8,
    pub heaviest: u8,
}

/// Each level from the coarsest to the first, laid out as for a tile of the full size.
pub(crate) struct Pyramid(Vec<Texel>);

/// Where a level begins: after those that are a quarter, a sixteenth and so on of its size.
const fn start_of(level: u32) -> usize {
    ((SIDE >> level).pow(2) - (SIDE >> MAX_LEVEL).pow(2)) / 3
}

impl Pyramid {
    pub(super) fn new(tile: &Tile) -> Self {
        let mut texels = vec![Texel::default(); start_of(0)];
        let mut size = tile.size();
        let first = &mut texels[start_of(1)..];
        halve(tile.weights(), size[0], size, first, SIDE / 2, of_cells);
        for level in 1..MAX_LEVEL {
            size = size.map(|side| side.div_ceil(2));
            let (coarser, finer) = texels.split_at_mut(start_of(level));
            let (out, stride) = (&mut coarser[start_of(level + 1)..], SIDE >> level);
            halve(finer, stride, size, out, stride / 2, of_texels);
        }
        Self(texels)
    }

    /// The texels of a level from the one that holds a cell of the maze, rightwards.
    pub(super) fn run(&self, level: u32, x: usize, y: usize) -> &[Texel] {
        let (column, row) = ((x % SIDE) >> level, (y % SIDE) >> level);
        &self.0[start_of(level) + row * (SIDE >> level) + column..]
    }
}

/// Fills `out` from the 2×2 squares of a finer level. An odd last row or column counts twice.
fn halve<Finer: Copy>(
    finer: &[Finer],
    stride: usize,
    [width, height]: [usize; 2],
    out: &mut [Texel],
    out_stride: usize,
    merge: impl Fn(Finer, Finer, Finer, Finer) -> Texel,
) {
    for y in 0..height.div_ceil(2) {
        let upper = &finer[2 * y * stride..][..width];
        let lower = &finer[(2 * y + 1).min(height - 1) * stride..][..width];
        let out = &mut out[y * out_stride..][..width.div_ceil(2)];
        for (x, texel) in out.iter_mut().enumerate() {
            let (left, right) = (2 * x, (2 * x + 1).min(width - 1));
            *texel = merge(upper[left], upper[right], lower[left], lower[right]);
        }
    }
}

fn of_cells(a: u8, b: u8, c: u8, d: u8) -> Texel {
    let open = a.min(1) + b.min(1) + c.min(1) + d.min(1);
    Texel {
        openness: (open * 32).saturating_add(open * 32),
        heaviest: a.max(b).max(c.max(d)),
    }
}

/// Rounds towards the middle, so that a single wall or gap is never averaged away.
fn of_texels(a: Texel, b: Texel, c: Texel, d: Texel) -> Texel {
    let share = |texel: Texel| u16::from(texel.openness);
    let sum = share(a) + share(b) + share(c) + share(d);
    Texel {
        openness: (if sum < 512 { sum.div_ceil(4) } else { sum / 4 }) as u8,
        heaviest: a.heaviest.max(b.heaviest).max(c.heaviest.max(d.heaviest)),
    }
}
