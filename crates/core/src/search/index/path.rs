//! From the meeting of the two climbs back to a path on the grid.

use super::{Lookup, Meeting, Scene};
use crate::index::{CornerGraph, Node, Piece};
use crate::{Cell, Grid, Point, Side};

impl Lookup {
    /// The best path found between the start and a goal.
    pub(super) fn waypoints(
        &self,
        grid: &Grid,
        graph: &CornerGraph,
        ends: [Cell; 2],
    ) -> Vec<Point> {
        let Some(([entry, exit], top)) = self.summit(graph) else {
            let [start, goal] = ends.map(|end| grid.point(end));
            return vec![start, graph.lookout.sight.elbow(start, goal), goal];
        };
        let mut pieces = Vec::with_capacity(64);
        self.half_path(
            Scene {
                grid,
                graph,
                side: Side::Backward,
            },
            exit,
            top,
            &mut pieces,
        );
        Piece::reverse_all(&mut pieces);
        pieces.push(Piece::waypoint(graph.hierarchy.point(top)));
        self.half_path(
            Scene {
                grid,
                graph,
                side: Side::Forward,
            },
            entry,
            top,
            &mut pieces,
        );
        graph.hierarchy.unpack(pieces)
    }

    /// The corners at which the two climbs end, and the corner between them that joins them.
    fn summit(&self, graph: &CornerGraph) -> Option<([Node; 2], Node)> {
        match self.meeting? {
            Meeting::Direct { .. } => None,
            Meeting::Corner(node) => Some(([node; 2], node)),
            Meeting::Hub { hub, exit } => {
                let (labels, climb) = (&graph.labels, &self.climbs[0]);
                let total = self.hub_costs[labels.hub(hub)] - self.base;
                let entry = climb.reached.iter().find(|&&node| {
                    let rest = total.checked_sub(climb.ways[node as usize].cost);
                    labels.covers(node) && rest.is_some() && labels.cost(node, hub) == rest
                });
                Some(([*entry?, exit], hub))
            }
        }
    }

    /// Adds the pieces between `top` and the end of one side, in that order, by way of `corner`.
    fn half_path(&self, scene: Scene, corner: Node, top: Node, pieces: &mut Vec<Piece>) {
        let CornerGraph {
            hierarchy,
            labels,
            lookout,
            ..
        } = scene.graph;
        let waypoint = |node| Piece::waypoint(hierarchy.point(node));
        let (begin, mut node) = (pieces.len(), corner);
        while node != top {
            let (edge, above) = labels.towards(hierarchy, node, top);
            pieces.extend([waypoint(node), Piece::upwards(edge)]);
            node = above;
        }
        pieces[begin..].reverse();
        let mut lowest = corner;
        let end = self.climbs[scene.side as usize].descend(corner, |below, edge| {
            pieces.extend([Piece::upwards(edge), waypoint(below)]);
            lowest = below;
        });
        let end = scene.grid.point(end);
        pieces
            .extend([lookout.sight.elbow(end, hierarchy.point(lowest)), end].map(Piece::waypoint));
    }
}
