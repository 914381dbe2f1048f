//! Moving along a sweep, past the many cells whose branches see nothing but walls.

use super::Ground;
use super::frontier::Passing;
use super::quiet::QuietCells;
use crate::grid::bits::{Address, Plane, Stop};
use crate::trace::observer::Observer;
use crate::{Cell, Direction, Event, Line};

pub(super) struct Sweep<'a> {
    /// The moves made so far.
    pub moves: u32,
    pub branches: [Direction; 2],
    ground: Ground<'a>,
    origin: Passing,
    direction: Direction,
    /// The origin's address among the quiet cells.
    address: u32,
}

/// What a sweep sees from one of its cells.
pub(super) struct Sighting {
    pub stops: [Stop; 2],
    /// Whether a path may have to turn at this cell itself.
    pub is_forced: bool,
    /// Whether another move is legal.
    pub goes_on: bool,
}

impl<'a> Sweep<'a> {
    /// A sweep whose first move is legal.
    #[inline(always)]
    pub fn new(
        ground: Ground<'a>,
        origin: Passing,
        direction: Direction,
        quiet: &QuietCells,
    ) -> Self {
        Self {
            moves: 0,
            branches: ground.pruning.branches[direction as usize],
            ground,
            origin,
            direction,
            address: quiet.address(origin.point, direction),
        }
    }

    /// Moves on until there is something to act on, or `limit` moves have been made in all.
    #[inline(always)]
    pub fn advance<const WEIGHTED: bool>(
        &mut self,
        limit: u32,
        quiet: &mut QuietCells,
        observer: &mut impl Observer,
    ) -> Sighting {
        let (direction, branches) = (self.direction, self.branches);
        // A traced run looks from each cell, to tell of it.
        if !observer.hears_lines() {
            let known = quiet.run(self.address + self.moves + 1);
            self.pass(known.min(limit - self.moves - 1), observer);
        }
        let first_unknown = self.moves + 1;
        let point = self.origin.point.moved(direction, first_unknown);
        let planes = [0, 1].map(|side| self.ground.bits.plane(branches[side]));
        let (mut left, mut right) = (planes[0].address(point), planes[1].address(point));
        loop {
            self.pass(1, observer);
            let seen = self.look::<WEIGHTED>(planes, [left, right]);
            let [first, second] = seen.stops;
            let is_eventful = first.is_jump_point | second.is_jump_point | seen.is_forced;
            let is_last = !seen.goes_on || self.moves == limit;
            if is_eventful | is_last {
                if self.moves > first_unknown && !observer.hears_lines() {
                    quiet.note(self.address + first_unknown..self.address + self.moves);
                }
                return seen;
            }
            for (direction, stop) in [(branches[0], first), (branches[1], second)] {
                let (from, length) = (self.cell(), stop.length);
                observer.line_toward(Line::ScanFruitless, from, direction);
                observer.emit(Event::Glance {
                    from,
                    direction,
                    length,
                });
            }
            left = left.wrapping_add_signed(planes[0].offset(direction));
            right = right.wrapping_add_signed(planes[1].offset(direction));
        }
    }

    #[inline(always)]
    fn pass(&mut self, count: u32, observer: &mut impl Observer) {
        observer.scan(self.cell(), self.direction, count);
        self.moves += count;
    }

    #[inline(always)]
    fn cell(&self) -> Cell {
        let offset = self.ground.grid.offset(self.direction);
        self.origin.cell.offset(offset * self.moves as i32)
    }

    /// Scans both branches from the present cell, given its address in the plane of each.
    #[inline(always)]
    fn look<const WEIGHTED: bool>(&self, planes: [&Plane; 2], at: [Address; 2]) -> Sighting {
        let (ground, direction) = (self.ground, self.direction);
        let stops = [planes[0].scan(at[0]), planes[1].scan(at[1])];
        let (is_forced, goes_on) = if ground.pruning.cuts_corners {
            let open = ground.grid.open_neighbours(self.cell());
            let ways = ground.query.legal_among(open) & ground.pruning.onward(direction, open);
            let unforced = direction.bit() | self.branches[0].bit() | self.branches[1].bit();
            (ways & !unforced != 0, ways & direction.bit() != 0)
        } else {
            // These bits are in the cache by now, whereas the cell's byte seldom is.
            let has_room = stops[0].length.min(stops[1].length) >= direction.is_diagonal().into();
            let next = at[0].wrapping_add_signed(planes[0].offset(direction));
            (false, has_room & planes[0].is_open(next))
        };
        Sighting {
            stops,
            is_forced: is_forced | (WEIGHTED && planes[0].is_uneven(at[0])),
            goes_on,
        }
    }
}
