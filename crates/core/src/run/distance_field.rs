//! The cost from one cell to every other.

use super::{Flood, Wave, Way};
use crate::cost::{self, STRAIGHT};
use crate::{Cost, Error, Grid, Point, Rules, Side};

/// The cheapest cost from a source to each cell: Dijkstra's algorithm with no goal to stop it.
/// Where a cell has several states, the cheapest counts.
///
/// ```
/// use mazewright_core::{DistanceField, Grid, Point, Rules, cost::STRAIGHT};
///
/// let grid = Grid::from_weights(4, 1, &[1, 5, Grid::WALL, 1])?;
/// let field = DistanceField::new(&grid, Point::new(0, 0), Rules::FOUR)?;
/// assert_eq!(field.cost(Point::new(1, 0)), Some(5 * STRAIGHT));
/// assert_eq!(field.cost(Point::new(3, 0)), None);
/// # Ok::<(), mazewright_core::Error>(())
/// ```
#[derive(Clone)]
pub struct DistanceField {
    width: u32,
    height: u32,
    wave: Wave,
    /// How many of its units make a cost of 1.
    scale: f64,
}

impl DistanceField {
    /// Measures the whole grid from `source`, or from the nearest of several.
    ///
    /// # Errors
    /// If a source is blocked, outside or on a feature, or the rules do not fit the grid.
    pub fn new(grid: &Grid, source: impl AsRef<[Point]>, rules: Rules) -> Result<Self, Error> {
        let (grid, sources) = (grid.for_size(rules)?, source.as_ref());
        for &source in sources.iter().filter(|_| !rules.closest) {
            grid.locate_end("source", source)?;
        }
        sources.first().ok_or(Error::NoStart)?;
        let (width, height) = (grid.width(), grid.height());
        let (mut wave, mut scale) = (Wave::still(grid)?, STRAIGHT as f64);
        if Wave::suits(grid, sources, rules) {
            wave.spread(grid, sources, rules);
        } else {
            let query = Flood::query(grid, sources, rules)?;
            let layers = query.layers();
            scale = query.scale();
            Flood::default().spread(grid, &query, Side::Forward, &mut |settled| {
                let point = layers.point(grid, settled.state);
                let at = point.y * width + point.x;
                if wave.ways[at as usize] == 0 {
                    (wave.ways[at as usize], wave.farthest) = (Way::costing(settled.cost).0, at);
                    wave.reached += 1;
                }
                true
            })?;
        }
        Ok(Self {
            width,
            height,
            wave,
            scale,
        })
    }

    #[inline]
    fn rescaled(&self, way: u64) -> Option<Cost> {
        let units = Way(way).cost()?;
        let is_usual = self.scale.total_cmp(&(STRAIGHT as f64)).is_eq();
        Some(if is_usual {
            units
        } else {
            cost::from_f64(units as f64 / self.scale)
        })
    }

    /// The cost of the cheapest path to a point, or `None` if there is no path.
    #[inline]
    pub fn cost(&self, to: Point) -> Option<Cost> {
        if to.x >= self.width || to.y >= self.height {
            return None;
        }
        self.rescaled(self.wave.ways[(to.y * self.width + to.x) as usize])
    }

    /// Each cell's [cost](Self::cost), row by row.
    pub fn costs(&self) -> impl ExactSizeIterator<Item = Option<Cost>> {
        self.wave.ways.iter().map(|&way| self.rescaled(way))
    }

    /// The same with a straight move over plain floor as 1, and infinity where there is no path.
    pub fn costs_f64(&self) -> impl ExactSizeIterator<Item = f64> {
        (self.wave.ways.iter()).map(|&way| Way(way).cost_f64(self.scale))
    }

    /// A cell that costs as much to reach as any other.
    pub fn farthest(&self) -> Point {
        Point::new(
            self.wave.farthest % self.width,
            self.wave.farthest / self.width,
        )
    }

    /// How many cells can be reached, the source included.
    pub fn reached(&self) -> u32 {
        self.wave.reached
    }
}
