//! The way to a goal from every cell.

use super::aim::Compass;
use crate::cost::STRAIGHT;
use crate::request::query::Query;
use crate::run::{Flood, Wave, Way};
use crate::{Error, Grid, Point, Rule, Rules, Side};

/// Each cell's cost to the nearest goal and its next cell on the way, for any number of units.
///
/// ```
/// use mazewright_core::{FlowField, Grid, Point, Rules};
///
/// let grid = Grid::from_weights(3, 1, &[9, 5, 1])?;
/// let field = FlowField::new(&grid, &[Point::new(2, 0)], Rules::FOUR)?;
/// assert_eq!(field.cost(Point::new(0, 0)), Some(6.0));
/// assert_eq!(field.next(Point::new(0, 0)), Some(Point::new(1, 0)));
/// # Ok::<(), mazewright_core::Error>(())
/// ```
#[derive(Clone)]
pub struct FlowField {
    width: u32,
    height: u32,
    costs: Vec<f64>,
    next_cells: Vec<i32>,
}

impl FlowField {
    /// Measures the whole grid towards `goals`, or towards all cells [within](Rules::within) reach
    /// of them. It has no use for [`Rules::closest`].
    ///
    /// # Errors
    /// If a goal is blocked, outside or on a feature; or under a rule by which the way on depends
    /// on more than the cell: turns, keys, or visiting all goals.
    pub fn new(grid: &Grid, goals: &[Point], rules: Rules) -> Result<Self, Error> {
        let (grid, rules) = (
            grid.for_size(rules)?,
            Rules {
                closest: false,
                ..rules
            },
        );
        let needs_more = |rule: &Rule| match rule {
            Rule::Keys => grid.feature_table().keys() != 0,
            _ => matches!(rule, Rule::TurnCost | Rule::FewestTurns | Rule::VisitAll),
        };
        if let Some(rule) = Rule::in_use(grid, rules, 1).find(needs_more) {
            let what = "a flow field";
            return Err(Error::CannotTake { what, rule });
        }
        goals.first().ok_or(Error::NoGoal)?;
        for &goal in goals {
            if rules.may_stop_short() {
                grid.locate("goal", goal)?;
            } else {
                grid.locate_end("goal", goal)?;
            }
        }
        let stops = Compass { grid, rules }.around(goals, 0.0)?;
        crate::ensure_room(12 * u64::from(grid.width() * grid.height()))?;
        let (costs, next_cells) = if stops.is_empty() || Wave::suits(grid, &stops, rules) {
            by_wave(grid, &stops, rules)?
        } else {
            by_flood(grid, &stops, rules)?
        };
        Ok(Self {
            width: grid.width(),
            height: grid.height(),
            costs,
            next_cells,
        })
    }

    #[inline]
    fn index(&self, Point { x, y }: Point) -> Option<usize> {
        (x < self.width && y < self.height).then(|| (y * self.width + x) as usize)
    }

    /// The cost of the cheapest path from a point to a goal, or `None` if there is no path.
    #[inline]
    pub fn cost(&self, from: Point) -> Option<f64> {
        Some(self.costs[self.index(from)?]).filter(|cost| cost.is_finite())
    }

    /// Where that path's first move ends, which for a move into a portal is its far end. `None` at
    /// a goal, and where there is no path.
    #[inline]
    pub fn next(&self, from: Point) -> Option<Point> {
        let next = u32::try_from(self.next_cells[self.index(from)?]).ok()?;
        Some(Point::new(next % self.width, next / self.width))
    }

    /// Each cell's cost, row by row, with infinity where there is no path.
    pub fn costs(&self) -> &[f64] {
        &self.costs
    }

    /// Each cell's next, row by row, as `y * width + x`, or -1 where there is none.
    pub fn next_cells(&self) -> &[i32] {
        &self.next_cells
    }
}

/// Each cell's cost and next cell.
type Flow = (Vec<f64>, Vec<i32>);

/// Without weights a way costs the same in both directions.
fn by_wave(grid: &Grid, stops: &[Point], rules: Rules) -> Result<Flow, Error> {
    let mut wave = Wave::still(grid)?;
    wave.spread(grid, stops, rules);
    let offsets = Wave::offsets(grid);
    let mut next_cells = vec![-1; wave.ways.len()];
    // The costs take the memory of the ways.
    let ways = wave.ways.into_iter().map(Way).zip(&mut next_cells);
    let costs = ways.enumerate().map(|(at, (way, next))| {
        if way.cost().is_some_and(|cost| cost > 0) {
            *next = at as i32 - offsets[way.entered() as usize];
        }
        way.cost_f64(STRAIGHT as f64)
    });
    Ok((costs.collect(), next_cells))
}

fn by_flood(grid: &Grid, stops: &[Point], rules: Rules) -> Result<Flow, Error> {
    let count = (grid.width() * grid.height()) as usize;
    let (mut costs, mut next_cells) = (vec![f64::INFINITY; count], vec![-1; count]);
    // The search has no use for its start, and under this rule an end may be on a feature.
    let options = Flood::options(Rules {
        closest: true,
        ..rules
    });
    let query = Query::new(grid, &stops[..1], stops, &options, None)?;
    let scale = query.scale();
    let index = |cell| {
        let Point { x, y } = grid.point(cell);
        (y * grid.width() + x) as usize
    };
    Flood::default().spread(grid, &query, Side::Backward, &mut |it| {
        let at = index(it.state);
        costs[at] = it.cost as f64 / scale;
        if it.cost > 0 {
            next_cells[at] = index(it.parent) as i32;
        }
        true
    })?;
    Ok((costs, next_cells))
}
