//! The queue that assumes nothing.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::Queue;
use crate::{Cell, Cost, Grid};

/// A binary heap, for keys in any order.
#[derive(Clone, Default)]
pub(crate) struct HeapQueue {
    /// Each entry has its key, then its serial number.
    entries: BinaryHeap<(Reverse<Cost>, u32, Cell)>,
    pushes: u32,
}

impl Queue for HeapQueue {
    fn reset(&mut self, _: &Grid, _: Cost) {
        self.entries.clear();
        self.pushes = 0;
    }

    #[inline]
    fn push(&mut self, key: Cost, cell: Cell) {
        self.pushes += 1;
        self.entries.push((Reverse(key), self.pushes, cell));
    }

    #[inline]
    fn pop(&mut self, wanted: impl Fn(Cell) -> bool) -> Option<Cell> {
        std::iter::from_fn(|| self.entries.pop())
            .map(|(.., cell)| cell)
            .find(|&cell| wanted(cell))
    }

    fn memory(&self) -> usize {
        self.entries.capacity() * size_of::<(Cost, u32, Cell)>()
    }
}
