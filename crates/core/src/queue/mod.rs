//! Priority queues of cells. All pop in one order, least key first and newest among equals, and
//! differ only in what they assume of the keys.

mod bucket;
mod heap;
mod revisable;
mod rise;

pub(crate) use bucket::BucketQueue;
pub(crate) use heap::HeapQueue;
pub(crate) use revisable::RevisableQueue;
pub(crate) use rise::RiseQueue;

use crate::{Cell, Cost, Grid};

/// What a queue holds: a cell, or a number that stands for one.
pub(crate) trait Queued: Copy + Default + Ord + Send + Sync + 'static {}

impl Queued for Cell {}
impl Queued for u32 {}

pub(crate) trait Queue<Item = Cell>: Clone + Default + Send + Sync + 'static {
    /// Empties the queue for a search of this grid whose first key is `first`.
    fn reset(&mut self, grid: &Grid, first: Cost);

    fn push(&mut self, key: Cost, item: Item);

    /// Takes the first entry that is still `wanted`, and drops those before it.
    fn pop(&mut self, wanted: impl Fn(Item) -> bool) -> Option<Item>;

    /// The bytes in use.
    fn memory(&self) -> usize;
}
