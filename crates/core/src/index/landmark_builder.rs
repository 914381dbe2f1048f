//! Places landmarks, each as far as can be from those before, and floods the grid from each.

use super::Index;
use super::cell_set::CellSet;
use super::landmarks::{Altitudes, LANDMARKS, Landmarks, UNIT};
use crate::request::query::Query;
use crate::run::Flood;
use crate::{Cost, Error, Grid, Point, Regions, Rules, Side, cost};

/// The cells that one step settles.
const CELLS_A_STEP: u32 = 1024;
/// A region gets landmarks of its own if it has this share of the open cells, or is the largest. A search of a smaller
/// one is short anyway.
const LEAST_SHARE: u32 = 32;

pub(super) struct LandmarkBuilder {
    /// The grid with its gates open, if it has any.
    opened: Option<Grid>,
    rules: Rules,
    landmarks: Landmarks,
    /// Until each row has been surveyed.
    survey: Option<Survey>,
    /// A cell of each region that has still to get its landmarks.
    seeds: Vec<Point>,
    flood: Flood,
    spreading: Option<Spread>,
    /// The cells that all floods have settled, and will in all.
    settled: u64,
    to_settle: u64,
}

/// Numbers the open cells, and finds a seed in each large region.
struct Survey {
    regions: Regions,
    largest: Option<u32>,
    y: u32,
    /// How many regions have been met. They are numbered in reading order.
    met: u32,
}

/// A flood under way.
struct Spread {
    query: Box<Query>,
    /// Which of the altitudes it measures. The first flood of a region only finds a remote cell.
    lane: Option<usize>,
    /// The cell so far whose nearest landmark is farthest, and how far that is.
    remotest: (Point, i32),
}

fn check_limit(grid: &Grid) -> Result<(), Error> {
    let limit = Index::MAX_LANDMARK_CELLS;
    if grid.open_count() > limit {
        return Err(Error::TooManyCells { limit });
    }
    Ok(())
}

/// A copy of the grid in which each gate is bare floor.
fn with_open(grid: &Grid, gates: &[Point]) -> Result<Grid, Error> {
    check_limit(grid)?;
    crate::ensure_room(grid.memory() as u64)?;
    let mut opened = grid.clone();
    for &gate in gates {
        opened.locate("gate", gate)?;
        opened.set(gate, Grid::FLOOR)?;
        check_limit(&opened)?;
    }
    Ok(opened)
}

impl LandmarkBuilder {
    pub fn new(grid: &Grid, rules: Rules, gates: Option<&[Point]>) -> Result<Self, Error> {
        let opened = gates.map(|gates| with_open(grid, gates)).transpose()?;
        let grid = opened.as_ref().unwrap_or(grid);
        check_limit(grid)?;
        let cells = grid.cell_count() as u64;
        crate::ensure_room(
            u64::from(grid.open_count()) * size_of::<Altitudes>() as u64 + 6 * cells,
        )?;
        let regions = Regions::new(grid, rules)?;
        let diagonal = cost::to_f64(rules.diagonal() / UNIT * UNIT);
        Ok(Self {
            rules: Rules {
                diagonal_cost: diagonal.try_into()?,
                ..rules
            },
            landmarks: Landmarks {
                points: Vec::new(),
                altitudes: Vec::with_capacity(grid.open_count() as usize),
                open: CellSet::new(grid),
                least_weights: None,
            },
            survey: Some(Survey {
                largest: regions.largest(),
                regions,
                y: 0,
                met: 0,
            }),
            opened,
            seeds: Vec::new(),
            flood: Flood::default(),
            spreading: None,
            settled: 0,
            to_settle: 0,
        })
    }

    /// Does a piece of the work, and says whether there was any.
    pub fn step(&mut self, grid: &Grid) -> Result<bool, Error> {
        let grid = self.opened.as_ref().unwrap_or(grid);
        if let Some(survey) = &mut self.survey {
            let cells = survey.take_row(grid, &mut self.landmarks, &mut self.seeds);
            self.to_settle += cells * (LANDMARKS as u64 + 1);
            self.survey.take_if(|survey| survey.y == grid.height());
            return Ok(true);
        }
        let (source, lane) = match &mut self.spreading {
            None => (self.seeds.pop(), None),
            Some(spread) => {
                let count = spread.go_on(&mut self.flood, grid, &mut self.landmarks);
                self.settled += u64::from(count);
                match spread.lane.map_or(0, |lane| lane + 1) {
                    _ if count == CELLS_A_STEP => return Ok(true),
                    LANDMARKS => (self.seeds.pop(), None),
                    lane => (Some(spread.remotest.0), Some(lane)),
                }
            }
        };
        let Some(source) = source else {
            return Ok(false);
        };
        self.landmarks.points.extend(lane.map(|_| source));
        let spread = self.spreading.insert(Spread {
            query: Query::new(
                grid,
                &[source],
                &[source],
                &Flood::options(self.rules),
                None,
            )?,
            lane,
            remotest: (source, 0),
        });
        self.flood.begin(grid, &spread.query, Side::Backward)?;
        Ok(true)
    }

    pub fn progress(&self) -> f64 {
        self.settled as f64 / self.to_settle.max(1) as f64
    }

    pub fn finish(self) -> Landmarks {
        let mut points = self.landmarks.points;
        // A region with few cells has one of them serve several times.
        points.sort_unstable_by_key(|point| (point.y, point.x));
        points.dedup();
        Landmarks {
            points,
            least_weights: (self.opened).map(|grid| (grid.width(), grid.weights().to_vec())),
            ..self.landmarks
        }
    }
}

impl Survey {
    /// Says how many cells the regions of its new seeds have.
    fn take_row(&mut self, grid: &Grid, landmarks: &mut Landmarks, seeds: &mut Vec<Point>) -> u64 {
        let mut cells = 0;
        for point in (0..grid.width()).map(|x| Point::new(x, self.y)) {
            if !grid.is_open(point) {
                continue;
            }
            landmarks.open.push(grid.cell(point));
            landmarks.altitudes.push(Altitudes::default());
            if let Some(&size) = self.regions.sizes().get(self.met as usize)
                && self.regions.of(point) == Some(self.met)
            {
                if size >= grid.open_count() / LEAST_SHARE || Some(self.met) == self.largest {
                    seeds.push(point);
                    cells += u64::from(size);
                }
                self.met += 1;
            }
        }
        self.y += 1;
        cells
    }
}

impl Spread {
    /// Settles a step's worth of cells, or the rest. Says how many.
    fn go_on(&mut self, flood: &mut Flood, grid: &Grid, landmarks: &mut Landmarks) -> u32 {
        let mut count = 0;
        flood.go_on(grid, &self.query, Side::Backward, &mut |settled| {
            // To cap a cost only makes the estimates lower.
            let mut nearest = (settled.cost / UNIT).min(i32::MAX as Cost) as i32;
            if let Some(lane) = self.lane {
                let own = &mut landmarks.altitudes[landmarks.open.place(settled.state) as usize].0;
                own[lane] = nearest;
                nearest = own[..lane].iter().fold(nearest, |least, &it| least.min(it));
            }
            if nearest > self.remotest.1 {
                self.remotest = (grid.point(settled.state), nearest);
            }
            count += 1;
            count < CELLS_A_STEP
        });
        count
    }
}
