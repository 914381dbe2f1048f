//! One bit a cell for whatever ends a line of sight, so that a look covers a word at a time.

use crate::{Direction, Grid, Point};

/// The bits of a word that are left however it is aligned.
const WHOLE: u32 = 56;
/// Bits before and after all others, so that any word can be read.
const MARGIN: u32 = 64;

/// A set of cells, which always holds the ring round the grid. It is stored row by row, and then
/// again column by column.
pub(super) struct Stops {
    bytes: Vec<u8>,
    /// The bits of a row and of a column, ring included.
    pitches: [u32; 2],
}

impl Stops {
    pub fn new(grid: &Grid) -> Self {
        let (width, height) = (grid.width(), grid.height());
        let mut stops = Self {
            bytes: vec![0; (2 * grid.cell_count() + 2 * MARGIN as usize).div_ceil(8)],
            pitches: [width + 2, height + 2],
        };
        for x in 0..width {
            stops.insert(Point::new(x, 0).moved(Direction::Up, 1));
            stops.insert(Point::new(x, height));
        }
        for y in 0..height {
            stops.insert(Point::new(0, y).moved(Direction::Left, 1));
            stops.insert(Point::new(width, y));
        }
        stops
    }

    /// A point's bit in the copy that lies along a straight direction.
    #[inline]
    pub fn bit(&self, point: Point, along: Direction) -> u32 {
        let [row, column] = self.pitches;
        let (x, y) = (point.x.wrapping_add(1), point.y.wrapping_add(1));
        match along {
            Direction::Left | Direction::Right => MARGIN + y * row + x,
            _ => MARGIN + row * column + x * column + y,
        }
    }

    #[inline]
    pub fn insert(&mut self, point: Point) {
        for along in [Direction::Right, Direction::Down] {
            let bit = self.bit(point, along);
            self.bytes[bit as usize / 8] |= 1 << (bit % 8);
        }
    }

    /// How many cells follow `bit` before a stop. It may cease counting at `enough` or more.
    #[inline]
    pub fn run(&self, bit: u32, direction: Direction, enough: u32) -> u32 {
        let mut run = 0;
        loop {
            let clear = match direction {
                Direction::Right | Direction::Down => {
                    (self.word_from(bit + 1 + run) | 1 << WHOLE).trailing_zeros()
                }
                _ => (self.word_from(bit - run - WHOLE) << (64 - WHOLE) | 1 << (63 - WHOLE))
                    .leading_zeros(),
            };
            run += clear;
            if clear < WHOLE || run >= enough {
                return run;
            }
        }
    }

    /// At least [`WHOLE`] bits, from `first` up.
    #[inline]
    fn word_from(&self, first: u32) -> u64 {
        let bytes = self.bytes[first as usize / 8..][..8].try_into();
        bytes.map_or(0, u64::from_le_bytes) >> (first % 8)
    }

    pub fn memory(&self) -> usize {
        self.bytes.len()
    }
}
