//! Numbers some of a grid's cells, in a quarter of a byte a cell.

use crate::{Cell, Grid};

/// A set of cells that can tell each member's place in reading order.
pub(crate) struct CellSet {
    /// For each 32 cells, which are members, and how many members come before.
    blocks: Vec<[u32; 2]>,
    count: u32,
}

impl CellSet {
    pub fn new(grid: &Grid) -> Self {
        Self {
            blocks: vec![[0; 2]; grid.cell_count().div_ceil(32)],
            count: 0,
        }
    }

    /// Adds a cell that comes after all members.
    pub fn push(&mut self, cell: Cell) {
        let [members, before] = &mut self.blocks[cell.index() / 32];
        *before = self.count - members.count_ones();
        *members |= 1 << (cell.0 % 32);
        self.count += 1;
    }

    #[inline]
    pub fn place(&self, member: Cell) -> u32 {
        let [members, before] = self.blocks[member.index() / 32];
        before + (members & ((1 << (member.0 % 32)) - 1)).count_ones()
    }

    pub fn memory(&self) -> usize {
        size_of_val(&self.blocks[..])
    }
}
