//! Caves: scatter walls, then a few times over let each cell follow the majority of the 3×3 block
//! around it, which rounds the noise into caverns.

use std::ops::ControlFlow::{Break, Continue};

use super::scatter::Scatter;
use super::site::inside;
use super::{Site, Stage, Step};
use crate::observer::Observer;
use crate::{Grid, Point};

const ROUNDS: u32 = 4;
/// Of the nine cells in a block.
const MAJORITY: u8 = 5;

pub(super) struct Caves {
    noise: Scatter,
    rows_smoothed: u32,
    /// The last row as it was before this round, since all cells change at once.
    above: Vec<u8>,
}

impl Caves {
    pub fn new(density: f64) -> Self {
        Self {
            noise: Scatter::new(density),
            rows_smoothed: 0,
            above: Vec::new(),
        }
    }
}

impl Stage for Caves {
    fn step(&mut self, site: &mut Site, observer: &mut impl Observer) -> Step {
        if self.noise.step(site, observer).is_continue() {
            return Continue(());
        }
        if self.rows_smoothed == ROUNDS * site.height {
            return Break(());
        }
        let y = self.rows_smoothed % site.height;
        self.rows_smoothed += 1;
        if y == 0 {
            self.above = vec![Grid::WALL; site.width as usize + 2];
        }
        let (row, below) = (site.padded_row(y).to_vec(), site.padded_row(y + 1));
        // Floor is 1 and a wall is 0, so sums count open cells.
        let columns = self.above.iter().zip(&row).zip(below);
        let open: Vec<u8> = columns.map(|((a, b), c)| a + b + c).collect();
        self.above = row;

        let (across, is_inner_row) = (inside(site.width), inside(site.height).contains(&y));
        for (x, block) in (0..).zip(open.windows(3)) {
            let is_open =
                is_inner_row && across.contains(&x) && block[0] + block[1] + block[2] >= MAJORITY;
            site.set(Point::new(x, y), u8::from(is_open), observer);
        }
        Continue(())
    }
}
