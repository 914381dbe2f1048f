//! A checked request, in the form that searches read.

use std::sync::Arc;

use super::directions::Tries;
use super::heuristic::Estimator;
use crate::cost::STRAIGHT;
use crate::index::Bearing;
use crate::search::{IS_COMPACT, IS_LEAN};
use crate::space::{Chart, Charted};
use crate::{Algorithm, Cell, Cost, Error, Grid, Layers, MarkOn, Options, Point, Rule, Ties};

/// The endpoints and settings of a search, valid for one grid.
#[derive(Clone)]
pub(crate) struct Query {
    /// Where a [`Rule`] changes what a move does, all that a search reads but the options. The rest is for plain grids.
    pub chart: Option<Arc<Chart>>,
    pub start: Cell,
    /// Sorted, distinct, and empty only where nothing is to end the search.
    pub goals: Vec<Cell>,
    pub options: Options,
    /// The chosen heuristic, aimed each way.
    pub to_goals: Estimator,
    pub to_start: Estimator,
    /// For a query on an index of landmarks, which know more than any heuristic.
    pub bearing: Option<Bearing>,
    pub tries: Tries,
    first_goal: Cell,
    /// How far the last goal lies past the first.
    goal_span: u32,
    legal_moves: &'static [u8; 256],
}

impl Query {
    /// Checks a request, whose grid is that of its size and whose goals are [aimed](crate::game::Aim).
    /// It reuses the memory of the query before, if there was one.
    #[inline]
    pub fn new(
        grid: &Grid,
        starts: &[Point],
        goals: &[Point],
        options: &Options,
        before: Option<Box<Self>>,
    ) -> Result<Box<Self>, Error> {
        options.check()?;
        let &start = starts.first().ok_or(Error::NoStart)?;
        let Options { order, rules, .. } = *options;
        let fitting = before.filter(|before| before.tries.fits(grid, order, rules));
        let mut query = fitting.unwrap_or_else(|| Self::without_ends(grid, options));
        (query.options, query.bearing) = (*options, None);
        if (options.algorithm).is_some_and(|named| !named.entry().heuristic) {
            (query.options.heuristic, query.options.heuristic_weight) = (None, 1.0);
        }
        query.move_start(grid, start)?;
        query.set_goals(grid, goals)?;
        // The square grid's tables take a wall to be out of every search's reach.
        let is_charted = Rule::in_use(grid, rules, starts.len()).any(Rule::needs_chart)
            || grid.weight_of(query.start) == Grid::WALL;
        query.chart = match is_charted {
            false => None,
            true if IS_COMPACT => return Err(Error::left_out(options.algorithm)),
            true => {
                let before = query.chart.as_deref();
                Some(Arc::new(Chart::new(
                    grid,
                    starts,
                    goals,
                    &query.options,
                    before,
                )?))
            }
        };
        Ok(query)
    }

    fn without_ends(grid: &Grid, options: &Options) -> Box<Self> {
        Box::new(Self {
            chart: None,
            start: Cell::default(),
            goals: Vec::new(),
            options: *options,
            to_goals: Estimator::default(),
            to_start: Estimator::default(),
            bearing: None,
            tries: Tries::new(grid, options.order, options.rules),
            first_goal: Cell::default(),
            goal_span: 0,
            legal_moves: options.rules.legal_moves(),
        })
    }

    fn set_goals(&mut self, grid: &Grid, goals: &[Point]) -> Result<(), Error> {
        self.goals.clear();
        for &goal in goals {
            self.goals.push(grid.locate_open("goal", goal)?);
        }
        self.goals.sort_unstable();
        self.goals.dedup();
        self.first_goal = self.goals.first().copied().unwrap_or_default();
        self.goal_span = (self.goals.last()).map_or(0, |last| last.0 - self.first_goal.0);
        self.to_goals = Estimator::new(goals, &self.options);
        Ok(())
    }

    pub fn move_start(&mut self, grid: &Grid, start: Point) -> Result<(), Error> {
        self.start = grid.locate_start(start, self.options.rules)?;
        self.to_start = Estimator::new(&[start], &self.options);
        Ok(())
    }

    /// The space of a query that is charted.
    #[inline(always)]
    pub fn maze_space<'a>(&'a self, grid: &'a Grid, hurries: bool) -> Charted<'a> {
        let chart = self.chart.as_deref().expect("the query is charted");
        Charted {
            grid,
            chart,
            hurries,
        }
    }

    pub fn layers(&self) -> Layers {
        (self.chart.as_deref()).map_or_else(Layers::default, Chart::layers)
    }

    pub fn state_count(&self, grid: &Grid) -> u32 {
        self.layers().count() * grid.cell_count() as u32
    }

    /// How many of a search's units make a cost of 1.
    pub fn scale(&self) -> f64 {
        (self.chart.as_deref()).map_or(STRAIGHT as f64, Chart::scale)
    }

    /// At least the bytes that an algorithm's tables take.
    pub fn table_bytes(&self, grid: &Grid, algorithm: Algorithm) -> u64 {
        let usual = u64::from(algorithm.entry().state_bytes);
        // Parents, the ages of ties and entries that wait twice need tables of their own.
        let has_more = self.chart.is_some()
            || self.options.ties != Ties::Newest
            || self.options.mark == MarkOn::Pop;
        u64::from(self.state_count(grid)) * if has_more { 2 * usual + 8 } else { usual }
    }

    /// The estimate from an open cell to the nearest goal, with the help of any landmarks.
    #[inline(always)]
    pub fn guided_estimate(&self, point: Point, cell: Cell) -> Cost {
        let plain = self.to_goals.estimate(point);
        match &self.bearing {
            Some(bearing) if !IS_COMPACT && !IS_LEAN => plain.max(bearing.estimate(cell)),
            _ => plain,
        }
    }

    /// The goal, if there is just one.
    pub fn only_goal(&self, grid: &Grid) -> Option<Point> {
        (self.goal_span == 0).then(|| grid.point(self.first_goal))
    }

    #[inline]
    pub fn is_goal(&self, cell: Cell) -> bool {
        // One comparison rules out nearly every cell.
        cell.0.wrapping_sub(self.first_goal.0) <= self.goal_span && self.is_listed(cell)
    }

    #[cold]
    fn is_listed(&self, cell: Cell) -> bool {
        self.goals.binary_search(&cell).is_ok()
    }

    /// The set of legal moves from a cell that has this set of open neighbours.
    #[inline]
    pub fn legal_among(&self, open_neighbours: u8) -> u8 {
        self.legal_moves[usize::from(open_neighbours)]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Rules, Run};

    #[test]
    fn no_search_takes_more_room_than_it_asks_for() {
        let grid = Grid::new(200, 200).unwrap();
        let (start, goals) = (Point::new(0, 0), [Point::new(1, 0)]);
        let mut over = Vec::new();
        for &algorithm in Algorithm::ALL {
            for (rules, ties) in [
                (Rules::FOUR, Ties::Newest),
                (Rules::ALL[1], Ties::Newest),
                (Rules::FOUR, Ties::Oldest),
                (Rules::KNIGHT, Ties::Oldest),
            ] {
                let options = Options {
                    ties,
                    ..Options::new(algorithm, rules)
                };
                let Ok(mut run) = Run::new(&grid, start, &goals, &options) else {
                    continue;
                };
                run.advance(&grid, 1).unwrap();
                let query = Query::new(&grid, &[start], &goals, &options, None).unwrap();
                // Room for the frontier is asked for as it grows.
                if run.memory() as u64 > query.table_bytes(&grid, algorithm) + 8192 {
                    over.push((algorithm, run.memory() / grid.cell_count()));
                }
            }
        }
        assert_eq!(over, []);
    }
}
