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

pub(crate) trait Queue: Clone + Default + Send + Sync + 'static {
    /// Empties the queue for a search of this grid whose first key is `first`.
    fn reset(&mut self, grid: &Grid, first: Cost);

    fn push(&mut self, key: Cost, cell: Cell);

    /// Takes the first entry whose cell is still `wanted`, and drops those before it.
    fn pop(&mut self, wanted: impl Fn(Cell) -> bool) -> Option<Cell>;

    /// The bytes in use.
    fn memory(&self) -> usize;
}
