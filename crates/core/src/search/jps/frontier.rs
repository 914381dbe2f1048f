//! The jump points that wait their turn, by f = g + h.

use super::Ground;
use super::nodes::{JumpNode, JumpNodes, UNREACHED};
use crate::cost::STRAIGHT;
use crate::queue::{BucketQueue, Queue};
use crate::request::query::Query;
use crate::trace::observer::Observer;
use crate::{Cell, Cost, Direction, Line, Point, Side};

/// The spread of f that the buckets cover. Wide buckets suit a frontier this small.
const SPAN: Cost = 256 * STRAIGHT;

/// A cell on the way out from the node being expanded.
#[derive(Clone, Copy)]
pub(super) struct Passing {
    pub node: u32,
    pub point: Point,
    pub cell: Cell,
    pub cost: Cost,
    /// Of each cell on the way. A jump ends where the weight is about to change.
    pub weight: u32,
}

impl Passing {
    #[inline(always)]
    pub fn moved(self, ground: Ground, direction: Direction, count: u32) -> Self {
        let length = if direction.is_diagonal() {
            ground.query.tries.diagonal
        } else {
            STRAIGHT
        };
        let point = self.point.moved(direction, count);
        Self {
            point,
            cell: ground.grid.cell(point),
            cost: self.cost + length * Cost::from(count * self.weight),
            ..self
        }
    }
}

#[derive(Clone, Default)]
pub(super) struct JumpPoints {
    pub nodes: JumpNodes,
    /// Node numbers.
    queue: BucketQueue,
    /// The start's f.
    first_key: Cost,
}

impl JumpPoints {
    /// Leaves the start alone on the frontier.
    pub fn reset(&mut self, ground: Ground, observer: &mut impl Observer) {
        let Ground { grid, query, .. } = ground;
        let start = Passing {
            node: 0,
            point: grid.point(query.start),
            cell: query.start,
            cost: 0,
            weight: 1,
        };
        self.first_key = query.guided_estimate(start.point, start.cell);
        self.nodes.reset(grid);
        self.queue.reset_for(self.first_key, SPAN);
        self.offer(ground, start, (Line::Start, Direction::Up, 0), observer);
    }

    /// How far a cell's f lies above the start's.
    #[inline(always)]
    pub fn rise(&self, query: &Query, passing: Passing) -> Cost {
        passing.cost + query.guided_estimate(passing.point, passing.cell) - self.first_key
    }

    #[inline(always)]
    pub fn take_best(&mut self) -> Option<(Passing, JumpNode)> {
        let number = self
            .queue
            .pop(|number| !self.nodes.list[number as usize].outdone)?;
        let node = self.nodes.list[number as usize];
        let (point, cell, cost) = (node.point, node.cell, node.cost);
        Some((
            Passing {
                node: number,
                point,
                cell,
                cost,
                weight: 1,
            },
            node,
        ))
    }

    /// Queues the cell `run` moves on, unless it has a way as cheap. Returns the cost that it had.
    #[inline(always)]
    pub fn offer(
        &mut self,
        ground: Ground,
        from: Passing,
        (line, entered, run): (Line, Direction, u32),
        observer: &mut impl Observer,
    ) -> Cost {
        let Passing {
            point, cell, cost, ..
        } = from.moved(ground, entered, run);
        let Ground { grid, query, .. } = ground;
        let rival = self.nodes.number_at(cell);
        let known = self.nodes.list[rival].cost;
        if cost >= known {
            observer.line(Line::JumpNoCheaper, cell);
            return known;
        }
        let node = JumpNode {
            cost,
            point,
            cell,
            parent: from.node,
            entered,
            run: run as u16,
            open_neighbours: grid.open_neighbours(cell),
            outdone: false,
        };
        let estimate = self.enqueue(query, node, rival);
        let (parent, was_queued) = ((run > 0).then_some(from.cell), known != UNREACHED.cost);
        observer.line(line, cell);
        observer.label(cell, Side::Forward, cost, Some(estimate), parent);
        observer.push_ranked(cell, Side::Forward, [cost + estimate, 0], was_queued);
        known
    }

    /// Queues a node in place of its rival, and returns its estimate.
    // Inlined, its set-up would be hoisted out of each sweep's loop, and most sweeps are short.
    #[inline(never)]
    fn enqueue(&mut self, query: &Query, node: JumpNode, rival: usize) -> Cost {
        self.nodes.list[rival].outdone = true;
        let estimate = query.guided_estimate(node.point, node.cell);
        (self.queue).push([node.cost + estimate, 0], self.nodes.add(node));
        estimate
    }

    pub fn memory(&self) -> usize {
        self.nodes.memory() + self.queue.memory()
    }
}
