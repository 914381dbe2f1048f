//! The two climbs, a step at a time.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::ControlFlow::{Break, Continue};

use super::climb::{Climb, Way};
use crate::index::{CornerGraph, Node};
use crate::request::query::Query;
use crate::search::{Ending, Step};
use crate::trace::observer::Observer;
use crate::{Cell, Cost, Event, Grid, Line, Point, Rank, Side};

/// More than any path costs.
pub(super) const FAR: Cost = 1 << 53;

#[derive(Clone, Default)]
pub(super) struct Lookup {
    /// How many ends have looked around: first the start, then each goal.
    ends: usize,
    pub start: Point,
    /// The corners to climb from, which all come before those of `core`.
    frontier: BinaryHeap<Reverse<Node>>,
    /// The core corners that the goal's side has reached, by [rank](Self::core_rank).
    pub core: BinaryHeap<Reverse<Rank>>,
    /// By [`Side`].
    pub climbs: [Climb; 2],
    /// The cost from the start to each hub, plus `base`.
    pub hub_costs: Vec<Cost>,
    /// It falls by [`FAR`] with each query, which puts all older costs out of reach.
    pub base: Cost,
    in_sight: Vec<(Node, Cost)>,
    pub best: Cost,
    pub meeting: Option<Meeting>,
}

/// Where the best path so far joins its two halves.
#[derive(Clone, Copy)]
pub(super) enum Meeting {
    /// It needs no corner.
    Direct { goal: Cell },
    /// Both climbs reach this corner.
    Corner(Node),
    /// The start reaches this hub of the corner `exit`, which the goal's climb reaches.
    Hub { hub: Node, exit: Node },
}

/// What every part of a step reads.
#[derive(Clone, Copy)]
pub(super) struct Scene<'a> {
    pub grid: &'a Grid,
    pub graph: &'a CornerGraph,
    pub side: Side,
}

impl Scene<'_> {
    #[inline]
    pub fn cell(self, node: Node) -> Cell {
        self.grid.cell(self.graph.hierarchy.point(node))
    }

    #[inline]
    pub fn label(self, cell: Cell, cost: Cost, parent: Option<Cell>) -> Event {
        Event::Label {
            cell,
            side: self.side,
            cost,
            estimate: None,
            parent,
        }
    }
}

impl Lookup {
    /// Records a way to a corner if it is the cheapest so far, and queues the corner.
    #[inline]
    fn reach(
        &mut self,
        scene: Scene,
        node: Node,
        way: Way,
        from: Cell,
        observer: &mut impl Observer,
    ) {
        let climb = &mut self.climbs[scene.side as usize];
        let known = &mut climb.ways[node as usize];
        if way.cost >= known.cost {
            return;
        }
        let is_new = std::mem::replace(known, way).cost == FAR;
        if is_new {
            climb.reached.push(node);
        }
        observer.emit(scene.label(scene.cell(node), way.cost, Some(from)));
        if !scene.graph.hierarchy.is_core(node) {
            if is_new {
                self.frontier.push(Reverse(node));
                observer.push_ranked(scene.cell(node), scene.side, [0, node.into()], false);
            }
        } else if scene.side == Side::Backward {
            self.meet_at(node);
            let rank = self.core_rank(scene.graph, node);
            self.core.push(Reverse(rank));
            observer.push_ranked(scene.cell(node), scene.side, rank, !is_new);
        }
    }

    #[inline]
    fn meet_at(&mut self, node: Node) {
        let [up, down] = [0, 1].map(|side| self.climbs[side].ways[node as usize].cost);
        self.meet(up + down, Meeting::Corner(node));
    }

    #[inline]
    pub fn meet(&mut self, cost: Cost, meeting: Meeting) {
        if cost < self.best {
            (self.best, self.meeting) = (cost, Some(meeting));
        }
    }

    fn look_around(&mut self, scene: Scene, end: Cell, observer: &mut impl Observer) {
        let Scene { grid, graph, side } = scene;
        observer.emit(Event::Expand { cell: end, side });
        graph
            .lookout
            .list_corners(grid, grid.point(end), observer, &mut self.in_sight);
        for index in 0..self.in_sight.len() {
            let (node, cost) = self.in_sight[index];
            let way = Way {
                cost,
                from: end.0,
                edge: Way::IN_SIGHT,
            };
            self.reach(scene, node, way, end, observer);
        }
    }

    #[inline]
    fn expand(&mut self, scene: Scene, node: Node, observer: &mut impl Observer) {
        let (cell, side) = (scene.cell(node), scene.side);
        let cost = self.climbs[side as usize].ways[node as usize].cost;
        let is_core = scene.graph.hierarchy.is_core(node);
        observer.line(
            if is_core {
                Line::CrossCore
            } else {
                Line::TakeLowest
            },
            cell,
        );
        observer.emit(Event::Pop { cell, side });
        observer.emit(Event::Expand { cell, side });
        if scene.graph.labels.covers(node) {
            observer.line(Line::ReadHubs, cell);
            match side {
                Side::Forward => self.reach_hubs(scene, node, cost, observer),
                Side::Backward => self.meet_at_hubs(scene, node, cost, observer),
            }
            return;
        }
        if !is_core {
            observer.line(Line::Climb, cell);
            self.meet_at(node);
        }
        for (edge, up) in scene.graph.hierarchy.edges(node) {
            let way = Way {
                cost: cost + up.cost,
                from: node,
                edge,
            };
            self.reach(scene, up.to, way, cell, observer);
        }
    }

    fn conclude(&self, scene: Scene, query: &Query, observer: &mut impl Observer) -> Ending {
        let goal_below = |node| self.climbs[1].descend(node, |_, _| {});
        let (place, goal) = match self.meeting {
            Some(Meeting::Direct { goal }) => (goal, goal),
            Some(Meeting::Corner(node)) => (scene.cell(node), goal_below(node)),
            Some(Meeting::Hub { hub, exit }) => (scene.cell(hub), goal_below(exit)),
            None => {
                observer.line(Line::Exhausted, query.start);
                return Ending::NoPath;
            }
        };
        observer.line(Line::Unpack, place);
        Ending::Found(goal.0)
    }

    pub fn begin(
        &mut self,
        grid: &Grid,
        graph: &CornerGraph,
        query: &Query,
        observer: &mut impl Observer,
    ) {
        (self.ends, self.best, self.meeting) = (0, FAR, None);
        self.start = grid.point(query.start);
        self.frontier.clear();
        self.core.clear();
        for climb in &mut self.climbs {
            climb.reset(graph.hierarchy.len());
        }
        if self.base == 0 || self.hub_costs.len() != graph.labels.len() {
            self.base = Cost::MAX / 2 + 1;
            self.hub_costs = vec![self.base; graph.labels.len()];
        }
        self.base -= FAR;
        let side = Side::Forward;
        observer.line(Line::Start, query.start);
        observer.push_ranked(query.start, side, [0; 2], false);
        observer.emit(Scene { grid, graph, side }.label(query.start, 0, None));
    }

    #[inline]
    pub fn step(
        &mut self,
        grid: &Grid,
        graph: &CornerGraph,
        query: &Query,
        observer: &mut impl Observer,
    ) -> Step {
        let scene = |side| Scene { grid, graph, side };
        // The start's climb is over before the goals look around, and theirs begins after all have.
        let side = if self.ends == 1 {
            Side::Forward
        } else {
            Side::Backward
        };
        let may_climb = self.ends == 1 || self.ends > query.goals.len();
        if may_climb
            && let Some(node) = self
                .frontier
                .pop()
                .map(|Reverse(node)| node)
                .or_else(|| self.pop_core(graph))
        {
            self.expand(scene(side), node, observer);
            return Continue(());
        }

        let (sight, start) = (&graph.lookout.sight, self.start);
        let free_cost = |goal: &Cell| sight.free_cost(start, grid.point(*goal));
        let is_direct = |goal: &Cell| sight.is_direct(grid, start, grid.point(*goal));
        if self.ends == 0 {
            let nearest = query.goals.iter().copied().min_by_key(free_cost);
            if let Some(goal) = nearest.filter(is_direct) {
                observer.line(Line::Direct, goal);
                return Break(Ending::Found(goal.0));
            }
            observer.line(Line::LookAround, query.start);
            observer.pop(query.start);
            self.look_around(scene(Side::Forward), query.start, observer);
        } else if let Some(&goal) = query.goals.get(self.ends - 1) {
            if query.goals.len() > 1 && is_direct(&goal) {
                self.meet(free_cost(&goal), Meeting::Direct { goal });
            }
            observer.line(Line::LookAround, goal);
            observer.emit(scene(Side::Backward).label(goal, 0, None));
            self.look_around(scene(Side::Backward), goal, observer);
        } else {
            return Break(self.conclude(scene(side), query, observer));
        }
        self.ends += 1;
        Continue(())
    }
}
