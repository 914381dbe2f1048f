//! The queue for A* on a grid without weights.

use super::Queue;
use crate::{Cell, Cost, Grid};

/// With the default estimate, one move raises f by 0, 2 − √2, 2√2 − 2, √2, 2 or 2√2. Keys that rose
/// by the same amount arrive in order, so a plain queue for each amount does the work of a heap.
///
/// All keys lie within 2²⁷ of the least, so their low 32 bits are enough to order them.
#[derive(Clone, Default)]
pub(crate) struct RiseQueue<const MOVES: usize> {
    /// The key being served.
    level: u32,
    /// One for each rise, least first. The first holds keys equal to `level`, and is a stack.
    lanes: [Lane; 6],
}

#[derive(Clone, Default)]
#[repr(align(32))]
struct Lane {
    entries: Vec<(u32, Cell)>,
    /// How many entries have left from the front.
    gone: usize,
}

/// A rise's lane by its top bits, a hexadecimal digit each. With four moves the only rise is 2.
const LANES: u64 = 0x0050_0040_0300_2100;

/// A lane slides its entries to the front once this many have gone, and more than remain.
const LEAST_SLIDE: usize = 512;

impl<const MOVES: usize> RiseQueue<MOVES> {
    /// Moves all wanted entries with the least key to the stack.
    #[inline]
    fn next_level(&mut self, wanted: impl Fn(Cell) -> bool) -> Option<()> {
        let [stack, lanes @ ..] = &mut self.lanes;
        let lanes = if MOVES == 4 {
            &mut lanes[3..4]
        } else {
            &mut lanes[..]
        };
        // Of two equal keys, the one that rose more was pushed earlier, and so must move first.
        let first_of = |index: usize, lane: &Lane| {
            let rise = lane
                .entries
                .get(lane.gone)
                .map(|(key, _)| key.wrapping_sub(self.level));
            rise.map_or(u32::MAX, |rise| rise << 3 | (7 - index as u32))
        };
        let mut firsts = [u32::MAX; 5];
        for (index, lane) in lanes.iter().enumerate() {
            firsts[index] = first_of(index, lane);
        }
        let least = |firsts: [u32; 5]| firsts.into_iter().fold(u32::MAX, u32::min);
        let mut first = least(firsts);
        if first == u32::MAX {
            return None;
        }
        let rise = first >> 3;
        let level = self.level.wrapping_add(rise);
        while first >> 3 == rise {
            let index = (!first & 7) as usize;
            let lane = &mut lanes[index];
            while let Some(&(_, cell)) =
                lane.entries.get(lane.gone).filter(|entry| entry.0 == level)
            {
                lane.gone += 1;
                // Pushing and then taking back spares the processor a guess.
                stack.entries.push((level, cell));
                stack
                    .entries
                    .truncate(stack.entries.len() - usize::from(!wanted(cell)));
            }
            if lane.gone > LEAST_SLIDE.max(lane.entries.len() / 2) {
                lane.entries.drain(..std::mem::take(&mut lane.gone));
            }
            let served = first;
            first = least(firsts.map(|other| if other > served { other } else { u32::MAX }));
        }
        self.level = level;
        Some(())
    }
}

impl<const MOVES: usize> Queue for RiseQueue<MOVES> {
    fn reset(&mut self, _: &Grid, first: Cost) {
        self.level = first as u32;
        for lane in &mut self.lanes {
            lane.entries.clear();
            lane.gone = 0;
        }
    }

    #[inline]
    fn push(&mut self, key: Cost, cell: Cell) {
        let digit = (key as u32).wrapping_sub(self.level) >> 23;
        self.lanes[(LANES >> (digit * 4) & 7) as usize]
            .entries
            .push((key as u32, cell));
    }

    /// An entry on the stack has the least key that there can be, so nothing can outdo it.
    #[inline]
    fn pop(&mut self, wanted: impl Fn(Cell) -> bool) -> Option<Cell> {
        loop {
            match self.lanes[0].entries.pop() {
                Some((_, cell)) => return Some(cell),
                None => self.next_level(&wanted)?,
            }
        }
    }

    fn memory(&self) -> usize {
        self.lanes
            .iter()
            .map(|lane| size_of_val(&lane.entries[..]))
            .sum()
    }
}
