//! Builds the graph of corners, a step at a time.

use super::cell_set::CellSet;
use super::contraction::{Contraction, Link};
use super::graph::Lookout;
use super::hierarchy::Hierarchy;
use super::hubs::Labelling;
use super::sight::Sight;
use super::{CornerGraph, Index, Node};
use crate::{Error, Grid, Point, Rules};

/// What an index aims to stay within.
const BYTES_PER_CELL: usize = 30;

pub(super) struct GraphBuilder {
    rows: u32,
    lookout: Lookout,
    /// The corners in reading order.
    points: Vec<Point>,
    graph: Contraction,
    hierarchy: Hierarchy,
    labelling: Labelling,
    phase: BuildPhase,
}

/// The phases in order. A step takes one row or one corner.
#[derive(Clone, Copy)]
enum BuildPhase {
    Survey { y: u32 },
    Join,
    Contract,
    Lay { node: Node },
    Label,
    Done,
}

impl GraphBuilder {
    pub fn new(grid: &Grid, rules: Rules) -> Self {
        Self {
            rows: grid.height(),
            lookout: Lookout {
                sight: Sight::new(grid, rules),
                corners: CellSet::new(grid),
                nodes: Vec::new(),
            },
            points: Vec::new(),
            graph: Contraction::default(),
            hierarchy: Hierarchy::new(std::iter::empty(), 0),
            labelling: Labelling::new(0, 0),
            phase: BuildPhase::Survey { y: 0 },
        }
    }

    /// Does a piece of the work, and says whether there is more.
    pub fn step(&mut self, grid: &Grid) -> Result<bool, Error> {
        self.phase = self.next_phase(grid)?;
        Ok(!matches!(self.phase, BuildPhase::Done))
    }

    pub fn finish(self) -> CornerGraph {
        CornerGraph {
            lookout: self.lookout,
            hierarchy: self.hierarchy,
            labels: self.labelling.finish(),
        }
    }

    pub fn progress(&self) -> f64 {
        let of_corners = |count: usize| count as f64 / self.points.len().max(1) as f64;
        match self.phase {
            BuildPhase::Survey { y } => 0.02 * f64::from(y) / f64::from(self.rows),
            BuildPhase::Join => 0.02 + 0.06 * of_corners(self.graph.links.len()),
            BuildPhase::Contract => {
                // The last corners have the most edges, and take far longer than the first.
                let share = of_corners(self.graph.order.len());
                0.08 + 0.3 * share + 0.4 * (0..4).fold(share, |power, _| power * power)
            }
            BuildPhase::Lay { node } => 0.78 + 0.04 * of_corners(node as usize),
            BuildPhase::Label | BuildPhase::Done => 0.82 + 0.18 * self.labelling.progress(),
        }
    }

    fn next_phase(&mut self, grid: &Grid) -> Result<BuildPhase, Error> {
        Ok(match self.phase {
            BuildPhase::Survey { y } if y < self.rows => {
                self.survey(grid, y)?;
                BuildPhase::Survey { y: y + 1 }
            }
            BuildPhase::Survey { .. } | BuildPhase::Join
                if self.graph.links.len() < self.points.len() =>
            {
                self.join(grid, self.points[self.graph.links.len()])?;
                BuildPhase::Join
            }
            BuildPhase::Survey { .. } | BuildPhase::Join | BuildPhase::Contract => {
                if self.graph.step(grid.cell_count()) {
                    BuildPhase::Contract
                } else {
                    self.renumber();
                    BuildPhase::Lay { node: 0 }
                }
            }
            BuildPhase::Lay { node } if node < self.hierarchy.len() => {
                self.lay(grid, node);
                BuildPhase::Lay { node: node + 1 }
            }
            BuildPhase::Lay { node: corners } => {
                self.graph = Contraction::default();
                self.hierarchy.shrink_to_fit();
                self.labelling = Labelling::new(corners, self.room_for_labels(grid));
                BuildPhase::Label
            }
            BuildPhase::Label if self.labelling.step(&self.hierarchy) => BuildPhase::Label,
            BuildPhase::Label | BuildPhase::Done => BuildPhase::Done,
        })
    }

    fn survey(&mut self, grid: &Grid, y: u32) -> Result<(), Error> {
        let Lookout { sight, corners, .. } = &mut self.lookout;
        sight.survey(grid, y, |point| {
            corners.push(grid.cell(point));
            self.points.push(point);
        });
        if self.points.len() > Index::MAX_CORNERS as usize {
            return Err(Error::TooManyCorners {
                limit: Index::MAX_CORNERS,
            });
        }
        Ok(())
    }

    /// Adds a corner to the graph, with an edge to each that it sees.
    fn join(&mut self, grid: &Grid, from: Point) -> Result<(), Error> {
        let Lookout { sight, corners, .. } = &self.lookout;
        let mut links = Vec::new();
        sight.look_from_corner(grid, from, &mut |seen| {
            links.push(Link {
                to: corners.place(grid.cell(seen)),
                middle: 0,
                cost: sight.free_cost(from, seen),
            });
        });
        self.graph.add_node(links);
        if self.graph.link_count > 2 * Index::MAX_EDGES as usize {
            return Err(Error::TooManyEdges {
                limit: Index::MAX_EDGES,
            });
        }
        Ok(())
    }

    /// Numbers the corners in the order that they were taken out.
    fn renumber(&mut self) {
        let core = self.graph.finish();
        let order = &self.graph.order;
        self.lookout.nodes = vec![0; order.len()];
        for (node, &place) in (0..).zip(order) {
            self.lookout.nodes[place as usize] = node;
        }
        self.hierarchy =
            Hierarchy::new(order.iter().map(|&place| self.points[place as usize]), core);
    }

    /// Moves a corner's edges from the graph to the hierarchy.
    fn lay(&mut self, grid: &Grid, node: Node) {
        let Lookout { sight, nodes, .. } = &self.lookout;
        let place = self.graph.order[node as usize];
        let links = std::mem::take(&mut self.graph.links[place as usize]);
        let renumbered = links.into_iter().map(|link| Link {
            to: nodes[link.to as usize],
            middle: nodes[link.middle as usize],
            cost: link.cost,
        });
        self.hierarchy.add_edges(grid, sight, renumbered);
    }

    /// The bytes that labels may take.
    fn room_for_labels(&self, grid: &Grid) -> usize {
        if self.hierarchy.has_core() {
            return 0;
        }
        let cells = (grid.width() * grid.height()) as usize;
        let used = self.lookout.memory() + self.hierarchy.memory();
        match (BYTES_PER_CELL * cells).saturating_sub(used) {
            // A map this crowded is past the aim anyway, and needs labels the most.
            0 => BYTES_PER_CELL / 2 * cells,
            room => room,
        }
    }
}
