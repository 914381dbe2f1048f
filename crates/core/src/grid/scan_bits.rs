//! The bits that jump point search scans, where the grid's own will not do: on weighted ground,
//! and for moves that cut corners. They are made when first asked for, and then follow each edit.
//!
//! An open cell is *uneven* if an open neighbour has another weight. Elsewhere the same moves cost
//! the same in any order, in mud as on floor, so a scan need stop only at the uneven cells.

use std::sync::OnceLock;

use super::bits::BitGrid;
use crate::{Direction, Error, Grid, Point};

/// For moves that avoid corners, and for those that cut them.
#[derive(Clone, Default)]
pub(super) struct ScanBits([OnceLock<Box<BitGrid>>; 2]);

impl ScanBits {
    /// The bytes held, for a grid of so many cells.
    pub fn memory(&self, cells: usize) -> usize {
        self.0.iter().filter_map(OnceLock::get).count() * bytes_for(cells)
    }
}

fn bytes_for(cells: usize) -> usize {
    cells / 2 * 3
}

/// Whether two neighbours are open, and differ in weight.
#[inline]
pub(super) fn is_border(first: u8, second: u8) -> bool {
    first != second && first.min(second) != Grid::WALL
}

impl Grid {
    /// Checks that there is room for the [bits](Self::scan_bits), and makes them.
    #[inline]
    pub(crate) fn make_scan_bits(&self, cuts_corners: bool) -> Result<(), Error> {
        let is_made = self.scan_bits.0[usize::from(cuts_corners)].get().is_some();
        if !is_made && (cuts_corners || self.is_weighted()) {
            crate::ensure_room(bytes_for(self.cell_count()) as u64)?;
            self.scan_bits(cuts_corners);
        }
        Ok(())
    }

    /// The bits to scan.
    #[inline(always)]
    pub(crate) fn scan_bits(&self, cuts_corners: bool) -> &BitGrid {
        let slot = &self.scan_bits.0[usize::from(cuts_corners)];
        match slot.get() {
            Some(made) => made,
            None if !cuts_corners && !self.is_weighted() => self.bits(),
            None => slot.get_or_init(|| self.new_scan_bits(cuts_corners)),
        }
    }

    #[cold]
    fn new_scan_bits(&self, cuts_corners: bool) -> Box<BitGrid> {
        let rows = |y, row: &mut [u8]| {
            if self.is_weighted() {
                self.find_uneven(Point::new(0, y), row);
            }
        };
        let size = (self.width(), self.height());
        Box::new(self.bits().with_uneven(size, &rows, cuts_corners))
    }

    /// Writes 1 for each uneven cell of a row from `first` on, and 0 for the others.
    fn find_uneven(&self, first: Point, flags: &mut [u8]) {
        let first = self.cell(first);
        flags.fill(0);
        for &direction in Direction::ALL {
            let [own, beside] =
                [first, self.neighbour(first, direction)].map(|it| &self.weights()[it.index()..]);
            for ((flag, &own), &beside) in flags.iter_mut().zip(own).zip(beside) {
                *flag |= u8::from(is_border(own, beside));
            }
        }
    }

    /// Brings those that have been made up to date, after a cell's weight has changed.
    #[inline]
    pub(super) fn update_scan_bits(&mut self, edited: Point) {
        for kind in 0..2 {
            if let Some(mut made) = self.scan_bits.0[kind].take() {
                self.follow_edit(&mut made, edited);
                self.scan_bits.0[kind] = made.into();
            }
        }
    }

    fn follow_edit(&self, bits: &mut BitGrid, edited: Point) {
        let neighbours = Direction::ALL.iter().map(|&way| edited.moved(way, 1));
        for point in neighbours.chain([edited]).filter(|&it| self.contains(it)) {
            let mut flag = [0];
            self.find_uneven(point, &mut flag);
            bits.set_uneven(point, flag != [0]);
        }
        bits.update(edited, self.is_open(edited));
    }
}
