//! The square grid as a space, with the tricks that make every search quick on it.
//!
//! Whether a neighbour is a wall, or has been seen, is a toss-up that a processor guesses badly.
//! So the neighbours are kept as a set of directions in one byte, and are tested all at once.

use super::{Attempt, Move, Space, State, members};
use crate::Direction::{Down, DownLeft, DownRight, Left, Right, Up, UpLeft, UpRight};
use crate::cost::{DIAGONAL, STRAIGHT};
use crate::request::query::Query;
use crate::{Cell, Cost, Direction, Grid, Side};

/// A query's grid. The parameters only spare work, and change no result:
///
/// - `MOVES` is 8 unless there are known to be no diagonals.
/// - `WEIGHTED` is true unless the weights are known to be 1, or to be of no interest.
/// - `HURRIES` may leave out moves that come to nothing, or pad a list with some. A traced run
///   wants each real move, to tell of it.
pub(crate) struct Square<'a, const MOVES: usize, const WEIGHTED: bool, const HURRIES: bool> {
    pub grid: &'a Grid,
    pub query: &'a Query,
}

impl<'a, const MOVES: usize, const WEIGHTED: bool, const HURRIES: bool>
    Square<'a, MOVES, WEIGHTED, HURRIES>
{
    #[inline(always)]
    fn legal(&self, from: State) -> u8 {
        let open = self.grid.open_neighbours(Cell(from));
        if MOVES == 4 {
            open & 0x0F
        } else {
            self.query.legal_among(open)
        }
    }

    #[inline(always)]
    fn places(&self, directions: u8) -> u32 {
        self.query.tries.of::<MOVES>(directions)
    }

    /// The move that is tried at this place of the order. It costs the weight of the cell that it
    /// enters, and the backward side follows moves against their direction.
    #[inline(always)]
    fn move_at(grid: &Grid, query: &Query, side: Side, from: State, place: u32) -> Move {
        let shift = query.tries.at(place);
        let to = from.wrapping_add_signed(shift.offset);
        let entered = if side == Side::Forward { to } else { from };
        let length = if MOVES == 4 {
            STRAIGHT
        } else {
            shift.length.into()
        };
        let weight = if WEIGHTED {
            grid.weight_of(Cell(entered))
        } else {
            1
        };
        Move {
            to,
            cost: length * Cost::from(weight),
            direction: Some(shift.direction),
            is_allowed: true,
        }
    }

    #[inline(always)]
    fn moves(
        &self,
        side: Side,
        from: State,
        places: u32,
    ) -> impl Iterator<Item = Move> + use<'a, MOVES, WEIGHTED, HURRIES> {
        let Self { grid, query } = *self;
        members(places).map(move |place| Self::move_at(grid, query, side, from, place))
    }
}

impl<'a, const MOVES: usize, const WEIGHTED: bool, const HURRIES: bool> Space
    for Square<'a, MOVES, WEIGHTED, HURRIES>
{
    #[inline(always)]
    fn state_count(&self) -> u32 {
        self.grid.cell_count() as u32
    }

    #[inline(always)]
    fn start(&self) -> State {
        self.query.start.0
    }

    fn goals(&self) -> impl Iterator<Item = State> {
        self.query.goals.iter().map(|goal| goal.0)
    }

    #[inline(always)]
    fn successors(&self, from: State) -> impl Iterator<Item = Move> {
        self.moves(Side::Forward, from, self.places(self.legal(from)))
    }

    #[inline(always)]
    fn predecessors(&self, to: State) -> impl Iterator<Item = Move> {
        self.moves(Side::Backward, to, self.places(self.legal(to)))
    }

    #[inline(always)]
    fn is_goal(&self, state: State) -> bool {
        self.query.is_goal(Cell(state))
    }

    #[inline(always)]
    fn estimate(&self, from: State) -> Cost {
        let point = self.grid.point(Cell(from));
        // Without weights, landmarks guide only jumps.
        if WEIGHTED {
            self.query.guided_estimate(point, Cell(from))
        } else {
            self.query.to_goals.estimate(point)
        }
    }

    #[inline(always)]
    fn estimate_from_start(&self, to: State) -> Cost {
        self.query.to_start.estimate(self.grid.point(Cell(to)))
    }

    const HAS_FEW_MOVES: bool = MOVES == 4;

    #[inline(always)]
    fn grid(&self) -> Option<&Grid> {
        Some(self.grid)
    }

    fn usual_rise(&self) -> Option<Cost> {
        // A move raises f by its cost, and by as much as the estimate can grow.
        let dearest = Cost::from(self.grid.max_weight());
        let growth = self.query.bearing.as_ref().map_or(1, |_| dearest);
        Some((dearest + growth) * DIAGONAL)
    }

    #[inline(always)]
    fn attempts(&self, from: State, tried: u32) -> impl Iterator<Item = Attempt> {
        let Self { grid, query } = *self;
        let count = if MOVES == 4 {
            4
        } else {
            query.options.rules.moves.count() as u32
        };
        let legal = (MOVES == 8).then(|| self.legal(from));
        (tried..count).map(move |place| {
            let next = Self::move_at(grid, query, Side::Forward, from, place);
            // Only a diagonal needs more than an open cell to end in.
            let is_open = match legal {
                Some(legal) => legal & query.tries.at(place).bit != 0,
                None => grid.weight_of(Cell(next.to)) != Grid::WALL,
            };
            Attempt {
                tried: place + 1,
                direction: next.direction,
                open: is_open.then_some(next),
            }
        })
    }

    #[inline(always)]
    fn sifted<'s, T: Copy, F: Fn(T, Cost) -> bool>(
        &'s self,
        side: Side,
        state: State,
        table: &[T],
        matters: F,
    ) -> impl Iterator<Item = Move> + use<'a, 's, T, F, MOVES, WEIGHTED, HURRIES> {
        if !HURRIES {
            return self.moves(side, state, self.places(self.legal(state)));
        }
        let test = Sieve {
            entries: around(table, self.grid, state),
            weights: WEIGHTED.then(|| around(self.grid.weights(), self.grid, state)),
            diagonal: self.query.tries.diagonal,
            side,
            matters,
        };
        self.moves(
            side,
            state,
            self.places(self.legal(state) & test.passed::<MOVES>()),
        )
    }

    #[inline(always)]
    fn padded(&self, side: Side, state: State) -> impl Iterator<Item = Move> {
        let Self { grid, query } = *self;
        // Only a diagonal needs more than an open cell to end in.
        let allowed = (MOVES == 8).then(|| query.tries.allowed(grid.open_neighbours(Cell(state))));
        let listed = if HURRIES {
            0xFF
        } else {
            self.places(self.legal(state))
        };
        let places = (0..MOVES as u32).filter(move |place| HURRIES || listed >> place & 1 != 0);
        places.map(move |place| Move {
            is_allowed: allowed.is_none_or(|allowed| allowed[place as usize]),
            ..Self::move_at(grid, query, side, state, place)
        })
    }
}

/// A test of the moves from one cell, against the entries of a table around it.
struct Sieve<'t, T, F> {
    entries: [&'t [T; 3]; 3],
    weights: Option<[&'t [u8; 3]; 3]>,
    diagonal: Cost,
    side: Side,
    matters: F,
}

impl<T: Copy, F: Fn(T, Cost) -> bool> Sieve<'_, T, F> {
    /// The set of directions that pass.
    #[inline(always)]
    fn passed<const MOVES: usize>(&self) -> u8 {
        // Written out, since the compiler does not unroll the loop.
        let diagonals = if MOVES == 8 {
            self.bit(UpRight)
                + 2 * (self.bit(DownRight) + 2 * (self.bit(DownLeft) + 2 * self.bit(UpLeft)))
        } else {
            0
        };
        (self.bit(Up)
            + 2 * (self.bit(Right) + 2 * (self.bit(Down) + 2 * (self.bit(Left) + 2 * diagonals))))
            as u8
    }

    #[inline(always)]
    fn bit(&self, direction: Direction) -> u32 {
        let (dx, dy) = direction.delta();
        let (row, column) = ((dy + 1) as usize, (dx + 1) as usize);
        let weight = match (self.weights, self.side) {
            (None, _) => 1,
            (Some(weights), Side::Forward) => weights[row][column],
            (Some(weights), Side::Backward) => weights[1][1],
        };
        let length = if direction.is_diagonal() {
            self.diagonal
        } else {
            STRAIGHT
        };
        u32::from((self.matters)(
            self.entries[row][column],
            length * Cost::from(weight),
        ))
    }
}

/// The 3×3 entries of a table around a cell. Taking them as rows needs fewer bounds checks.
#[inline(always)]
fn around<'t, T>(table: &'t [T], grid: &Grid, centre: State) -> [&'t [T; 3]; 3] {
    let stride = grid.stride() as usize;
    let block = &table[centre as usize - stride - 1..][..2 * stride + 3];
    let row = |index: usize| {
        block[index * stride..]
            .first_chunk()
            .expect("the block has three rows")
    };
    [row(0), row(1), row(2)]
}
