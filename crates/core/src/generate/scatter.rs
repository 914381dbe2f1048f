//! Random scatter: each cell is a wall by its own throw of the dice.

use std::ops::ControlFlow::{Break, Continue};

use super::{Site, Stage, Step};
use crate::observer::Observer;
use crate::{Grid, Point};

pub(super) struct Scatter {
    density: f64,
    y: u32,
}

impl Scatter {
    pub fn new(density: f64) -> Self {
        Self { density, y: 0 }
    }
}

impl Stage for Scatter {
    fn step(&mut self, site: &mut Site, observer: &mut impl Observer) -> Step {
        if self.y == site.height {
            return Break(());
        }
        for x in 0..site.width {
            let is_wall = site.dice.chance(self.density);
            let weight = if is_wall { Grid::WALL } else { Grid::FLOOR };
            site.set(Point::new(x, self.y), weight, observer);
        }
        self.y += 1;
        Continue(())
    }
}
