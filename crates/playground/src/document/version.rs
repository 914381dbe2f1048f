//! A maze at one moment of its editing, and the changes that can be made to it.

use std::rc::Rc;

use mazewright_core::{Error, Feature, Grid, Point};

use super::shapes::Block;
use super::{Cells, PlacedFeature, Placements, features};

/// No marker stands on a wall or a feature, and no feature on a wall. It is cheap to clone, and to
/// compare with a near relation.
#[derive(Clone, PartialEq, Eq)]
pub(super) struct Version {
    pub starts: Vec<Point>,
    pub goals: Vec<Point>,
    pub features: Rc<Vec<PlacedFeature>>,
    pub cells: Cells,
}

impl Version {
    /// Checks that all lies inside, puts the features in order, and clears the way for the
    /// features and the markers.
    pub fn new(cells: Cells, placed: Placements) -> Result<Self, Error> {
        let mut version = Self {
            starts: placed.starts,
            goals: placed.goals,
            features: Rc::default(),
            cells,
        };
        for (cell, feature) in placed.features {
            version.settle(cell, Some(feature))?;
        }
        for marker in version.markers() {
            version.settle(marker, None)?;
        }
        Ok(version)
    }

    pub fn markers(&self) -> Vec<Point> {
        let mut markers = self.starts.clone();
        markers.extend_from_slice(&self.goals);
        markers
    }

    /// About how much memory it takes beside `other`.
    pub fn bytes_beside(&self, other: &Self) -> usize {
        let has_own_features = !Rc::ptr_eq(&self.features, &other.features);
        size_of::<Self>()
            + size_of::<Point>() * (self.starts.len() + self.goals.len())
            + size_of_val(&self.features[..]) * usize::from(has_own_features)
            + self.cells.bytes_beside(&other.cells)
    }

    fn weight(&self, cell: Point) -> Result<u8, Error> {
        self.cells.get(cell).ok_or(Error::Outside {
            what: "cell",
            point: cell,
            width: self.cells.width(),
            height: self.cells.height(),
        })
    }

    /// Takes any wall off a cell, and gives it this feature or none.
    pub fn settle(&mut self, cell: Point, feature: Option<Feature>) -> Result<(), Error> {
        feature.map_or(Ok(()), |feature| self.check_feature(cell, feature))?;
        self.cells.set(cell, self.weight(cell)?.max(Grid::FLOOR));
        if features::at(&self.features, cell) != feature {
            features::set(Rc::make_mut(&mut self.features), cell, feature);
        }
        Ok(())
    }

    fn check_feature(&self, cell: Point, feature: Feature) -> Result<(), Error> {
        if let Feature::Portal { to } = feature {
            self.weight(to)?;
        }
        let limit = Grid::MAX_FEATURES;
        if self.features.len() >= limit as usize && features::at(&self.features, cell).is_none() {
            return Err(Error::TooManyFeatures { limit });
        }
        feature.check(cell)
    }

    /// Gives cells a weight, but for a wall under a marker. Wall and plain floor remove features.
    pub fn fill(&mut self, blocks: &[Block], weight: u8) {
        if weight <= Grid::FLOOR {
            for block in blocks {
                self.remove_features(block);
            }
        }
        self.set_weights(blocks, weight);
    }

    pub fn set_weights(&mut self, blocks: &[Block], weight: u8) {
        let before = self.cells.clone();
        for block in blocks {
            let (columns, rows) = block.within(&before);
            self.cells.fill(columns, rows, weight);
        }
        if weight == Grid::WALL {
            for marker in self.markers() {
                let spared = before.get(marker).unwrap_or(Grid::FLOOR);
                self.cells.set(marker, spared);
            }
        }
    }

    fn remove_features(&mut self, block: &Block) {
        let (columns, rows) = block.within(&self.cells);
        for y in rows {
            let first = Point::new(columns.start as u32, y as u32);
            let part = features::in_row(&self.features, first, columns.len() as u32);
            if !part.is_empty() {
                features::remove(Rc::make_mut(&mut self.features), part);
            }
        }
    }

    /// A tiny grid that is like this maze in all that decides which searches fit it.
    pub fn sample(&self, is_weighted: bool) -> Result<Grid, Error> {
        let mut sample = Grid::from_weights(5, 1, &[Grid::FLOOR + u8::from(is_weighted); 5])?;
        for &(_, feature) in self.features.iter() {
            let (x, like) = match feature {
                Feature::OneWay { .. } => (1, feature),
                Feature::Key { .. } => (2, feature),
                Feature::Door { .. } => (3, feature),
                Feature::Portal { .. } => (
                    4,
                    Feature::Portal {
                        to: Point::new(0, 0),
                    },
                ),
            };
            if sample.feature(Point::new(x, 0)).is_none() {
                sample.set_feature(Point::new(x, 0), Some(like))?;
            }
        }
        Ok(sample)
    }

    /// Keeps the top left part, fills new cells with floor and pulls the markers inside. A
    /// portal goes if either of its ends does.
    pub fn resized(&self, width: u32, height: u32) -> Result<Self, Error> {
        let cells = self.cells.resized(width, height)?;
        let inside = |cell: Point| Point::new(cell.x.min(width - 1), cell.y.min(height - 1));
        let pulled_in = |markers: &[Point]| {
            let mut moved = Vec::new();
            for &marker in markers {
                place_marker(&mut moved, usize::MAX, inside(marker));
            }
            moved
        };
        let mut features = self.features.to_vec();
        features.retain(|&(cell, feature)| {
            inside(cell) == cell && !matches!(feature, Feature::Portal { to } if inside(to) != to)
        });
        let placed = Placements {
            starts: pulled_in(&self.starts),
            goals: pulled_in(&self.goals),
            features,
        };
        Self::new(cells, placed)
    }
}

/// Moves marker `index`, or adds one if there is none. Markers on one cell become one.
pub(super) fn place_marker(markers: &mut Vec<Point>, index: usize, cell: Point) {
    if index < markers.len() {
        markers.remove(index);
    }
    if !markers.contains(&cell) {
        markers.insert(index.min(markers.len()), cell);
    }
}
