//! The cells that a sweep is known to pass with nothing to do, so that it can skip a word of them.
//!
//! Sweeps note them as they go, and an edit unsettles those that look across it. No result depends
//! on what is noted.

use std::ops::Range;

use super::Ground;
use crate::table::Table;
use crate::{Direction, Point, Rules};

/// For each direction that sweeps, a bit for each cell, laid out along that direction.
#[derive(Clone, Default)]
pub(super) struct QuietCells {
    words: Table<u64>,
    /// The grid's revision and the rules that the bits are true of.
    revision: u64,
    rules: Rules,
    /// By direction: a cell's address is the first, plus its `x` and `y` times the others.
    layouts: [[i32; 3]; 8],
    /// The looks that have gone into the bits. No more work than that is spent on a batch of edits.
    looks: u64,
}

impl QuietCells {
    /// Forgets all that may not hold on this ground.
    #[inline]
    pub fn fit(&mut self, ground: Ground) {
        let (revision, rules) = (ground.grid.revision(), ground.query.options.rules);
        let moves_alike = (rules.moves, rules.corners) == (self.rules.moves, self.rules.corners);
        if !moves_alike || revision != self.revision && self.follow_edits(ground).is_none() {
            self.wipe(ground);
        }
        (self.revision, self.rules) = (revision, rules);
    }

    fn wipe(&mut self, ground: Ground) {
        let (width, height) = (ground.grid.width() as i32, ground.grid.height() as i32);
        let mut end = 0;
        for direction in Direction::each_in(ground.pruning.sweeps) {
            let (per_x, per_y) = match direction.delta() {
                (0, dy) => (height, dy),
                // No diagonal is longer than the shorter side.
                (dx, dy) if width < height => (dx * (width + 1), -dy * width),
                (dx, dy) => (-dx * height, dy * (height + 1)),
            };
            let [across, down] = [per_x * (width - 1), per_y * (height - 1)];
            self.layouts[direction as usize] = [end - across.min(0) - down.min(0), per_x, per_y];
            end += across.abs() + down.abs() + 1;
        }
        self.words.reset(end as u32 / 64 + 2);
        self.looks = 0;
    }

    /// An edit can change the stops in the three rows and columns through it, and so what is seen
    /// from any cell before them, back to the last stop. With `None`, it is quicker to start afresh.
    fn follow_edits(&mut self, ground: Ground) -> Option<()> {
        let mut spare_work = self.looks;
        for edited in ground.grid.edits_since(self.revision)? {
            let edited = ground.grid.point(edited);
            for sweep in Direction::each_in(ground.pruning.sweeps) {
                for branch in ground.pruning.branches[sweep as usize] {
                    let plane = ground.bits.plane(branch);
                    for aside in [branch.veered(7), branch, branch.veered(1)] {
                        let farthest = edited.moved(aside, 1);
                        for back in 0.. {
                            spare_work = spare_work.checked_sub(1)?;
                            let point = farthest.moved(branch.opposite(), back);
                            if ground.grid.contains(point) {
                                self.forget(self.address(point, sweep));
                            }
                            if back > 2 && plane.is_stop(plane.address(point)) {
                                break;
                            }
                        }
                    }
                }
            }
        }
        Some(())
    }

    #[inline]
    fn forget(&mut self, address: u32) {
        let word = self.words[address / 64];
        (self.words).overwrite(address / 64, word & !(1 << (address % 64)));
    }

    /// A move in the direction adds 1 to it.
    #[inline(always)]
    pub fn address(&self, point: Point, direction: Direction) -> u32 {
        let [origin, per_x, per_y] = self.layouts[direction as usize];
        (origin + point.x as i32 * per_x + point.y as i32 * per_y) as u32
    }

    /// How many cells from an address on are known to be quiet.
    #[inline(always)]
    pub fn run(&self, from: u32) -> u32 {
        let mut index = from / 64;
        let mut unknown = !self.words[index] & u64::MAX << (from % 64);
        while unknown == 0 {
            index += 1;
            unknown = !self.words[index];
        }
        index * 64 + unknown.trailing_zeros() - from
    }

    #[inline(never)]
    pub fn note(&mut self, mut addresses: Range<u32>) {
        self.looks += addresses.len() as u64;
        while !addresses.is_empty() {
            let (index, first) = (addresses.start / 64, addresses.start % 64);
            let count = (addresses.len() as u32).min(64 - first);
            (self.words).set(index, self.words[index] | u64::MAX >> (64 - count) << first);
            addresses.start += count;
        }
    }

    pub fn memory(&self) -> usize {
        self.words.memory()
    }
}
