//! The queue for keys that never fall.

use std::cmp::Reverse;

use super::{HeapQueue, Queue, Queued};
use crate::cost::DIAGONAL;
use crate::{Cell, Cost, Grid};

const BUCKETS: usize = 64 * 64;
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
    /// Each later bucket's newest link, valid where `occupied` says so.
    newest: Box<[u32; BUCKETS]>,
    occupied: Occupancy,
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

/// A bit for each bucket that has entries, and a bit for each word of those that is not 0.
#[derive(Clone)]
struct Occupancy {
    words: [u64; 64],
    summary: u64,
}

impl Occupancy {
    /// Adds a bucket, and tells whether it was there.
    #[inline]
    fn insert(&mut self, slot: usize) -> bool {
        let before = self.words[slot / 64];
        self.words[slot / 64] = before | 1 << (slot % 64);
        self.summary |= 1 << (slot / 64);
        before >> (slot % 64) & 1 != 0
    }

    /// Removes the first bucket at or round the ring after `from`.
    #[inline]
    fn take_first(&mut self, from: usize) -> Option<usize> {
        let mut word = from / 64;
        let mut bits = self.words[word] & u64::MAX << (from % 64);
        if bits == 0 {
            if self.summary == 0 {
                return None;
            }
            word =
                (word + 1 + self.summary.rotate_right(word as u32 + 1).trailing_zeros() as usize)
                    % 64;
            bits = self.words[word];
        }
        self.words[word] ^= bits & bits.wrapping_neg();
        self.summary ^= u64::from(self.words[word] == 0) << word;
        Some((word * 64 + bits.trailing_zeros() as usize) % BUCKETS)
    }
}

impl<Item: Queued> Default for BucketQueue<Item> {
    fn default() -> Self {
        Self {
            shift: 0,
            level: 0,
            serving: Vec::new(),
            newest: Box::new([END; BUCKETS]),
            occupied: Occupancy {
                words: [0; 64],
                summary: 0,
            },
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
        self.occupied = Occupancy {
            words: [0; 64],
            summary: 0,
        };
        self.links.clear();
        self.free = END;
        self.far.reset(grid, first);
    }

    #[inline]
    fn link(&mut self, key: Cost, item: Item) {
        let slot = (key >> self.shift) as usize % BUCKETS;
        let older =
            std::hint::select_unpredictable(self.occupied.insert(slot), self.newest[slot], END);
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

    /// Moves on to the next bucket that has entries, and lines up those that are wanted.
    #[inline]
    fn next_bucket(&mut self, wanted: impl Fn(Item) -> bool) -> Option<()> {
        let Some(slot) = self.occupied.take_first(self.level as usize % BUCKETS) else {
            self.level = self.far.least_key()? >> self.shift;
            self.draw_in_far_keys();
            return Some(());
        };
        self.level += (slot.wrapping_sub(self.level as usize) % BUCKETS) as u64;
        let mut at = self.newest[slot];
        while let Some(link) = self.links.get_mut(at as usize) {
            self.serving.push((link.key, link.item));
            self.serving
                .truncate(self.serving.len() - usize::from(!wanted(link.item)));
            at = std::mem::replace(&mut link.older, std::mem::replace(&mut self.free, at));
        }
        if self.serving.len() > 1 {
            self.serving.reverse();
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

    #[inline]
    fn push(&mut self, key: Cost, item: Item) {
        if key >> self.shift == self.level {
            self.serving.push((key, item));
            let mut at = self.serving.len() - 1;
            while at > 0 && self.serving[at - 1].0 < key {
                self.serving.swap(at - 1, at);
                at -= 1;
            }
        } else if self.is_on_ring(key) {
            self.link(key, item);
        } else {
            self.far.push(key, item);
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
