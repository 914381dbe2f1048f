//! The queue that assumes nothing.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::{Queue, Queued};
use crate::{Cell, Cost, Grid};

/// A binary heap, for keys in any order.
#[derive(Clone, Default)]
pub(crate) struct HeapQueue<Item = Cell> {
    /// Each entry has its key, then its serial number.
    entries: BinaryHeap<(Reverse<Cost>, u32, Item)>,
    pushes: u32,
}

impl<Item: Queued> HeapQueue<Item> {
    #[inline]
    pub fn least_key(&self) -> Option<Cost> {
        self.entries.peek().map(|&(Reverse(key), ..)| key)
    }
}

impl<Item: Queued> Queue<Item> for HeapQueue<Item> {
    fn reset(&mut self, _: &Grid, _: Cost) {
        self.entries.clear();
        self.pushes = 0;
    }

    #[inline]
    fn push(&mut self, key: Cost, item: Item) {
        self.pushes += 1;
        self.entries.push((Reverse(key), self.pushes, item));
    }

    #[inline]
    fn pop(&mut self, wanted: impl Fn(Item) -> bool) -> Option<Item> {
        std::iter::from_fn(|| self.entries.pop())
            .map(|(.., item)| item)
            .find(|&item| wanted(item))
    }

    fn memory(&self) -> usize {
        self.entries.capacity() * size_of::<(Cost, u32, Item)>()
    }
}
