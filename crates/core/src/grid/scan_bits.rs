//! The bits that jump point search scans, where the grid's own will not do: on weighted ground,
//! and for moves that cut corners. They are made when first asked for, and then follow each edit.
//!
//! An open cell is *uneven* if an open neighbour has another weight. Elsewhere the same moves cost
//! the same in any order, in mud as on floor, so a scan need stop only at the uneven cells.

use std::sync::OnceLock;

use super::bits::BitGrid;
use crate::{Direction, Error, Grid, Point, Rules};

/// For moves that avoid corners, and for those that cut them.
#[derive(Clone, Default)]
pub(super) struct ScanBits([OnceLock<Box<Minded>>; 2]);

#[derive(Clone)]
struct Minded {
    bits: BitGrid,
    uneven_count: u32,
}

impl ScanBits {
    /// The bytes held, for a grid of so many cells.
    pub fn memory(&self, cells: usize) -> usize {
        self.0.iter().filter_map(OnceLock::get).count() * bytes_for(cells)
    }
}

fn bytes_for(cells: usize) -> usize {
    cells / 2 * 3
}

impl Grid {
    /// Makes the bits for some rules, unless they are there. Says how many cells are uneven.
    #[inline]
    pub(crate) fn make_scan_bits(&self, rules: Rules) -> Result<u32, Error> {
        let cuts_corners = rules.cuts_corners();
        if !cuts_corners && !self.is_weighted() {
            return Ok(0);
        }
        let slot = &self.scan_bits.0[usize::from(cuts_corners)];
        if slot.get().is_none() {
            crate::ensure_room(bytes_for(self.cell_count()) as u64)?;
        }
        Ok(slot.get_or_init(|| self.minded(cuts_corners)).uneven_count)
    }

    /// Whether few enough cells are uneven for jumps to pay.
    #[inline]
    pub(crate) fn has_room_to_jump(&self, rules: Rules) -> bool {
        (self.make_scan_bits(rules)).is_ok_and(|uneven| uneven <= self.open_count() / 3)
    }

    /// The bits to scan, once they have been [made](Self::make_scan_bits).
    #[inline(always)]
    pub(crate) fn scan_bits(&self, cuts_corners: bool) -> &BitGrid {
        let made = self.scan_bits.0[usize::from(cuts_corners)].get();
        made.map_or(self.bits(), |made| &made.bits)
    }

    fn minded(&self, cuts_corners: bool) -> Box<Minded> {
        let count = std::cell::Cell::new(0);
        let rows = |y, row: &mut [u8]| {
            if self.is_weighted() {
                self.find_uneven(Point::new(0, y), row);
                count.update(|sum| sum + row.iter().map(|&it| u32::from(it)).sum::<u32>());
            }
        };
        let size = (self.width(), self.height());
        Box::new(Minded {
            bits: self.bits().minding(size, &rows, cuts_corners),
            uneven_count: count.get(),
        })
    }

    /// Writes 1 for each uneven cell of a row from `first` on, and 0 for the others.
    fn find_uneven(&self, first: Point, flags: &mut [u8]) {
        let first = self.cell(first);
        flags.fill(0);
        for &direction in Direction::ALL {
            let [own, beside] =
                [first, self.neighbour(first, direction)].map(|it| &self.weights()[it.index()..]);
            for ((flag, &own), &beside) in flags.iter_mut().zip(own).zip(beside) {
                *flag |= u8::from(own != beside && own.min(beside) != Self::WALL);
            }
        }
    }

    /// Brings those that have been made up to date, after a cell's weight has changed.
    #[inline]
    pub(super) fn update_scan_bits(&mut self, edited: Point) {
        for kind in 0..2 {
            if let Some(mut made) = self.scan_bits.0[kind].take() {
                self.update_minded(&mut made, edited);
                self.scan_bits.0[kind] = made.into();
            }
        }
    }

    fn update_minded(&self, made: &mut Minded, edited: Point) {
        let neighbours = Direction::ALL.iter().map(|&way| edited.moved(way, 1));
        for point in neighbours.chain([edited]).filter(|&it| self.contains(it)) {
            let mut flag = [0];
            self.find_uneven(point, &mut flag);
            let plane = made.bits.plane(Direction::Right);
            let is_uneven = flag != [0];
            if is_uneven != plane.is_uneven(plane.address(point)) {
                made.uneven_count = made.uneven_count + 2 * u32::from(is_uneven) - 1;
                made.bits.set_uneven(point, is_uneven);
            }
        }
        made.bits.update(edited, self.is_open(edited));
    }
}
