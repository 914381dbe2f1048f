//! The loop that Dijkstra's algorithm, A* and greedy search share: take the best cell on the
//! frontier, settle it, and offer each neighbour a way through it. They differ only in what "best"
//! means, which a [`Priority`] says.

#![expect(
    clippy::inline_always,
    reason = "a call costs as much as the few lines that it runs"
)]

use std::ops::ControlFlow::{Break, Continue};

use super::{Ending, Search, Step, path_by_entries};
use crate::Direction::{Down, DownLeft, DownRight, Left, Right, Up, UpLeft, UpRight};
use crate::around::Around;
use crate::cell_table::CellTable;
use crate::observer::Observer;
use crate::query::Query;
use crate::queue::Queue;
use crate::{Cell, Cost, Direction, Event, Grid, Line, Point, Side};

/// What makes one cell better than another.
pub(crate) trait Priority: Clone + Default + Send + Sync + 'static {
    /// The line of pseudocode that takes the best cell.
    const TAKE: Line;

    fn new(grid: &Grid, query: &Query) -> Self;

    /// The estimate of the cost from a point to the goal, h, if one is used.
    fn estimate(&self, query: &Query, point: Point) -> Option<Cost>;

    /// The key of a cell, least first, from its cost so far and its estimate.
    #[inline]
    fn key(cost: Cost, estimate: Cost) -> Cost {
        cost + estimate
    }
}

/// All that is known of a cell, in one word. From the top: whether it is settled, its cost so far
/// counted down from the limit, and the direction that led to it. So 0 is an unreached cell, and
/// one comparison tells whether a cell is unsettled and dearer than an offer.
type Label = u64;

const SETTLED: Label = 1 << 63;
/// Above any cost: 8,192² diagonal moves at weight 255.
const COST_LIMIT: Cost = (1 << 60) - 1;

#[inline]
fn label_of(cost: Cost) -> Label {
    (COST_LIMIT - cost) << 3
}

#[inline]
fn cost_of(label: Label) -> Cost {
    COST_LIMIT - (label >> 3 & COST_LIMIT)
}

/// A best-first search that looks in `MOVES` directions, and reads weights if `WEIGHTED`.
#[derive(Clone, Default)]
pub(crate) struct BestFirst<P, Q, const MOVES: usize, const WEIGHTED: bool> {
    priority: P,
    frontier: Q,
    labels: CellTable<Label>,
}

impl<P: Priority, Q: Queue, const MOVES: usize, const WEIGHTED: bool>
    BestFirst<P, Q, MOVES, WEIGHTED>
{
    /// The set of directions in which the neighbour would gain by a way through `cell`.
    /// Comparing all of them at once spares the processor a guess at each.
    #[inline(always)]
    fn gainers(&self, grid: &Grid, cell: Cell, cost: Cost) -> u8 {
        let labels = self.labels.around(grid, cell);
        let weights = WEIGHTED.then(|| Around::new(grid.weights(), grid, cell));
        let label = label_of(cost);
        let gain = |direction: Direction| {
            let weight = weights.as_ref().map_or(1, |weights| weights[direction]);
            let offer = label - (direction.length() << 3) * Cost::from(weight);
            u32::from(labels[direction] < offer)
        };
        // Written out, since the compiler does not unroll the loop.
        let diagonal = if MOVES == 8 {
            gain(UpRight) + 2 * (gain(DownRight) + 2 * (gain(DownLeft) + 2 * gain(UpLeft)))
        } else {
            0
        };
        (gain(Up) + 2 * (gain(Right) + 2 * (gain(Down) + 2 * (gain(Left) + 2 * diagonal)))) as u8
    }

    #[inline(always)]
    fn enqueue(&mut self, query: &Query, reached: Reached, observer: &mut impl Observer) {
        let Reached {
            cell,
            point,
            cost,
            parent,
            direction,
        } = reached;
        let estimate = self.priority.estimate(query, point);
        let key = P::key(cost, estimate.unwrap_or(0));
        observer.emit(Event::Label {
            cell,
            side: Side::Forward,
            cost,
            estimate,
            parent,
        });
        observer.push_ranked(cell, Side::Forward, [key, 0], self.labels[cell] != 0);
        self.labels.set(cell, label_of(cost) | direction as Label);
        self.frontier.push(key, cell);
    }
}

/// A way to a cell.
#[derive(Clone, Copy)]
struct Reached {
    cell: Cell,
    point: Point,
    cost: Cost,
    parent: Option<Cell>,
    direction: Direction,
}

impl<P: Priority, Q: Queue, const MOVES: usize, const WEIGHTED: bool> Search
    for BestFirst<P, Q, MOVES, WEIGHTED>
{
    fn begin(&mut self, grid: &Grid, query: &Query, observer: &mut impl Observer) {
        let (cell, point) = (query.start, grid.point(query.start));
        self.priority = P::new(grid, query);
        self.labels.reset(grid);
        self.frontier.reset(
            grid,
            P::key(0, self.priority.estimate(query, point).unwrap_or(0)),
        );
        observer.line(Line::Start, cell);
        self.enqueue(
            query,
            Reached {
                cell,
                point,
                cost: 0,
                parent: None,
                direction: Up,
            },
            observer,
        );
    }

    #[inline]
    fn step(&mut self, grid: &Grid, query: &Query, observer: &mut impl Observer) -> Step {
        // A cell that got a cheaper way has an old entry too, which comes up after it is settled.
        let Some(cell) = self.frontier.pop(|cell| self.labels[cell] < SETTLED) else {
            observer.line(Line::Exhausted, query.start);
            return Break(Ending::NoPath);
        };
        let label = self.labels[cell];
        self.labels.overwrite(cell, label | SETTLED);
        observer.line(P::TAKE, cell);
        observer.pop(cell);
        observer.expand(cell);
        if query.is_goal(cell) {
            observer.line(Line::Goal, cell);
            return Break(Ending::Found(cell));
        }

        let (point, cost) = (grid.point(cell), cost_of(label));
        let (legal, gainers) = (query.legal(grid, cell), self.gainers(grid, cell, cost));
        observer.lines_toward(Line::NoCheaper, cell, || {
            query.moves_among(cell, legal & !gainers)
        });
        for next in query.moves_among(cell, legal & gainers) {
            observer.line_toward(Line::Relax, cell, next.direction);
            let reached = Reached {
                cell: next.to,
                point: next.leads_from(point),
                cost: cost
                    + if WEIGHTED {
                        next.cost(grid)
                    } else {
                        Cost::from(next.length)
                    },
                parent: Some(cell),
                direction: next.direction,
            };
            self.enqueue(query, reached, observer);
        }
        Continue(())
    }

    fn path(&self, grid: &Grid, query: &Query, goal: Cell) -> Vec<Point> {
        path_by_entries(grid, query.start, goal, |cell| {
            Direction::from_index(self.labels[cell] as u8)
        })
    }

    fn memory(&self) -> usize {
        self.labels.memory() + self.frontier.memory()
    }
}
