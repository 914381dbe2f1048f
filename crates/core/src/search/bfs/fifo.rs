//! The queue of breadth-first search, which takes a set of neighbours in one go.

use crate::query::Query;
use crate::{Cell, Direction};

/// A cell and the direction that it is entered in, packed so that one addition makes a neighbour's.
#[derive(Clone, Copy, Default)]
pub(super) struct Visit(u32);

impl Visit {
    #[inline]
    fn new(cell: Cell, entered: Direction) -> Self {
        Self(cell.0 << 3 | entered as u32)
    }

    #[inline]
    pub fn cell(self) -> Cell {
        Cell(self.0 >> 3)
    }

    #[inline]
    pub fn entered(self) -> Direction {
        Direction::from_index(self.0 as u8)
    }
}

/// The queue is the rest of one wave, the cells at one distance, and then the next wave.
#[derive(Clone, Default)]
pub(super) struct Fifo<const MOVES: usize> {
    distance: u32,
    /// The wave before, which is kept until the present one has looked back at it.
    last_wave: Vec<Visit>,
    wave: Vec<Visit>,
    taken: usize,
    /// The next wave is the first `added` of these. The rest is room to scribble in.
    next_wave: Vec<Visit>,
    added: usize,
    /// One for each set of straight directions, then one for each set of diagonals.
    batches: [[Batch; 16]; 2],
}

/// The neighbours of cell 0 in up to four directions, in the chosen order.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
struct Batch {
    visits: [Visit; 4],
    count: usize,
}

impl<const MOVES: usize> Fifo<MOVES> {
    /// Leaves the start alone on the queue.
    pub fn reset(&mut self, query: &Query) {
        self.next_wave.clear();
        self.next_wave.push(Visit::new(query.start, Direction::Up));
        self.added = 1;
        self.wave.clear();
        self.begin_wave();
        self.distance = 0;
        for (group, batches) in self.batches.iter_mut().take(MOVES / 4).enumerate() {
            for (set, batch) in (0..).zip(batches) {
                batch.count = u8::count_ones(set) as usize;
                for (visit, next) in batch
                    .visits
                    .iter_mut()
                    .zip(query.moves_among(Cell(0), set << (4 * group)))
                {
                    *visit = Visit::new(next.to, next.direction);
                }
            }
        }
    }

    /// Takes up to `most` of the oldest visits, all at one distance, which it gives too.
    /// Visits whose neighbours have all had their turn go to `retire`.
    #[inline]
    pub fn take(
        &mut self,
        most: u64,
        retire: impl FnOnce(&[Visit]),
    ) -> Option<(u32, &[Visit], Tail<'_, MOVES>)> {
        if self.taken == self.wave.len() {
            retire(&self.last_wave);
            self.begin_wave();
        }
        let rest = &self.wave[self.taken..];
        let visits = &rest[..most.min(rest.len() as u64) as usize];
        self.taken += visits.len();
        let tail = Tail {
            room: &mut self.next_wave,
            batches: &self.batches,
            length: self.added,
            added: &mut self.added,
        };
        (!visits.is_empty()).then_some((self.distance, visits, tail))
    }

    #[inline]
    fn begin_wave(&mut self) {
        std::mem::swap(&mut self.last_wave, &mut self.wave);
        std::mem::swap(&mut self.wave, &mut self.next_wave);
        self.wave.truncate(self.added);
        self.next_wave.resize(MOVES * self.added, Visit::default());
        (self.taken, self.added) = (0, 0);
        self.distance += 1;
    }

    /// The visits of this wave and the one before.
    pub fn unretired(&self) -> [&[Visit]; 2] {
        [&self.last_wave, &self.wave]
    }

    pub fn memory(&self) -> usize {
        (self.last_wave.capacity() + self.wave.capacity() + self.next_wave.capacity())
            * size_of::<Visit>()
    }
}

/// The end of the queue while a wave is being visited.
pub(super) struct Tail<'a, const MOVES: usize> {
    room: &'a mut [Visit],
    batches: &'a [[Batch; 16]; 2],
    /// A copy of `added` that can stay in a register, written back on drop.
    length: usize,
    added: &'a mut usize,
}

impl<const MOVES: usize> Tail<'_, MOVES> {
    /// Appends the neighbours in a set of directions, and shows each to `pushed`.
    #[inline]
    pub fn push_neighbours(&mut self, from: Cell, directions: u8, mut pushed: impl FnMut(Visit)) {
        for group in 0..MOVES / 4 {
            let set = usize::from(directions >> (4 * group) & 15);
            let Batch { visits, count } = self.batches[group][set];
            let visits = visits.map(|offset| Visit(offset.0.wrapping_add(from.0 << 3)));
            *self.room[self.length..]
                .first_chunk_mut()
                .expect("each visit has room for its neighbours") = visits;
            self.length += count;
            (0..count).for_each(|index| pushed(visits[index % 4]));
        }
    }
}

impl<const MOVES: usize> Drop for Tail<'_, MOVES> {
    fn drop(&mut self) {
        *self.added = self.length;
    }
}
