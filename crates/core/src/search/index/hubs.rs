//! Reading a corner's hubs in place of climbing from it.

use super::{Lookup, Meeting, Scene};
use crate::Cost;
use crate::index::{Node, Spoke};
use crate::trace::observer::Observer;

impl Lookup {
    /// On the start's side, offers each hub of a corner the way through it.
    #[inline]
    pub(super) fn reach_hubs(
        &mut self,
        scene: Scene,
        node: Node,
        cost: Cost,
        observer: &mut impl Observer,
    ) {
        let (labels, base) = (&scene.graph.labels, self.base);
        let hub_costs = &mut self.hub_costs[..];
        // As the hub of a lower corner, it has passed on all that it lists.
        if hub_costs[labels.hub(node)] <= base + cost {
            return;
        }
        for spoke in labels.of(node) {
            let (known, cost) = (&mut hub_costs[spoke.hub()], cost + spoke.cost());
            let hub = labels.node(spoke.hub());
            if base + cost < *known && hub != node {
                observer.emit(scene.label(scene.cell(hub), cost, Some(scene.cell(node))));
            }
            *known = (*known).min(base + cost);
        }
    }

    /// On the goal's side, tries each hub of a corner as the meeting place.
    #[inline]
    pub(super) fn meet_at_hubs(
        &mut self,
        scene: Scene,
        exit: Node,
        cost: Cost,
        observer: &mut impl Observer,
    ) {
        let labels = &scene.graph.labels;
        let hub_costs = &self.hub_costs[..];
        let total = |spoke: &Spoke| hub_costs[spoke.hub()] + spoke.cost();
        // The least total alone is found without a branch, and is seldom a new best.
        let least = labels.of(exit).iter().map(total).fold(Cost::MAX, Cost::min);
        if least - self.base + cost < self.best
            && let Some(spoke) = labels.of(exit).iter().find(|spoke| total(spoke) == least)
        {
            let hub = labels.node(spoke.hub());
            self.meet(least - self.base + cost, Meeting::Hub { hub, exit });
            if hub != exit {
                observer.emit(scene.label(
                    scene.cell(hub),
                    cost + spoke.cost(),
                    Some(scene.cell(exit)),
                ));
            }
        }
    }
}
