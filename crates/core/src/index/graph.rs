//! The index of a plain grid that does not change.
//!
//! A build finds the corners of the walls and joins those in [plain sight](super::sight), ranks
//! them by [contraction](super::contraction) into a [hierarchy](super::hierarchy), and gives the
//! top of that [hub labels](super::hubs). The query is in `search/index`.

use super::cell_set::CellSet;
use super::hierarchy::Hierarchy;
use super::hubs::HubLists;
use super::sight::{EVERY_SLANT, Sight};
use crate::trace::observer::Observer;
use crate::{Cost, Grid, Point};

/// The number of a corner. Once the hierarchy is built, the more important have the higher.
pub(crate) type Node = u32;

pub(crate) struct CornerGraph {
    pub lookout: Lookout,
    pub hierarchy: Hierarchy,
    pub labels: HubLists,
}

impl CornerGraph {
    pub fn memory(&self) -> usize {
        self.lookout.memory() + self.hierarchy.memory() + self.labels.memory()
    }
}

/// Joins any cell to the hierarchy.
pub(crate) struct Lookout {
    pub sight: Sight,
    pub(super) corners: CellSet,
    /// The corners' numbers, in reading order.
    pub(super) nodes: Vec<Node>,
}

impl Lookout {
    /// Lists the corners in plain sight of a cell, each with its cost.
    pub fn list_corners(
        &self,
        grid: &Grid,
        from: Point,
        observer: &mut impl Observer,
        list: &mut Vec<(Node, Cost)>,
    ) {
        list.clear();
        self.sight
            .look_around(grid, from, EVERY_SLANT, observer, &mut |seen| {
                let node = self.nodes[self.corners.place(grid.cell(seen)) as usize];
                list.push((node, self.sight.free_cost(from, seen)));
            });
    }

    pub fn memory(&self) -> usize {
        self.sight.memory() + self.corners.memory() + size_of_val(&self.nodes[..])
    }
}
