//! What a search sees: states, and the moves between them.

mod checked;
mod maze;
mod spreading;
mod square;

pub(crate) use checked::Checked;
pub(crate) use maze::{Chart, Charted};
pub use maze::{Layer, Layers, MazeSpace, Obstacle, Walk};
pub(crate) use spreading::Spreading;
pub(crate) use square::Square;

use crate::{Cost, Direction, Grid, Side};

/// A state of a [`Space`], by its number. On the square grid it is the number of a [`Cell`](crate::Cell).
pub type State = u32;

/// A move to a neighbouring state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    /// The neighbour.
    pub to: State,
    /// What the move costs.
    pub cost: Cost,
    pub(crate) direction: Option<Direction>,
    /// False only for [padding](Space::padded).
    pub(crate) is_allowed: bool,
}

impl Move {
    /// The most that a move may cost, so that no sum overflows.
    pub const MAX_COST: Cost = 1 << 32;

    /// A move to `to` at this cost.
    pub const fn new(to: State, cost: Cost) -> Self {
        Self {
            to,
            cost,
            direction: None,
            is_allowed: true,
        }
    }

    /// On a grid, the way from the state in hand to the neighbour.
    pub const fn direction(&self) -> Option<Direction> {
        self.direction
    }
}

/// One direction, for a search that tries them one at a time.
#[derive(Clone, Copy)]
pub struct Attempt {
    /// How many have been tried once this one has.
    pub(crate) tried: u32,
    pub(crate) direction: Option<Direction>,
    /// `None` where a wall is in the way.
    pub(crate) open: Option<Move>,
}

/// Anything that can be searched: numbered states, and moves between them. Every algorithm that is
/// not about grids runs on one, through [`solve_space`](crate::solve_space).
///
/// Costs are in any unit, and no move's may pass [`Move::MAX_COST`].
///
/// ```
/// use mazewright_core::{Move, Options, Space, State, solve_space};
///
/// /// From 1 to 37, by adding one or doubling.
/// struct Doubling;
///
/// impl Space for Doubling {
///     fn state_count(&self) -> u32 { 100 }
///     fn start(&self) -> State { 1 }
///     fn goals(&self) -> impl Iterator<Item = State> { [37].into_iter() }
///     fn successors(&self, from: State) -> impl Iterator<Item = Move> {
///         [from + 1, from * 2].into_iter().filter(|&to| to < 100).map(|to| Move::new(to, 1))
///     }
/// }
///
/// assert_eq!(solve_space(&Doubling, &Options::default())?.states, [1, 2, 4, 8, 9, 18, 36, 37]);
/// # Ok::<(), mazewright_core::Error>(())
/// ```
pub trait Space {
    /// The number of states. They are numbered from 0.
    fn state_count(&self) -> u32;

    /// Where a path begins.
    fn start(&self) -> State;

    /// Where it may begin, each once, if there are other places. The first is [`Self::start`].
    #[inline]
    fn starts(&self) -> impl Iterator<Item = State> {
        std::iter::once(self.start())
    }

    /// Where it may end, each once.
    fn goals(&self) -> impl Iterator<Item = State>;

    /// The moves from a state, in the order to try them. A depth-first search asks again each
    /// time that it backs up to the state.
    fn successors(&self, from: State) -> impl Iterator<Item = Move>;

    /// The moves into a state, each given by the state that it comes from. Only `bi-bfs`,
    /// `bi-astar` and `dstar-lite` ask. By default every state is looked through, which is slow.
    fn predecessors(&self, to: State) -> impl Iterator<Item = Move> {
        (0..self.state_count()).flat_map(move |from| {
            let into = self.successors(from).filter(move |next| next.to == to);
            into.map(move |next| Move::new(from, next.cost))
        })
    }

    /// Whether a state is one of the [goals](Self::goals).
    fn is_goal(&self, state: State) -> bool {
        self.goals().any(|goal| goal == state)
    }

    /// A guess at the cost from a state to the nearest goal, h. For the cheapest path to be found,
    /// it must be 0 at a goal, and never fall by more than a move costs.
    fn estimate(&self, _from: State) -> Cost {
        0
    }

    /// The same for the cost from the nearest start, for searches that run backward.
    fn estimate_from_start(&self, _to: State) -> Cost {
        0
    }

    // The rest lets the square grid be quick. Each default is right for any space.

    /// Whether a state has few moves. It is then quicker to do the same work for each, wanted or
    /// not, than to branch. With many, nearly all are unwanted, and a branch is guessed well.
    #[doc(hidden)]
    const HAS_FEW_MOVES: bool = false;

    /// The grid, if the states are its cells and each move has one of its directions.
    #[doc(hidden)]
    fn grid(&self) -> Option<&Grid> {
        None
    }

    /// If its costs are in a grid's units, the most that a move usually adds to g + h.
    #[doc(hidden)]
    fn usual_rise(&self) -> Option<Cost> {
        None
    }

    /// The moves from a state after the first few that were `tried`, with any that walls block.
    #[doc(hidden)]
    fn attempts(&self, from: State, tried: u32) -> impl Iterator<Item = Attempt> {
        let moves = (1..).zip(self.successors(from)).skip(tried as usize);
        moves.map(|(tried, next)| Attempt {
            tried,
            direction: next.direction,
            open: Some(next),
        })
    }

    /// The successors of a state, or for the backward side its predecessors. It may leave out any
    /// that fail the test `matters`, which gets the neighbour's entry in `table` and the move's cost.
    #[doc(hidden)]
    fn sifted<'s, T: Copy, F: Fn(T, Cost) -> bool>(
        &'s self,
        side: Side,
        state: State,
        _table: &[T],
        _matters: F,
    ) -> impl Iterator<Item = Move> + use<'s, Self, T, F> {
        moves_of(self, side, state)
    }

    /// The same moves, perhaps padded to a fixed number so that a loop over them can be unrolled.
    /// A move that is padding leads into a wall, or says that it is not allowed.
    #[doc(hidden)]
    fn padded(&self, side: Side, state: State) -> impl Iterator<Item = Move> {
        moves_of(self, side, state)
    }
}

fn moves_of(space: &(impl Space + ?Sized), side: Side, state: State) -> impl Iterator<Item = Move> {
    match side {
        Side::Forward => Sided::Forward(space.successors(state)),
        Side::Backward => Sided::Backward(space.predecessors(state)),
    }
}

/// The moves of one side or the other.
enum Sided<F, B> {
    Forward(F),
    Backward(B),
}

impl<F: Iterator<Item = Move>, B: Iterator<Item = Move>> Iterator for Sided<F, B> {
    type Item = Move;

    #[inline(always)]
    fn next(&mut self) -> Option<Move> {
        match self {
            Self::Forward(moves) => moves.next(),
            Self::Backward(moves) => moves.next(),
        }
    }
}

/// The places of the bits that are set, lowest first.
#[inline(always)]
pub(crate) fn members(mut set: u32) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        (set != 0).then(|| {
            let first = set.trailing_zeros();
            set &= set - 1;
            first
        })
    })
}
