//! Dijkstra's algorithm with no goal to stop it, for the calls that want every cell that it settles.

use crate::queue::BucketQueue;
use crate::request::query::Query;
use crate::search::Search;
use crate::search::best_first::BestFirst;
use crate::search::dijkstra::LeastG;
use crate::space::{Spreading, Square};
use crate::trace::observer::{Observer, Silent};
use crate::{
    Algorithm, Cell, Cost, Error, Event, Grid, Options, Point, Rules, Side, Space, State, Visit,
    Within,
};

/// A state whose cheapest way is known.
pub(crate) struct Settled {
    pub state: Cell,
    /// In the units of [`Query::scale`].
    pub cost: Cost,
    /// The state that it was reached from. That of a root means nothing.
    pub parent: Cell,
}

/// The working memory, which is cheap to use again.
#[derive(Default)]
pub(crate) struct Flood {
    search: BestFirst<LeastG, BucketQueue>,
    /// How many states its tables were last made for.
    state_count: u32,
}

type Plain<'a> = Square<'a, 8, true, true>;

struct LastExpanded(State);

impl Observer for LastExpanded {
    #[inline]
    fn emit(&mut self, event: Event) {
        if let Event::Expand { cell, .. } = event {
            self.0 = cell.0;
        }
    }
}

impl Flood {
    /// The options of a flood. No goal stops it, and it tells no ties apart.
    pub fn options(rules: Rules) -> Options {
        let rules = Rules {
            fewest_turns: false,
            visit: Visit::Any,
            within: Within::ZERO,
            ..rules
        };
        Options::new(Algorithm::Dijkstra, rules)
    }

    /// The query of a flood out from some sources.
    pub fn query(grid: &Grid, sources: &[Point], rules: Rules) -> Result<Box<Query>, Error> {
        Query::new(grid, sources, &[], &Self::options(rules), None)
    }

    /// Tells of each state, cheapest first, for as long as `goes_on` says so. The forward side
    /// spreads from the starts, and the backward side against the moves from the goals.
    pub fn spread(
        &mut self,
        grid: &Grid,
        query: &Query,
        side: Side,
        goes_on: &mut dyn FnMut(Settled) -> bool,
    ) -> Result<(), Error> {
        self.begin(grid, query, side)?;
        self.go_on(grid, query, side, goes_on);
        Ok(())
    }

    /// Sets up a [spread](Self::spread), and takes no step.
    pub fn begin(&mut self, grid: &Grid, query: &Query, side: Side) -> Result<(), Error> {
        let state_count = query.state_count(grid);
        if !crate::table::has_room(self.state_count as usize, state_count as usize) {
            *self = Self::default();
            crate::ensure_room(query.table_bytes(grid, Algorithm::Dijkstra))?;
            self.state_count = state_count;
        }
        let options = &Options::default();
        if query.chart.is_some() {
            let space = Spreading(query.maze_space(grid, true), side);
            self.search.begin(&space, options, &mut Silent);
        } else {
            let space = Spreading(Plain { grid, query }, side);
            self.search.begin(&space, options, &mut Silent);
        }
        Ok(())
    }

    /// Takes the spread up where it stopped.
    pub fn go_on(
        &mut self,
        grid: &Grid,
        query: &Query,
        side: Side,
        goes_on: &mut dyn FnMut(Settled) -> bool,
    ) {
        if query.chart.is_some() {
            self.over(&Spreading(query.maze_space(grid, true), side), goes_on);
        } else {
            self.over(&Spreading(Plain { grid, query }, side), goes_on);
        }
    }

    fn over(&mut self, space: &impl Space, goes_on: &mut dyn FnMut(Settled) -> bool) {
        let last = &mut LastExpanded(0);
        while self.search.step(space, last).is_continue() {
            let labels = self.search.labels();
            let settled = Settled {
                state: Cell(last.0),
                cost: labels.cost(last.0),
                parent: Cell(labels.parent(space, last.0)),
            };
            if !goes_on(settled) {
                break;
            }
        }
    }

    pub fn memory(&self) -> usize {
        self.search.memory()
    }
}
