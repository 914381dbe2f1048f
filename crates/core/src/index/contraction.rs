//! Takes the corners out of the graph one by one, least important first, and adds the shortcuts
//! that keep all other distances as they were (Geisberger, Sanders, Schultes and Delling 2008).

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::Node;
use crate::Cost;

/// How far the search for a way round a node spreads, before its last edge.
const WITNESS_HOPS: u32 = 3;
/// A node this near to the least importance is taken out, which spares judging it again.
const SLACK: u32 = 16;
/// The mean degree from which what is left may stay as a core. Game and city maps peak just below.
const TANGLED_DEGREE: usize = 20;
/// The squared degrees of the nodes left may add up to this, and two a cell more.
const TANGLE_ALLOWED: usize = 600_000;
/// The links that searches for ways round may follow in all, which takes a few seconds. What is
/// left by then stays as a core. Caves of 4096² need two thirds of it.
const MOST_WORK: u64 = 600_000_000;

/// One end of an undirected edge.
#[derive(Clone, Copy)]
pub(super) struct Link {
    pub to: Node,
    /// The node that a shortcut bypasses. It means nothing for an edge in plain sight.
    pub middle: Node,
    pub cost: Cost,
}

/// The graph as it shrinks. Nodes are numbered in reading order.
#[derive(Default)]
pub(super) struct Contraction {
    /// A node that is taken out keeps the links that it had then: all lead to later nodes.
    pub links: Vec<Vec<Link>>,
    /// The nodes taken out so far.
    pub order: Vec<Node>,
    /// The longest chain of nodes taken out below each.
    depths: Vec<u32>,
    /// The other nodes, by their importance when last judged.
    waiting: BinaryHeap<Reverse<u64>>,
    /// The links of the waiting nodes.
    pub link_count: usize,
    witness: Witness,
    /// The shortcuts that the node last judged would need, as pairs of its links.
    shortcuts: Vec<(Link, Link)>,
}

impl Contraction {
    pub fn add_node(&mut self, links: Vec<Link>) {
        let node = self.links.len() as Node;
        let degree = links.len() as u32;
        // Until it is judged, guess that a quarter of its pairs of links need a shortcut.
        self.wait(
            node,
            importance(0, degree, degree * degree.saturating_sub(1) / 8),
        );
        self.link_count += links.len();
        self.links.push(links);
        self.depths.push(0);
        self.witness.costs.push(Cost::MAX);
    }

    fn wait(&mut self, node: Node, importance: u32) {
        self.waiting
            .push(Reverse(u64::from(importance) << 32 | u64::from(node)));
    }

    /// Judges the least important node afresh, and takes it out if it still is the least.
    /// Returns false if none is left, the rest are too [tangled](Self::is_tangled), or time is up.
    pub fn step(&mut self, cells: usize) -> bool {
        if self.is_tangled(cells) || self.witness.work > MOST_WORK {
            return false;
        }
        let Some(Reverse(entry)) = self.waiting.pop() else {
            return false;
        };
        let node = entry as Node;
        self.find_shortcuts(node);
        let importance = importance(
            self.depths[node as usize],
            self.links[node as usize].len() as u32,
            self.shortcuts.len() as u32,
        );
        match self.waiting.peek() {
            Some(&Reverse(next)) if importance > (next >> 32) as u32 + SLACK => {
                self.wait(node, importance);
            }
            _ => self.take_out(node),
        }
        true
    }

    /// Whether to finish would take far longer than the size of the map warrants. That happens
    /// on open ground strewn with obstacles, which is just where A* is quick over what is left.
    fn is_tangled(&self, cells: usize) -> bool {
        let degree = self.link_count / self.waiting.len().max(1);
        degree >= TANGLED_DEGREE && self.link_count > (TANGLE_ALLOWED + 2 * cells) / degree
    }

    /// Puts the nodes that are left, the core, last in the order. Returns how many come before.
    pub fn finish(&mut self) -> u32 {
        let taken_out = self.order.len();
        self.order
            .extend(self.waiting.drain().map(|Reverse(entry)| entry as Node));
        // In reading order, neighbours lie near each other in memory.
        self.order[taken_out..].sort_unstable();
        taken_out as u32
    }

    fn find_shortcuts(&mut self, node: Node) {
        self.shortcuts.clear();
        let around = &self.links[node as usize];
        for (index, &from) in around.iter().enumerate().skip(1) {
            let unmatched = self
                .witness
                .unmatched(&self.links, node, from, &around[..index]);
            self.shortcuts
                .extend(unmatched.iter().map(|&to| (from, to)));
        }
    }

    fn take_out(&mut self, node: Node) {
        self.order.push(node);
        self.link_count -= 2 * self.links[node as usize].len();
        let depth = self.depths[node as usize] + 1;
        for index in 0..self.links[node as usize].len() {
            let neighbour = self.links[node as usize][index].to as usize;
            self.links[neighbour].retain(|link| link.to != node);
            self.depths[neighbour] = self.depths[neighbour].max(depth);
        }
        for &(first, second) in &self.shortcuts {
            for (from, to) in [(first.to, second.to), (second.to, first.to)] {
                let shortcut = Link {
                    to,
                    middle: node,
                    cost: first.cost + second.cost,
                };
                let links = &mut self.links[from as usize];
                if let Some(dearer) = links.iter_mut().find(|link| link.to == to) {
                    *dearer = shortcut;
                } else {
                    links.push(shortcut);
                    self.link_count += 1;
                }
            }
        }
    }
}

/// A node goes late if it lies above many, has many edges, or would add many for each of them.
fn importance(depth: u32, removed: u32, added: u32) -> u32 {
    12 * depth + 6 * removed + added.saturating_mul(64) / removed.max(1)
}

/// Looks for ways round a node that cost no more than the way through it. To miss one costs a
/// needless shortcut and never a wrong answer, so it does not look far.
#[derive(Default)]
struct Witness {
    /// From the neighbour in hand, or [`Cost::MAX`].
    costs: Vec<Cost>,
    reached: Vec<Node>,
    unmatched: Vec<Link>,
    /// The links that all searches have followed.
    work: u64,
}

impl Witness {
    /// Those of `avoided`'s links `targets` to which no way round was found from its link `from`.
    fn unmatched(
        &mut self,
        links: &[Vec<Link>],
        avoided: Node,
        from: Link,
        targets: &[Link],
    ) -> &[Link] {
        self.unmatched.clear();
        self.unmatched.extend_from_slice(targets);
        self.costs[from.to as usize] = 0;
        // No cost is below 0, so the avoided node is never reached.
        self.costs[avoided as usize] = 0;
        self.reached.extend([avoided, from.to]);
        let mut spread = 1;
        for _ in 0..WITNESS_HOPS {
            let Some(farthest) = self.unmatched.iter().map(|link| link.cost).max() else {
                break;
            };
            let ring = spread..self.reached.len();
            spread = ring.end;
            for index in ring {
                self.spread(links, self.reached[index], from.cost + farthest);
            }
            let costs = &self.costs;
            self.unmatched.retain(|target| {
                let through = from.cost + target.cost;
                costs[target.to as usize] > through
                    && links[target.to as usize].iter().all(|last| {
                        last.to == avoided
                            || costs[last.to as usize].saturating_add(last.cost) > through
                    })
            });
        }
        for node in self.reached.drain(..) {
            self.costs[node as usize] = Cost::MAX;
        }
        &self.unmatched
    }

    #[inline]
    fn spread(&mut self, links: &[Vec<Link>], node: Node, limit: Cost) {
        let base = self.costs[node as usize];
        if base >= limit {
            return;
        }
        self.work += links[node as usize].len() as u64;
        for link in &links[node as usize] {
            let (known, cost) = (&mut self.costs[link.to as usize], base + link.cost);
            if cost <= limit && cost < *known {
                if *known == Cost::MAX {
                    self.reached.push(link.to);
                }
                *known = cost;
            }
        }
    }
}
