//! The queue for A* on a grid without weights.

use std::collections::VecDeque;

use super::Queue;
use crate::{Cell, Cost, Grid};

/// With the default estimate, one move raises f by 0, 2 − √2, 2√2 − 2, √2, 2 or 2√2. Keys that rose
/// by the same amount arrive in order, so a plain queue for each amount does the work of a heap.
#[derive(Clone, Default)]
pub(crate) struct RiseQueue {
    /// The key being served.
    level: Cost,
    /// One for each rise, least first. The first holds keys equal to `level`, and is a stack.
    lanes: [VecDeque<(Cost, Cell)>; 6],
}

/// A rise's lane, by its top bits.
const LANES: [u8; 16] = [0, 0, 1, 2, 0, 0, 3, 0, 0, 4, 0, 0, 0, 5, 0, 0];

impl RiseQueue {
    /// Moves all entries with the least key to the stack.
    #[inline]
    fn next_level(&mut self) -> Option<()> {
        let [stack, lanes @ ..] = &mut self.lanes;
        self.level = lanes
            .iter()
            .filter_map(|lane| Some(lane.front()?.0))
            .min()?;
        // Of two equal keys, the one that rose more was pushed earlier.
        for lane in lanes.iter_mut().rev() {
            while let Some(entry) = lane.pop_front_if(|entry| entry.0 == self.level) {
                stack.push_back(entry);
            }
        }
        Some(())
    }
}

impl Queue for RiseQueue {
    fn reset(&mut self, _: &Grid, first: Cost) {
        self.level = first;
        self.lanes.iter_mut().for_each(VecDeque::clear);
    }

    #[inline]
    fn push(&mut self, key: Cost, cell: Cell) {
        let lane = LANES[((key - self.level) >> 23) as usize % 16];
        self.lanes[usize::from(lane)].push_back((key, cell));
    }

    #[inline]
    fn pop(&mut self, wanted: impl Fn(Cell) -> bool) -> Option<Cell> {
        loop {
            match self.lanes[0].pop_back() {
                Some((_, cell)) if wanted(cell) => return Some(cell),
                Some(_) => {}
                None => self.next_level()?,
            }
        }
    }

    fn memory(&self) -> usize {
        self.lanes
            .iter()
            .map(|lane| lane.capacity() * size_of::<(Cost, Cell)>())
            .sum()
    }
}
