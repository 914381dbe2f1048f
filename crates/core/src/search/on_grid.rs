//! Searches that ask for the square grid, and the way that any other search runs on it.

use super::{Blueprint, Search, Step};
use crate::index::Prepared;
use crate::queue::{BucketQueue, FullHeap, NewestHeap, Queue, RiseQueue};
use crate::request::query::Query;
use crate::space::Square;
use crate::trace::observer::Observer;
use crate::{Cell, Error, Grid, Moves, Point, State, Ties};

/// A path as a search gives it, start first.
pub(crate) enum Trail {
    /// Points joined by straight or diagonal runs.
    Runs(Vec<Point>),
    /// Points joined at any angle.
    Segments(Vec<Point>),
    /// Each state, for a charted query.
    States(Vec<State>),
}

/// As [`Search`], for an algorithm that is about grids.
pub(crate) trait GridSearch: Clone + Default + Send + Sync + 'static {
    /// Before a run: takes what was built for it, and has the grid make whatever else it reads.
    fn get_ready(&mut self, _: &Grid, _: &Query, _: &Prepared) -> Result<(), Error> {
        Ok(())
    }

    /// After a run: lets go of what was built for it.
    fn let_go(&mut self) {}

    fn begin(&mut self, grid: &Grid, query: &Query, observer: &mut impl Observer);

    fn step(&mut self, grid: &Grid, query: &Query, observer: &mut impl Observer) -> Step;

    fn path(&self, grid: &Grid, query: &Query, found: Cell) -> Trail;

    fn memory(&self) -> usize;

    fn count(&self) -> Option<u64> {
        None
    }
}

/// The grid with every move in view, which is right under any rules.
pub(crate) type WholeSquare<'a> = Square<'a, 8, true, false>;

/// A general search on a [`Square`] with these parameters.
#[derive(Clone, Default)]
pub(crate) struct OnGrid<S, const MOVES: usize, const WEIGHTED: bool>(pub S);

impl<S: Search, const MOVES: usize, const WEIGHTED: bool> GridSearch
    for OnGrid<S, MOVES, WEIGHTED>
{
    fn begin(&mut self, grid: &Grid, query: &Query, observer: &mut impl Observer) {
        (self.0).begin(&WholeSquare { grid, query }, &query.options, observer);
    }

    #[inline(always)]
    fn step(&mut self, grid: &Grid, query: &Query, observer: &mut impl Observer) -> Step {
        if observer.hears_lines() {
            self.0.step(&WholeSquare { grid, query }, observer)
        } else {
            (self.0).step(&Square::<MOVES, WEIGHTED, true> { grid, query }, observer)
        }
    }

    fn path(&self, grid: &Grid, query: &Query, found: Cell) -> Trail {
        let states = self.0.path(&WholeSquare { grid, query }, found.0);
        Trail::Runs((states.iter().map(|&state| grid.point(Cell(state)))).collect())
    }

    fn memory(&self) -> usize {
        self.0.memory()
    }

    fn count(&self) -> Option<u64> {
        self.0.count()
    }
}

/// A search that can run on any priority queue.
pub(crate) trait ForAnyQueue {
    type With<Q: Queue>: Search;
}

/// A compact build has one copy of each search, where a quick one has several.
pub(crate) const IS_COMPACT: bool = cfg!(feature = "compact");
/// A lean build has only the quick exact searches, and no traced copy of them.
pub(crate) const IS_LEAN: bool = cfg!(feature = "lean");

impl Blueprint {
    /// For a search that counts moves and reads no costs.
    pub(super) fn counting_moves<S: Search>(_: &Grid, query: &Query) -> Self {
        if query.options.rules.moves == Moves::Four && !IS_COMPACT {
            Self::of::<OnGrid<S, 4, false>>()
        } else {
            Self::of::<OnGrid<S, 8, false>>()
        }
    }

    /// For a search that adds up costs.
    pub(super) fn adding_costs<S: Search>(grid: &Grid, query: &Query) -> Self {
        match (query.options.rules.moves, grid.is_weighted()) {
            _ if IS_COMPACT || IS_LEAN => Self::of::<OnGrid<S, 8, true>>(),
            (Moves::Four, false) => Self::of::<OnGrid<S, 4, false>>(),
            (Moves::Four, true) => Self::of::<OnGrid<S, 4, true>>(),
            (_, false) => Self::of::<OnGrid<S, 8, false>>(),
            (_, true) => Self::of::<OnGrid<S, 8, true>>(),
        }
    }

    /// For a search on a priority queue, which is `Q` unless the tie rule needs more.
    pub(super) fn on_queue<F: ForAnyQueue, Q: Queue>(grid: &Grid, query: &Query) -> Self {
        if IS_LEAN || query.options.ties == Ties::Newest && !IS_COMPACT {
            Self::adding_costs::<F::With<Q>>(grid, query)
        } else {
            Self::of::<OnGrid<F::With<FullHeap>, 8, true>>()
        }
    }

    /// For a search by f = g + h. The more is known of f, the cheaper the queue.
    pub(super) fn by_f<F: ForAnyQueue>(grid: &Grid, query: &Query) -> Self {
        let options = &query.options;
        if IS_COMPACT || !IS_LEAN && options.ties != Ties::Newest {
            return Self::of::<OnGrid<F::With<FullHeap>, 8, true>>();
        }
        if !options.has_default_heuristic() || query.goals.len() > 1 {
            return Self::of::<OnGrid<F::With<NewestHeap>, 8, true>>();
        }
        let has_few_costs = !grid.is_weighted() && !options.rules.reprices_diagonals();
        match (options.rules.moves, has_few_costs) {
            (Moves::Four, true) => Self::of::<OnGrid<F::With<RiseQueue<4>>, 4, false>>(),
            (_, true) => Self::of::<OnGrid<F::With<RiseQueue<8>>, 8, false>>(),
            (Moves::Four, false) if !IS_LEAN => Self::of::<OnGrid<F::With<BucketQueue>, 4, true>>(),
            (_, false) => Self::of::<OnGrid<F::With<BucketQueue>, 8, true>>(),
        }
    }
}
