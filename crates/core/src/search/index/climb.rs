//! The ways that one side of a query has found.

use super::FAR;
use crate::index::{EdgeId, Node};
use crate::{Cell, Cost};

/// The corners reached from one side.
#[derive(Clone, Default)]
pub(super) struct Climb {
    pub ways: Vec<Way>,
    pub reached: Vec<Node>,
}

/// The best way to a corner.
#[derive(Clone, Copy)]
pub(super) struct Way {
    pub cost: Cost,
    /// The corner below, or for the first corner the cell that sees it.
    pub from: u32,
    pub edge: EdgeId,
}

impl Way {
    pub const IN_SIGHT: EdgeId = EdgeId::MAX;
    const NONE: Self = Self {
        cost: FAR,
        from: 0,
        edge: 0,
    };
}

impl Climb {
    pub fn reset(&mut self, corners: u32) {
        for node in self.reached.drain(..) {
            self.ways[node as usize] = Way::NONE;
        }
        self.ways.resize(corners as usize, Way::NONE);
    }

    /// Follows the ways down from a corner, and returns the end that they come from.
    pub fn descend(&self, mut node: Node, mut visit: impl FnMut(Node, EdgeId)) -> Cell {
        loop {
            let way = self.ways[node as usize];
            if way.edge == Way::IN_SIGHT {
                return Cell(way.from);
            }
            node = way.from;
            visit(node, way.edge);
        }
    }
}
