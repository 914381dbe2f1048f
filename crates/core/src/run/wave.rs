//! Every cell's cost from some sources, on a plain grid without weights.
//!
//! Two things make it quicker than a [`Flood`](super::Flood). It tries only the moves that jump point
//! search would (Sturtevant and Rabin, 2016), so most cells are offered one way. And no move costs
//! less than 1, so the cells whose costs have the same whole part need no sorting.

use crate::Direction::{Down, Left, Right, Up};
use crate::cost::STRAIGHT;
use crate::search::jps::pruning::Pruning;
use crate::table::INFINITE;
use crate::{Cell, Cost, Direction, Error, Grid, Moves, Point, Rule, Rules};

/// A cell's cost, counted down from [`INFINITE`] so that 0 is out of reach, and in the low three
/// bits the direction that it is entered in.
#[derive(Clone, Copy)]
pub(crate) struct Way(pub u64);

impl Way {
    /// With no direction.
    #[inline]
    pub fn costing(cost: Cost) -> Self {
        Self((INFINITE - cost) << 3)
    }

    #[inline]
    pub fn cost(self) -> Option<Cost> {
        (self.0 != 0).then_some(INFINITE - (self.0 >> 3))
    }

    /// With so many units as 1, and infinity for no way.
    #[inline]
    pub fn cost_f64(self, scale: f64) -> f64 {
        // A signed number is converted by one instruction.
        (self.cost()).map_or(f64::INFINITY, |cost| cost as i64 as f64 / scale)
    }

    #[inline]
    pub fn entered(self) -> Direction {
        Direction::from_index(self.0 as u8)
    }
}

#[derive(Clone)]
pub(crate) struct Wave {
    /// Row by row, each cell's [`Way`]. As plain numbers, their zeroed pages are supplied lazily.
    pub ways: Vec<u64>,
    /// How many cells have one.
    pub reached: u32,
    /// The place of the dearest.
    pub farthest: u32,
}

/// What a move adds to a cell and to its place in the rows, and takes from its way.
#[derive(Clone, Copy)]
struct Stride(i32, i32, u64);

impl Wave {
    /// Whether it can stand in for a flood.
    pub fn suits(grid: &Grid, sources: &[Point], rules: Rules) -> bool {
        !grid.is_weighted()
            && !Rule::in_use(grid, rules, 1).any(Rule::needs_chart)
            && sources.iter().all(|&source| grid.is_open(source))
    }

    /// One that has reached no cell.
    pub fn still(grid: &Grid) -> Result<Self, Error> {
        let count = grid.width() * grid.height();
        crate::ensure_room(8 * u64::from(count))?;
        Ok(Self {
            ways: vec![0; count as usize],
            reached: 0,
            farthest: 0,
        })
    }

    /// What a move in each direction adds to a place in the rows.
    pub fn offsets(grid: &Grid) -> [i32; 8] {
        std::array::from_fn(|index| {
            let (dx, dy) = Direction::ALL[index].delta();
            dy * grid.width() as i32 + dx
        })
    }

    pub fn spread(&mut self, grid: &Grid, sources: &[Point], rules: Rules) {
        let offsets = Self::offsets(grid);
        let strides: [Stride; 8] = std::array::from_fn(|index| {
            let direction = Direction::ALL[index];
            Stride(
                grid.offset(direction),
                offsets[index],
                rules.length(direction) << 3,
            )
        });
        let (pruning, legal, ways) = (Pruning::of(rules), rules.legal_moves(), &mut self.ways[..]);
        // The cells whose whole cost is that in hand, one more, and two more.
        let [mut level, mut next, mut later] = [const { Vec::<(Cell, u32)>::new() }; 3];
        for &source in sources {
            let at = source.y * grid.width() + source.x;
            if std::mem::replace(&mut ways[at as usize], Way::costing(0).0) == 0 {
                level.push((grid.cell(source), at));
            }
        }
        let (mut reached, mut dearest) = (level.len() as u32, u64::MAX);
        // A source was not entered, so it is not pruned.
        let (mut unpruned, mut too_dear) = (0xFF, Way::costing(2 * STRAIGHT).0);
        while !(level.is_empty() && next.is_empty()) {
            for &(cell, at) in &level {
                let (way, open) = (Way(ways[at as usize]), grid.open_neighbours(cell));
                if way.0 < dearest {
                    (dearest, self.farthest) = (way.0, at);
                }
                let onward = pruning.onward(way.entered(), open) | unpruned;
                let moves = legal[usize::from(open)] & onward;
                let mut try_move = |direction: Direction| {
                    let Stride(cell_offset, offset, length) = strides[direction as usize];
                    let (to, offer) = (at.wrapping_add_signed(offset), (way.0 & !7) - length);
                    let known = &mut ways[to as usize];
                    if offer > *known {
                        reached += u32::from(*known == 0);
                        *known = offer | direction as u64;
                        let is_next = !direction.is_diagonal() || offer > too_dear;
                        let queue = if is_next { &mut next } else { &mut later };
                        queue.push((cell.offset(cell_offset), to));
                    }
                };
                if rules.moves == Moves::Four {
                    // A level has long runs of cells that go the same way, so branches are guessed well.
                    for direction in [Up, Right, Down, Left] {
                        if moves & direction.bit() != 0 {
                            try_move(direction);
                        }
                    }
                } else {
                    Direction::each_in(moves).for_each(try_move);
                }
            }
            level.clear();
            (level, next, later) = (next, later, level);
            (unpruned, too_dear) = (0, too_dear - (STRAIGHT << 3));
        }
        self.reached = reached;
    }
}
