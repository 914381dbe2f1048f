//! Estimates that know of walls and weights (Goldberg and Harrelson, 2005).
//!
//! If a cell is 50 from a landmark and the goal is 10 from it, the cell is at least 40 from the goal.
//! That stays true when cells get dearer or become walls, so the tables outlast such edits.

use std::sync::Arc;

use super::cell_set::CellSet;
use crate::cost::STRAIGHT;
use crate::{Cell, Cost, Grid, Point};

/// Costs are kept in 169ths of a move, which divides [`STRAIGHT`]. A diagonal is rounded down to
/// that, so no estimate falls by more than a move costs; and 239/169 is √2 to five digits.
pub(super) const UNIT: Cost = STRAIGHT / 169;
const _: () = assert!(UNIT * 169 == STRAIGHT);

pub(super) const LANDMARKS: usize = 16;

/// A cell's cost to each landmark. A move lowers none by more than it costs.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub(super) struct Altitudes(pub [i32; LANDMARKS]);

pub(crate) struct Landmarks {
    pub points: Vec<Point>,
    /// The cells that are open with all gates open, and the altitudes of each.
    pub(super) open: CellSet,
    pub(super) altitudes: Vec<Altitudes>,
    /// With gates, the grid's width and the least that each cell may weigh.
    pub(super) least_weights: Option<(u32, Vec<u8>)>,
}

impl Landmarks {
    /// Whether they hold for a grid, given that they did at a revision.
    pub fn outlast(&self, grid: &Grid, revision: u64) -> bool {
        let Some((width, least)) = &self.least_weights else {
            return false;
        };
        // Less 1, a wall is the dearest of weights.
        let is_no_cheaper =
            |at: usize| grid.weights()[at].wrapping_sub(1) >= least[at].wrapping_sub(1);
        (grid.width(), grid.cell_count()) == (*width, least.len())
            && !grid.has_features()
            && match grid.edits_since(revision) {
                Some(mut edited) => edited.all(|cell| is_no_cheaper(cell.index())),
                None => (0..least.len()).all(is_no_cheaper),
            }
    }

    #[inline(always)]
    fn altitudes_of(&self, cell: Cell) -> &[i32; LANDMARKS] {
        &self.altitudes[self.open.place(cell) as usize].0
    }

    pub fn memory(&self) -> usize {
        let least = self.least_weights.as_ref().map_or(0, |it| it.1.len());
        size_of_val(&self.altitudes[..]) + self.open.memory() + least
    }
}

/// Landmarks, aimed at some goals.
#[derive(Clone)]
pub(crate) struct Bearing {
    landmarks: Arc<Landmarks>,
    highest_goal: [i32; LANDMARKS],
}

impl Bearing {
    pub fn new(landmarks: &Arc<Landmarks>, goals: &[Cell]) -> Self {
        let highest = |lane: usize| {
            goals
                .iter()
                .map(|&goal| landmarks.altitudes_of(goal)[lane])
                .max()
        };
        Self {
            landmarks: Arc::clone(landmarks),
            highest_goal: std::array::from_fn(|lane| highest(lane).unwrap_or(0)),
        }
    }

    /// At most the cost from an open cell to the nearest goal.
    #[inline(always)]
    pub fn estimate(&self, from: Cell) -> Cost {
        let pairs = self
            .landmarks
            .altitudes_of(from)
            .iter()
            .zip(&self.highest_goal);
        pairs.fold(0, |most, (own, goal)| most.max(own - goal)) as Cost * UNIT
    }
}
