//! A square of cells: the unit in which versions of a maze share memory.

use std::cell::OnceCell;
use std::ops::Range;

use crate::paint::Pyramid;

/// Cells a side. Tiles at the right and bottom of a maze may be smaller.
pub(crate) const SIDE: usize = 64;

/// Its methods take the maze's own coordinates.
pub(crate) struct Tile {
    width: usize,
    weights: Vec<u8>,
    heavy_cells: usize,
    /// Whether all cells weigh the same. Huge mazes are often mostly such tiles.
    is_solid: bool,
    /// Made when a picture first needs it.
    pub pyramid: OnceCell<Pyramid>,
}

impl Tile {
    pub fn solid(width: usize, height: usize, weight: u8) -> Self {
        let weights = vec![weight; width * height];
        Self {
            width,
            heavy_cells: count_heavy(&weights),
            is_solid: true,
            weights,
            pyramid: OnceCell::new(),
        }
    }

    pub fn size(&self) -> [usize; 2] {
        [self.width, self.weights.len() / self.width]
    }

    pub fn weights(&self) -> &[u8] {
        &self.weights
    }

    pub fn is_all(&self, weight: u8) -> bool {
        self.is_solid && self.weights[0] == weight
    }

    pub fn is_weighted(&self) -> bool {
        self.heavy_cells > 0
    }

    /// The weights from a cell to the tile's right edge.
    pub fn run(&self, x: usize, y: usize) -> &[u8] {
        let first = y % SIDE * self.width;
        &self.weights[first + x % SIDE..first + self.width]
    }

    /// Hands `write` each row of a part of the tile, with its `y`.
    pub fn rewrite(
        &mut self,
        columns: Range<usize>,
        rows: Range<usize>,
        write: &dyn Fn(usize, &mut [u8]),
    ) {
        self.pyramid.take();
        for y in rows {
            let first = y % SIDE * self.width + columns.start % SIDE;
            let run = &mut self.weights[first..first + columns.len()];
            if self.heavy_cells > 0 {
                self.heavy_cells -= count_heavy(run);
            }
            write(y, run);
            self.heavy_cells += count_heavy(run);
        }
        self.is_solid = first_difference(&self.weights[1..], &self.weights).is_none();
    }
}

/// A tile is copied only to be changed, so the copy has no use for the pyramid.
impl Clone for Tile {
    fn clone(&self) -> Self {
        Self {
            weights: self.weights.clone(),
            pyramid: OnceCell::new(),
            ..*self
        }
    }
}

impl PartialEq for Tile {
    fn eq(&self, other: &Self) -> bool {
        let telling = if self.is_solid && other.is_solid {
            &self.weights[..1]
        } else {
            &self.weights
        };
        self.size() == other.size() && first_difference(telling, &other.weights).is_none()
    }
}

impl Eq for Tile {}

// These take eight weights at a time by hand, since a build for size is not vectorised.

/// Where a run first differs from another that is at least as long.
pub(super) fn first_difference(a: &[u8], b: &[u8]) -> Option<usize> {
    let (words, others) = (a.as_chunks::<8>().0, b.as_chunks::<8>().0);
    let mut same = 0;
    while same < words.len() && u64::from_ne_bytes(words[same]) == u64::from_ne_bytes(others[same])
    {
        same += 1;
    }
    (8 * same..a.len()).find(|&at| a[at] != b[at])
}

fn count_heavy(weights: &[u8]) -> usize {
    const LOW_BITS: u64 = u64::from_ne_bytes([0x7f; 8]);
    let (words, rest) = weights.as_chunks::<8>();
    let mut count = rest.iter().filter(|&&weight| weight > 1).count();
    for &word in words {
        // Half of a weight carries into its byte's top bit unless it is 0.
        let halves = u64::from_ne_bytes(word) >> 1 & LOW_BITS;
        count += ((halves + LOW_BITS) & !LOW_BITS).count_ones() as usize;
    }
    count
}
