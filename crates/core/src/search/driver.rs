//! Runs any search for a slice of steps, with one dynamic call a slice.

use std::any::{Any, TypeId};
use std::ops::ControlFlow;

use super::{Ending, GridSearch, IS_LEAN, Step, Trail};
use crate::index::Prepared;
use crate::request::query::Query;
use crate::trace::observer::{Observer, Silent};
use crate::trace::stats::{Counting, Tally};
use crate::{Cell, Error, Event, Grid};

/// One go at a search: at least one step, and at most `fuel`.
pub(crate) struct Slice<'a> {
    pub grid: &'a Grid,
    pub query: &'a Query,
    pub fuel: u64,
    pub tally: &'a mut Tally,
}

/// A [`GridSearch`] of any type.
pub(crate) trait Engine: Any + Send + Sync {
    fn get_ready(&mut self, grid: &Grid, query: &Query, built: &Prepared) -> Result<(), Error>;
    fn let_go(&mut self);
    fn run(&mut self, slice: Slice, events: Option<&mut Vec<Event>>) -> Option<Ending>;
    fn path(&self, grid: &Grid, query: &Query, goal: Cell) -> Trail;
    fn memory(&self) -> usize;
    fn count(&self) -> Option<u64>;
    #[cfg(not(feature = "lean"))]
    fn boxed_clone(&self) -> Box<dyn Engine>;
}

impl<S: GridSearch> Engine for S {
    fn get_ready(&mut self, grid: &Grid, query: &Query, built: &Prepared) -> Result<(), Error> {
        GridSearch::get_ready(self, grid, query, built)
    }

    fn let_go(&mut self) {
        GridSearch::let_go(self);
    }

    fn run(&mut self, slice: Slice, events: Option<&mut Vec<Event>>) -> Option<Ending> {
        if cfg!(feature = "compact") {
            return drive(self, slice, events);
        }
        match events {
            Some(events) if !IS_LEAN => drive(self, slice, events),
            _ => drive(self, slice, Silent),
        }
    }

    fn path(&self, grid: &Grid, query: &Query, goal: Cell) -> Trail {
        GridSearch::path(self, grid, query, goal)
    }

    fn memory(&self) -> usize {
        GridSearch::memory(self)
    }

    fn count(&self) -> Option<u64> {
        GridSearch::count(self)
    }

    #[cfg(not(feature = "lean"))]
    fn boxed_clone(&self) -> Box<dyn Engine> {
        Box::new(self.clone())
    }
}

fn drive(search: &mut impl GridSearch, slice: Slice, inner: impl Observer) -> Option<Ending> {
    let Slice {
        grid,
        query,
        mut fuel,
        tally,
    } = slice;
    let mut observer = Counting {
        tally: *tally,
        inner,
    };
    if tally.steps == 0 {
        search.begin(grid, query, &mut observer);
        observer.end_step();
        fuel -= 1;
    }
    let ending;
    (ending, *tally) = keep_stepping(search, grid, query, fuel, observer);
    ending
}

// A function of its own, with the references as plain arguments, so that the compiler knows that
// they do not alias and can keep the search's fields in registers.
#[inline(never)]
fn keep_stepping(
    search: &mut impl GridSearch,
    grid: &Grid,
    query: &Query,
    fuel: u64,
    observer: Counting<impl Observer>,
) -> (Option<Ending>, Tally) {
    // A local copy can stay in registers, where the argument lives in the caller's memory.
    let mut observer = Counting { ..observer };
    let ending = take_steps(fuel, &mut observer, |observer| {
        search.step(grid, query, observer)
    });
    (ending, observer.tally)
}

/// Takes steps until the search ends or the fuel does.
#[inline]
pub(crate) fn take_steps<O>(
    fuel: u64,
    observer: &mut Counting<O>,
    mut step: impl FnMut(&mut Counting<O>) -> Step,
) -> Option<Ending> {
    let last = observer.tally.steps.saturating_add(fuel);
    while observer.tally.steps < last {
        let outcome = step(observer);
        observer.end_step();
        if let ControlFlow::Break(ending) = outcome {
            return Some(ending);
        }
    }
    None
}

#[cfg(not(feature = "lean"))]
impl Clone for Box<dyn Engine> {
    fn clone(&self) -> Self {
        self.boxed_clone()
    }
}

/// A search whose memory can serve another query.
pub(crate) struct Spare {
    pub engine: Box<dyn Engine>,
    /// The states that its tables were made for.
    pub state_count: u32,
}

/// Names the type of search that serves a query.
pub(crate) struct Blueprint {
    type_id: TypeId,
    create: fn() -> Box<dyn Engine>,
}

impl Blueprint {
    pub fn of<S: GridSearch>() -> Self {
        Self {
            type_id: TypeId::of::<S>(),
            create: || Box::new(S::default()),
        }
    }

    /// A spare of this type for so many states, if there is one.
    pub fn take_spare(&self, spares: &mut Vec<Spare>, state_count: u32) -> Option<Spare> {
        let is_alike = |spare: &Spare| (&*spare.engine as &dyn Any).type_id() == self.type_id;
        let spare = spares.remove(spares.iter().rposition(is_alike)?);
        crate::table::has_room(spare.state_count as usize, state_count as usize).then_some(spare)
    }

    pub fn create(self) -> Box<dyn Engine> {
        (self.create)()
    }
}
