//! The queue for keys that never fall.

use std::cmp::Reverse;

use super::{HeapQueue, Queue, Queued};
use crate::cost::DIAGONAL;
use crate::{Cell, Cost, Grid};

const BUCKETS: usize = 2048;
const END: u32 = u32::MAX;

/// A ring of narrow buckets of keys. A bucket is sorted only when its turn comes, and by then it
/// holds few entries. No key may be less than the last one popped.
#[derive(Clone)]
pub(crate) struct BucketQueue<Item = Cell> {
    /// A key's bucket is its bits above these.
    shift: u32,
    /// The bucket being served.
    level: u64,
    /// That bucket's entries, next out last.
    serving: Vec<(Cost, Item)>,
    /// Each later bucket's newest link.
    newest: Box<[u32; BUCKETS]>,
    /// A bit for each bucket that has entries.
    occupied: [u64; BUCKETS / 64],
    links: Vec<Link<Item>>,
    /// A chain of the links that are not in use.
    free: u32,
    /// Keys beyond the end of the ring.
    far: HeapQueue<Item>,
}

#[derive(Clone, Copy)]
struct Link<Item> {
    key: Cost,
    item: Item,
    older: u32,
}

impl<Item: Queued> Default for BucketQueue<Item> {
    fn default() -> Self {
        Self {
            shift: 0,
            level: 0,
            serving: Vec::new(),
            newest: Box::new([END; BUCKETS]),
            occupied: [0; BUCKETS / 64],
            links: Vec::new(),
            free: END,
            far: HeapQueue::default(),
        }
    }
}

impl<Item: Queued> BucketQueue<Item> {
    /// As [`Queue::reset`], with a ring that spans `rise`: how far most keys lie above the least.
    pub fn reset_for(&mut self, grid: &Grid, first: Cost, rise: Cost) {
        self.shift = (rise / BUCKETS as Cost).ilog2() + 1;
        self.level = first >> self.shift;
        self.serving.clear();
        for (word, bits) in self.occupied.iter_mut().enumerate() {
            while *bits != 0 {
                self.newest[word * 64 + bits.trailing_zeros() as usize] = END;
                *bits &= *bits - 1;
            }
        }
        self.links.clear();
        self.free = END;
        self.far.reset(grid, first);
    }

    #[inline]
    fn link(&mut self, key: Cost, item: Item) {
        let slot = (key >> self.shift) as usize % BUCKETS;
        self.occupied[slot / 64] |= 1 << (slot % 64);
        let older = self.newest[slot];
        let link = Link { key, item, older };
        if let Some(unused) = self.links.get_mut(self.free as usize) {
            self.newest[slot] = std::mem::replace(&mut self.free, unused.older);
            *unused = link;
        } else {
            self.newest[slot] = self.links.len() as u32;
            self.links.push(link);
        }
    }

    #[inline]
    fn join_serving(&mut self, key: Cost, item: Item) {
        self.serving.push((key, item));
        let mut at = self.serving.len() - 1;
        while at > 0 && self.serving[at - 1].0 < key {
            self.serving[at] = self.serving[at - 1];
            at -= 1;
        }
        self.serving[at] = (key, item);
    }

    #[cold]
    fn put_far(&mut self, key: Cost, item: Item) {
        self.far.push(key, item);
    }

    #[inline]
    fn is_on_ring(&self, key: Cost) -> bool {
        (key >> self.shift) - self.level < BUCKETS as u64
    }

    /// Puts the far keys that the ring now reaches on it, before any newer equal key can come.
    #[cold]
    fn draw_in_far_keys(&mut self) {
        let mut near = Vec::new();
        while let Some(key) = self.far.least_key().filter(|&key| self.is_on_ring(key)) {
            near.extend(self.far.pop(|_| true).map(|item| (key, item)));
        }
        for (key, item) in near.into_iter().rev() {
            self.link(key, item);
        }
    }

    /// Takes the first bucket with entries off the ring, and makes it the level.
    #[inline]
    fn take_bucket(&mut self) -> Option<u32> {
        let (mut base, mut ahead) = (self.level & !63, u64::MAX << (self.level % 64));
        while base < self.level + BUCKETS as u64 {
            let word = &mut self.occupied[base as usize % BUCKETS / 64];
            if *word & ahead != 0 {
                let bit = (*word & ahead).trailing_zeros();
                *word ^= 1 << bit;
                self.level = base + u64::from(bit);
                return Some(std::mem::replace(
                    &mut self.newest[self.level as usize % BUCKETS],
                    END,
                ));
            }
            (base, ahead) = (base + 64, u64::MAX);
        }
        None
    }

    /// Moves on to the next bucket that has entries, and lines up those that are wanted.
    #[inline]
    fn next_bucket(&mut self, wanted: impl Fn(Item) -> bool) -> Option<()> {
        let Some(mut at) = self.take_bucket() else {
            self.level = self.far.least_key()? >> self.shift;
            self.draw_in_far_keys();
            return Some(());
        };
        let (mut any_bits, mut all_bits) = (0, Cost::MAX);
        while let Some(link) = self.links.get_mut(at as usize) {
            (any_bits, all_bits) = (any_bits | link.key, all_bits & link.key);
            self.serving.push((link.key, link.item));
            self.serving
                .truncate(self.serving.len() - usize::from(!wanted(link.item)));
            at = std::mem::replace(&mut link.older, std::mem::replace(&mut self.free, at));
        }
        self.serving.reverse();
        if any_bits != all_bits {
            self.serving.sort_by_key(|&(key, _)| Reverse(key));
        }
        if self.far.least_key().is_some_and(|key| self.is_on_ring(key)) {
            self.draw_in_far_keys();
        }
        Some(())
    }
}

impl<Item: Queued> Queue<Item> for BucketQueue<Item> {
    fn reset(&mut self, grid: &Grid, first: Cost) {
        self.reset_for(grid, first, (Cost::from(grid.max_weight()) + 1) * DIAGONAL);
    }

    #[expect(
        clippy::inline_always,
        reason = "a call costs as much as the few lines that it runs"
    )]
    #[inline(always)]
    fn push(&mut self, key: Cost, item: Item) {
        match (key >> self.shift) - self.level {
            0 => self.join_serving(key, item),
            ahead if ahead < BUCKETS as u64 => self.link(key, item),
            _ => self.put_far(key, item),
        }
    }

    #[inline]
    fn pop(&mut self, wanted: impl Fn(Item) -> bool) -> Option<Item> {
        loop {
            match self.serving.pop() {
                Some((_, item)) if wanted(item) => return Some(item),
                Some(_) => {}
                None => self.next_bucket(&wanted)?,
            }
        }
    }

    fn memory(&self) -> usize {
        size_of::<[u32; BUCKETS]>()
            + size_of_val(&self.links[..])
            + size_of_val(&self.serving[..])
            + self.far.memory()
    }
}
