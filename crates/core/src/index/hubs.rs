//! Hub labels for the top of the hierarchy (Abraham, Delling, Goldberg and Werneck 2012).
//!
//! A corner's label lists the corners above it that some shortest path from it must pass, with
//! their costs, so a query reads one list instead of climbing. Labels are made from the top down
//! until the memory is spent: on most maps that is all the way.

use super::Node;
use super::hierarchy::{EdgeId, Hierarchy};
use crate::Cost;

/// A corner counted from the top of the hierarchy.
pub(crate) type Hub = u16;

/// A hub and the cost to it, in one word.
#[derive(Clone, Copy)]
pub(crate) struct Spoke(u64);

impl Spoke {
    const MAX_COST: Cost = u64::MAX >> Hub::BITS;

    #[inline]
    pub fn hub(self) -> usize {
        usize::from(self.0 as Hub)
    }

    #[inline]
    pub fn cost(self) -> Cost {
        self.0 >> Hub::BITS
    }
}

const SPOKE_BYTES: usize = size_of::<Spoke>() + size_of::<u16>();

/// The labels of the most important corners.
pub(crate) struct HubLists {
    corners: u32,
    /// Where each label begins, from the top, and where the last ends.
    firsts: Vec<u32>,
    /// Within a label, by hub.
    spokes: Vec<Spoke>,
    /// For each spoke, which of its corner's edges leads to the hub.
    first_edges: Vec<u16>,
}

impl HubLists {
    /// The number of corners that have a label.
    #[inline]
    pub fn len(&self) -> usize {
        self.firsts.len() - 1
    }

    #[inline]
    pub fn covers(&self, node: Node) -> bool {
        self.hub(node) < self.len()
    }

    #[inline]
    pub fn hub(&self, node: Node) -> usize {
        (self.corners - 1 - node) as usize
    }

    #[inline]
    pub fn node(&self, hub: usize) -> Node {
        self.corners - 1 - hub as Node
    }

    #[inline]
    pub fn of(&self, node: Node) -> &[Spoke] {
        let hub = self.hub(node);
        &self.spokes[self.firsts[hub] as usize..self.firsts[hub + 1] as usize]
    }

    /// The place of a hub in a corner's label.
    #[inline]
    fn find(&self, node: Node, hub: Node) -> Option<usize> {
        let place = self
            .of(node)
            .binary_search_by_key(&self.hub(hub), |spoke| spoke.hub());
        Some(self.firsts[self.hub(node)] as usize + place.ok()?)
    }

    /// The cost from a corner to one of its hubs.
    pub fn cost(&self, node: Node, hub: Node) -> Option<Cost> {
        Some(self.spokes[self.find(node, hub)?].cost())
    }

    /// The first edge from a corner to one of its hubs, and where it leads.
    pub fn towards(&self, hierarchy: &Hierarchy, node: Node, hub: Node) -> (EdgeId, Node) {
        let place = self
            .find(node, hub)
            .expect("each corner on the way to a hub lists it");
        hierarchy.nth_edge(node, self.first_edges[place].into())
    }

    pub fn memory(&self) -> usize {
        size_of_val(&self.firsts[..]) + self.spokes.len() * SPOKE_BYTES
    }
}

/// Labels in the making.
pub(super) struct Labelling {
    labels: HubLists,
    budget: usize,
    /// By hub, the cheapest way from the corner in hand: its cost, then its first edge.
    offers: Vec<u64>,
    offered: Vec<u32>,
}

impl Labelling {
    /// `budget` is in bytes. The last label may overrun it.
    pub fn new(corners: u32, budget: usize) -> Self {
        Self {
            labels: HubLists {
                corners,
                firsts: vec![0],
                spokes: Vec::new(),
                first_edges: Vec::new(),
            },
            budget,
            offers: vec![u64::MAX; (corners as usize).min(1 << Hub::BITS)],
            offered: Vec::new(),
        }
    }

    /// Labels the next corner down. Returns false if there is none, or no room for it.
    pub fn step(&mut self, hierarchy: &Hierarchy) -> bool {
        let own = self.labels.len();
        let is_full = own == self.offers.len() || self.labels.memory() >= self.budget;
        if is_full || !self.gather_offers(hierarchy, self.labels.node(own)) {
            return false;
        }
        let Self {
            labels,
            offers,
            offered,
            ..
        } = self;
        offered.sort_unstable();
        for &hub in &*offered {
            let offer = offers[hub as usize];
            // A hub is needless if a way to it that costs no more passes a higher one.
            let label = labels.of(labels.node(hub as usize));
            let is_needed = label[..label.len() - 1].iter().all(|higher| {
                Spoke(offers[higher.hub()]).cost() + higher.cost() > Spoke(offer).cost()
            });
            if is_needed {
                labels
                    .spokes
                    .push(Spoke(offer & !u64::from(Hub::MAX) | u64::from(hub)));
                labels.first_edges.push(offer as u16);
            }
        }
        labels.spokes.push(Spoke(own as u64));
        labels.first_edges.push(0);
        labels.firsts.push(labels.spokes.len() as u32);
        for hub in offered.drain(..) {
            offers[hub as usize] = u64::MAX;
        }
        true
    }

    /// Merges the labels of the corners just above. Returns false if a cost is too big to store.
    fn gather_offers(&mut self, hierarchy: &Hierarchy, node: Node) -> bool {
        let mut dearest = 0;
        for (nth, (_, edge)) in (0..).zip(hierarchy.edges(node)) {
            for spoke in self.labels.of(edge.to) {
                let (offer, cost) = (&mut self.offers[spoke.hub()], edge.cost + spoke.cost());
                if *offer == u64::MAX {
                    self.offered.push(spoke.hub() as u32);
                }
                *offer = (*offer).min(cost << Hub::BITS | nth);
                dearest = dearest.max(cost);
            }
        }
        dearest < Spoke::MAX_COST
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f64 {
        let share = |part: usize, whole: usize| part as f64 / whole.max(1) as f64;
        share(self.labels.len(), self.offers.len())
            .max(share(self.labels.memory(), self.budget))
            .min(1.0)
    }

    pub fn finish(mut self) -> HubLists {
        self.labels.spokes.shrink_to_fit();
        self.labels.first_edges.shrink_to_fit();
        self.labels
    }
}
