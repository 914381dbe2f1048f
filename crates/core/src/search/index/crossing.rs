//! A* across the core, from the goal's side towards the start.

use std::cmp::Reverse;

use super::Lookup;
use crate::index::{CornerGraph, Node};
use crate::{Index, Rank};

/// More than any corner's number.
const NODE_SPAN: u64 = Index::MAX_CORNERS.next_power_of_two() as u64;

impl Lookup {
    /// A*'s f, then h to break ties, with the corner in the low bits.
    #[inline]
    pub(super) fn core_rank(&self, graph: &CornerGraph, node: Node) -> Rank {
        let estimate = graph
            .lookout
            .sight
            .free_cost(graph.hierarchy.point(node), self.start);
        [
            self.climbs[1].ways[node as usize].cost + estimate,
            estimate * NODE_SPAN + u64::from(node),
        ]
    }

    /// The next core corner that could still lead to a better path.
    pub(super) fn pop_core(&mut self, graph: &CornerGraph) -> Option<Node> {
        loop {
            let Reverse(rank) = self
                .core
                .pop()
                .filter(|Reverse([least, _])| *least < self.best)?;
            let node = (rank[1] % NODE_SPAN) as Node;
            // A corner that got a cheaper way has an old entry too.
            if rank == self.core_rank(graph, node) {
                return Some(node);
            }
        }
    }
}
