//! A search in progress.

use crate::game::Aim;
use crate::index::{Bearing, Prepared};
use crate::regions::KeptRegions;
use crate::request::query::Query;
use crate::search::{Blueprint, Ending, Engine, IS_COMPACT, IS_LEAN, Slice, Spare};
use crate::trace::stats::Tally;
use crate::{
    Algorithm, Error, Event, Grid, Layers, MazeSpace, Options, Order, Point, Route, Stats, Status,
    Ties,
};

/// The steps between checks that there is memory for the frontier to grow in.
const STEPS_A_CHECK: u64 = 1 << 15;

/// A search that advances a slice at a time. A clone is a checkpoint: it goes on exactly as the
/// original does. Each call takes the grid that the run began on, unchanged.
///
/// ```
/// use mazewright_core::{Algorithm, Grid, Options, Point, Rules, Run};
///
/// let grid = Grid::new(4, 1)?;
/// let options = Options::new(Algorithm::Bfs, Rules::FOUR);
/// let mut run = Run::new(&grid, Point::new(0, 0), &[Point::new(3, 0)], &options)?;
/// let mut events = Vec::new();
/// while !run.is_finished() {
///     run.trace(&grid, 1, &mut events)?;
/// }
/// assert_eq!(run.route(&grid)?.moves, 3);
/// # Ok::<(), mazewright_core::Error>(())
/// ```
#[cfg_attr(not(feature = "lean"), derive(Clone))]
pub struct Run {
    algorithm: Algorithm,
    steps_as: Algorithm,
    query: Box<Query>,
    engine: Box<dyn Engine>,
    /// The size of what was built for it, which its clones share.
    prepared_bytes: usize,
    revision: u64,
    tally: Tally,
    ending: Option<Ending>,
    /// Whether its goals are only the closest cells that it can reach.
    falls_short: bool,
    /// The states and the bytes that its tables were given room for.
    state_count: u32,
    table_bytes: u64,
}

/// What earlier runs leave for the next.
#[derive(Default)]
pub(crate) struct Kept {
    /// The memory of other algorithms used lately, oldest first.
    pub spares: Vec<Spare>,
    /// What was built last, which serves for as long as its grid and rules do.
    pub prepared: Prepared,
    pub regions: KeptRegions,
    pub flood: super::Flood,
}

impl Run {
    /// A search that has taken no step yet. With several starts or goals, it looks for the
    /// cheapest path between any.
    ///
    /// # Errors
    /// If an endpoint is blocked or outside, or the options do not fit the grid.
    pub fn new(
        grid: &Grid,
        start: impl AsRef<[Point]>,
        goals: &[Point],
        options: &Options,
    ) -> Result<Self, Error> {
        Self::recycling(
            &mut Kept::default(),
            None,
            grid,
            start.as_ref(),
            goals,
            options,
        )
    }

    /// As [`Self::new`], taking its memory from `query`, and whatever else fits from `kept`.
    pub(crate) fn recycling(
        kept: &mut Kept,
        query: Option<Box<Query>>,
        grid: &Grid,
        starts: &[Point],
        goals: &[Point],
        options: &Options,
    ) -> Result<Self, Error> {
        let starts = match starts {
            [first, rest @ ..] if rest.iter().all(|other| other == first) => &starts[..1],
            _ => starts,
        };
        let (revision, rules) = (grid.revision(), options.rules);
        let grid = grid.for_size(rules)?;
        let steps_off_wall = rules.closest && starts.iter().any(|&start| !grid.is_open(start));
        let algorithm = match options.algorithm {
            Some(named) => named,
            None if steps_off_wall => Algorithm::Astar,
            None => Algorithm::automatic(grid, options, starts.len()),
        };
        if IS_LEAN && !options.are_for_games() {
            return Err(Error::left_out(Some(algorithm)));
        }
        algorithm.check_starts(grid, rules, starts)?;
        let aim = Aim::new(grid, (starts, goals), rules, kept)?;
        // An index reads no settings, whichever search it guides.
        let options = &match algorithm.entry().preparation {
            Some(_) => Options {
                order: Order::default(),
                ties: Ties::default(),
                ..*options
            },
            None => *options,
        };
        let mut query = Query::new(grid, starts, &aim.goals, options, query)?;
        let unprepared = Prepared::default();
        let prepared = match algorithm.entry().preparation {
            Some(_) if IS_COMPACT || IS_LEAN => return Err(Error::LeftOut { algorithm }),
            Some(needed) => {
                kept.prepared.obtain(needed, grid, rules)?;
                &kept.prepared
            }
            None => &unprepared,
        };
        let mut steps_as = algorithm;
        if let Some(landmarks) = prepared.landmarks() {
            query.bearing = Some(Bearing::new(landmarks, &query.goals));
            steps_as = Algorithm::guided_by_landmarks(grid);
        }
        let blueprint = if !IS_COMPACT && query.chart.is_some() {
            Blueprint::on_maze(steps_as, grid, &query)
        } else {
            (steps_as.entry().blueprint)(grid, &query)
        };
        let (query_states, table_bytes) =
            (query.state_count(grid), query.table_bytes(grid, steps_as));
        let Spare {
            mut engine,
            state_count,
        } = if let Some(spare) = blueprint.take_spare(&mut kept.spares, query_states) {
            spare
        } else {
            crate::ensure_room(table_bytes).or_else(|_| {
                kept.spares.clear();
                crate::ensure_room(table_bytes)
            })?;
            let engine = blueprint.create();
            Spare {
                engine,
                state_count: query_states,
            }
        };
        engine.get_ready(grid, &query, prepared)?;
        Ok(Self {
            algorithm,
            steps_as,
            query,
            engine,
            prepared_bytes: prepared.memory(),
            revision,
            tally: Tally::default(),
            ending: aim.goals.is_empty().then_some(Ending::NoPath),
            falls_short: aim.falls_short,
            state_count,
            table_bytes: table_bytes / u64::from(query_states) * u64::from(state_count),
        })
    }

    pub(crate) fn into_spares(mut self) -> (Spare, Box<Query>) {
        self.engine.let_go();
        // Only a first step makes the tables.
        let has_tables = self.tally.steps > 0 || self.engine.memory() >= self.state_count as usize;
        let spare = Spare {
            engine: self.engine,
            state_count: if has_tables { self.state_count } else { 0 },
        };
        (spare, self.query)
    }

    /// Ends it with no path if no goal shares a region with a start, as far as the regions are known.
    #[inline]
    pub(crate) fn end_if_apart(&mut self, grid: &Grid, starts: &[Point], kept: &mut KeptRegions) {
        let rules = self.query.options.rules;
        let Some(regions) = kept.known(grid, rules) else {
            return;
        };
        let reaches = |&start: &Point| {
            let own = regions.of(grid, start);
            (self.query.goals.iter()).any(|&goal| regions.of(grid, grid.point(goal)) == own)
        };
        if !starts.iter().any(reaches) {
            self.ending = Some(Ending::NoPath);
        }
    }

    /// Takes up to `fuel` steps at full speed.
    ///
    /// # Errors
    /// If the grid has changed, or memory runs out.
    pub fn advance(&mut self, grid: &Grid, fuel: u64) -> Result<(), Error> {
        self.spend(grid, fuel, None)
    }

    /// Takes up to `fuel` steps, and appends what they did to `events`.
    ///
    /// # Errors
    /// If the grid has changed, or memory runs out.
    pub fn trace(&mut self, grid: &Grid, fuel: u64, events: &mut Vec<Event>) -> Result<(), Error> {
        self.spend(grid, fuel, Some(events))
    }

    fn spend(
        &mut self,
        grid: &Grid,
        mut fuel: u64,
        mut events: Option<&mut Vec<Event>>,
    ) -> Result<(), Error> {
        let grid = self.check(grid)?;
        while self.ending.is_none() && fuel > 0 {
            let until_check = STEPS_A_CHECK - self.tally.steps % STEPS_A_CHECK;
            if until_check == STEPS_A_CHECK && self.tally.steps > 0 {
                let frontier = (self.engine.memory() as u64).saturating_sub(self.table_bytes);
                crate::ensure_room(2 * frontier)?;
            }
            let slice = Slice {
                grid,
                query: &self.query,
                fuel: fuel.min(until_check),
                tally: &mut self.tally,
            };
            fuel -= slice.fuel;
            self.ending = self.engine.run(slice, events.as_deref_mut());
        }
        Ok(())
    }

    /// The grid that it searches, given the one that it began on.
    #[inline]
    fn check<'a>(&self, grid: &'a Grid) -> Result<&'a Grid, Error> {
        if grid.revision() == self.revision {
            grid.for_size(self.query.options.rules)
        } else {
            Err(Error::GridChanged)
        }
    }

    /// A cost in one of its events, with a straight move over plain floor as 1.
    pub fn cost_f64(&self, cost: crate::Cost) -> f64 {
        cost as f64 / self.query.scale()
    }

    /// The algorithm that is running.
    pub fn algorithm(&self) -> Algorithm {
        self.algorithm
    }

    /// The algorithm whose pseudocode its events follow: `jps` or `astar` for an index of landmarks.
    pub fn steps_as(&self) -> Algorithm {
        self.steps_as
    }

    /// How the cells of its events are numbered.
    pub fn layers(&self) -> Layers {
        self.query.layers()
    }

    /// The space that it searches.
    ///
    /// # Errors
    /// If the grid has changed.
    pub fn space<'a>(&'a self, grid: &'a Grid) -> Result<MazeSpace<'a>, Error> {
        let (grid, query) = (self.check(grid)?, &self.query);
        if query.chart.is_some() {
            return Ok(MazeSpace::borrowed(query.maze_space(grid, false)));
        }
        let goals: Vec<_> = query.goals.iter().map(|&goal| grid.point(goal)).collect();
        MazeSpace::aimed(grid, &[grid.point(query.start)], &goals, &query.options)
    }

    /// Whether it runs on the plain square grid: no [`Rule`](crate::Rule) changes what a move does.
    pub fn is_plain(&self) -> bool {
        self.query.chart.is_none()
    }

    /// The options that it runs under.
    pub fn options(&self) -> &Options {
        &self.query.options
    }

    /// The steps that the options or the algorithm allow. The caller decides whether to go on.
    pub fn budget(&self) -> u64 {
        let share = if self.query.chart.is_some() { 4 } else { 1 };
        let usual = self.algorithm.entry().budget.map(|steps| steps / share);
        self.query.options.max_steps.or(usual).unwrap_or(u64::MAX)
    }

    /// Whether the search has no more steps to take.
    pub fn is_finished(&self) -> bool {
        self.ending.is_some()
    }

    /// The work done so far.
    pub fn stats(&self) -> Stats {
        self.tally.stats()
    }

    /// The bytes of working memory in use, which is also what a clone costs.
    pub fn memory(&self) -> usize {
        self.engine.memory()
    }

    /// The result as it stands: [`GaveUp`](crate::Status::GaveUp) if the run is not finished.
    ///
    /// # Errors
    /// If the grid has changed.
    pub fn route(&self, grid: &Grid) -> Result<Route, Error> {
        let grid = self.check(grid)?;
        let mut route = Route::new(
            self.algorithm,
            grid,
            &self.query,
            &*self.engine,
            self.ending,
            self.stats(),
        );
        route.memory += self.prepared_bytes;
        if self.falls_short && route.status == Status::Found {
            route.status = Status::Closest;
        }
        Ok(route)
    }
}
