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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cost::{DIAGONAL, STRAIGHT};

    /// Drives a queue beside a plain list, with keys that rise from the last one popped.
    fn pops_like_a_list(mut queue: impl Queue, mut rise: impl FnMut(&mut fastrand::Rng) -> Cost) {
        let grid = Grid::new(1, 1).unwrap();
        for seed in 0..20 {
            let mut random = fastrand::Rng::with_seed(seed);
            let mut level = random.u64(..1 << 40);
            let mut list = Vec::new();
            queue.reset(&grid, level);
            for serial in 0..4000 {
                if random.u32(..100) < 50 + seed as u32 % 3 {
                    let key = level + rise(&mut random);
                    queue.push(key, Cell(serial));
                    list.push((key, Cell(serial)));
                    continue;
                }
                let first = (0..list.len())
                    .rev()
                    .min_by_key(|&at| list[at].0)
                    .map(|at| list.remove(at));
                assert_eq!(
                    queue.pop(|_| true),
                    first.map(|(_, cell)| cell),
                    "seed {seed}"
                );
                level = first.map_or(level, |(key, _)| key);
            }
        }
    }

    #[test]
    fn lanes_pop_least_then_newest() {
        let (straight, diagonal) = (STRAIGHT, DIAGONAL);
        let rises = [
            0,
            2 * straight - diagonal,
            2 * (diagonal - straight),
            diagonal,
            2 * straight,
            2 * diagonal,
        ];
        pops_like_a_list(RiseQueue::<8>::default(), |random| rises[random.usize(..6)]);
        pops_like_a_list(RiseQueue::<4>::default(), |random| {
            2 * straight * random.u64(..2)
        });
    }

    #[test]
    fn buckets_pop_least_then_newest_near_and_far() {
        for unit in [1, 1 << 14, STRAIGHT / 3, 40 * STRAIGHT] {
            pops_like_a_list(BucketQueue::default(), |random| unit * random.u64(..20));
        }
    }

    #[test]
    fn the_heap_pops_least_then_newest() {
        pops_like_a_list(HeapQueue::default(), |random| random.u64(..9));
    }
}
