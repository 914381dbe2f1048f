//! Jump point search (Harabor and Grastien, 2011 and 2014): A* that queues only the cells where a
//! cheapest path may have to turn.
//!
//! Without weights, most cheapest paths are the same moves in another order. [`pruning`] picks one
//! order, so the search can [`scan`] along lines without queuing anything until a wall forces a turn.

#![expect(
    clippy::inline_always,
    reason = "a call costs as much as the few lines that it runs"
)]

mod nodes;
mod pruning;
mod scan;

use std::ops::ControlFlow::{Break, Continue};

use self::nodes::{Node, Nodes, UNREACHED};
use self::pruning::Pruning;
use self::scan::{GoalSpots, Stop, scan};
use super::{Blueprint, Ending, Search, Step};
use crate::cost::STRAIGHT;
use crate::observer::Observer;
use crate::query::Query;
use crate::queue::{BucketQueue, Queue};
use crate::{
    Cell, Cost, Direction, Entry, Frontier, Grid, Heuristic, Line, Point, Promise, Side, Weights,
};

pub(crate) const JPS: Entry = Entry {
    pseudocode: &[
        (Some(Line::Start), "g[start] ← 0; push start"),
        (None, "while the heap is not empty"),
        (Some(Line::TakeBest), "  cell ← pop least g + h; settle it"),
        (Some(Line::Goal), "  if cell is goal: return path"),
        (None, "  scan each way not pruned, branching"),
        (Some(Line::ScanFruitless), "    at a wall: nothing to push"),
        (None, "    at a jump point or goal"),
        (
            Some(Line::JumpNoCheaper),
            "      if it would not gain: skip",
        ),
        (Some(Line::Jump), "      record its g; push it"),
        (Some(Line::PutOff), "    far off course: push; go on later"),
        (Some(Line::Exhausted), "return no path"),
    ],
    frontier: Frontier::Heap,
    promise: Promise::Cheapest,
    weights: Weights::Refused,
    diagonals: true,
    heuristic: false,
    order: false,
    budget: None,
    blueprint: |_, query| {
        if Pruning::of(query.options.rules).cuts_corners {
            Blueprint::of::<Jps<true>>()
        } else {
            Blueprint::of::<Jps<false>>()
        }
    },
};

/// The spread of f that the frontier's buckets cover. Wide buckets suit a frontier this small.
const FRONTIER_SPAN: Cost = 256 * STRAIGHT;

/// A sweep is queued to go on later once it has raised f by this much, plus half of what f has
/// risen since the start. It leads away from the goal, so its turn may never come.
const LEAST_SLACK: Cost = 16 * STRAIGHT;

#[derive(Clone, Default)]
struct Jps<const CUTS_CORNERS: bool> {
    /// Node numbers.
    frontier: BucketQueue<u32>,
    nodes: Nodes,
    goal_spots: GoalSpots,
    /// The goal, if there is just one.
    goal: Option<Point>,
    /// What a move along both axes costs beyond a straight one.
    sideways: Cost,
    first_key: Cost,
    /// The f at which the sweeps of this step are put off.
    too_far: Cost,
    /// The moves after which a sweep may have got that far.
    patience: u32,
}

/// A cell on the way out from the node being expanded.
#[derive(Clone, Copy)]
struct Place {
    node: u32,
    point: Point,
    cell: Cell,
    cost: Cost,
}

impl Place {
    #[inline(always)]
    fn moved(self, grid: &Grid, direction: Direction, count: u32) -> Self {
        let point = self.point.moved(direction, count);
        Self {
            point,
            cell: grid.cell(point),
            cost: self.cost + direction.length() * Cost::from(count),
            ..self
        }
    }
}

impl<const CUTS_CORNERS: bool> Jps<CUTS_CORNERS> {
    #[inline(always)]
    fn estimate(&self, query: &Query, point: Point) -> Cost {
        let Some(goal) = self.goal else {
            return query.estimator.estimate(point);
        };
        let (long, short) = point.spans(goal);
        Cost::from(long) * STRAIGHT + Cost::from(short) * self.sideways
    }

    /// Queues the cell `run` moves on, unless it has a way as cheap. Returns the cost that it had.
    #[inline(always)]
    fn offer(
        &mut self,
        grid: &Grid,
        query: &Query,
        from: Place,
        (line, entered, run): (Line, Direction, u32),
        observer: &mut impl Observer,
    ) -> Cost {
        let Place {
            node: parent,
            point,
            cell,
            cost,
        } = from.moved(grid, entered, run);
        let rival = self.nodes.number_at(cell);
        let rival = &mut self.nodes.list[rival];
        let known = rival.cost;
        if cost >= known {
            observer.line(Line::JumpNoCheaper, cell);
            return known;
        }
        rival.outdone = true;
        let estimate = self.estimate(query, point);
        let number = self.nodes.add(Node {
            cost,
            point,
            cell,
            parent,
            entered,
            run: run as u16,
            open_neighbours: grid.open_neighbours(cell),
            outdone: false,
        });
        self.frontier.push(cost + estimate, number);
        observer.line(line, cell);
        observer.label(
            cell,
            Side::Forward,
            cost,
            Some(estimate),
            (run > 0).then_some(from.cell),
        );
        observer.push_ranked(
            cell,
            Side::Forward,
            [cost + estimate, 0],
            known != UNREACHED.cost,
        );
        known
    }

    /// Acts on a straight scan. Returns whether it showed a cheaper way to `from`, back along itself.
    #[inline(always)]
    fn follow(
        &mut self,
        grid: &Grid,
        query: &Query,
        from: Place,
        (direction, stop): (Direction, Stop),
        observer: &mut impl Observer,
    ) -> bool {
        let mut is_outdone = false;
        if stop.is_jump_point {
            let known = self.offer(
                grid,
                query,
                from,
                (Line::Jump, direction, stop.length),
                observer,
            );
            is_outdone = known + STRAIGHT * Cost::from(stop.length) < from.cost;
        } else {
            observer.line_toward(Line::ScanFruitless, from.cell, direction);
        }
        observer.scan(from.cell, direction, stop.length);
        is_outdone
    }

    /// How many moves a sweep can make before it is in line with a goal, or may be too far: at least one.
    #[inline(always)]
    fn moves_unchecked(&self, from: Point, direction: Direction) -> u32 {
        let Some(goal) = self.goal else { return 1 };
        let (dx, dy) = direction.delta();
        // A line that lies behind, or is never reached, wraps round to a huge count.
        let before =
            |goal: u32, from: u32, delta: i32| (goal.wrapping_sub(from) as i32 * delta - 1) as u32;
        before(goal.x, from.x, dx)
            .min(before(goal.y, from.y, dy))
            .min(self.patience)
            + 1
    }

    /// Moves cell by cell in a direction, and from each scans straight along both its branches.
    #[inline(always)]
    fn sweep(
        &mut self,
        grid: &Grid,
        query: &Query,
        origin: Place,
        direction: Direction,
        observer: &mut impl Observer,
    ) {
        let pruning = Pruning::of(query.options.rules);
        let branches = pruning.branches[direction as usize];
        let unforced = direction.bit() | branches[0].bit() | branches[1].bit();
        let planes = branches.map(|branch| grid.bits().plane(branch));
        let mut spots = planes.map(|plane| plane.spot(origin.point));
        let shifts = planes.map(|plane| plane.offset(direction));
        let offset = grid.offset(direction);
        let (mut run, mut limit) = (0, self.moves_unchecked(origin.point, direction));
        loop {
            let cell_after = |run: u32| origin.cell.offset(offset * run as i32);
            // Most cells of a sweep see nothing but walls, and this loop is all that they cost.
            let (mut stops, is_forced, goes_on) = loop {
                observer.scan(cell_after(run), direction, 1);
                run += 1;
                let cell = cell_after(run);
                spots = [0, 1].map(|side| spots[side].wrapping_add_signed(shifts[side]));
                let stops = [
                    scan::<CUTS_CORNERS>(planes[0], spots[0]),
                    scan::<CUTS_CORNERS>(planes[1], spots[1]),
                ];
                let (is_forced, goes_on) = if CUTS_CORNERS {
                    let legal = query.legal(grid, cell);
                    (
                        pruning.onward(direction, grid.open_neighbours(cell)) & legal & !unforced
                            != 0,
                        legal & direction.bit() != 0,
                    )
                } else {
                    // These bits are in the cache by now, whereas the cell's byte seldom is.
                    let has_room =
                        stops[0].length.min(stops[1].length) >= u32::from(direction.is_diagonal());
                    (
                        false,
                        has_room && planes[0].is_open(spots[0].wrapping_add_signed(shifts[0])),
                    )
                };
                if stops[0].is_jump_point
                    || stops[1].is_jump_point
                    || is_forced
                    || !goes_on
                    || run == limit
                {
                    break (stops, is_forced, goes_on);
                }
                observer.line_toward(Line::ScanFruitless, cell, branches[0]);
                observer.scan(cell, branches[0], stops[0].length);
                observer.line_toward(Line::ScanFruitless, cell, branches[1]);
                observer.scan(cell, branches[1], stops[1].length);
            };
            let here = origin.moved(grid, direction, run);
            if run == limit || is_forced {
                let is_jump_point = is_forced || query.is_goal(here.cell);
                if is_jump_point || here.cost + self.estimate(query, here.point) > self.too_far {
                    self.offer(
                        grid,
                        query,
                        origin,
                        (
                            if is_jump_point {
                                Line::Jump
                            } else {
                                Line::PutOff
                            },
                            direction,
                            run,
                        ),
                        observer,
                    );
                    return;
                }
                stops = [0, 1].map(|side| {
                    self.goal_spots
                        .cut_short(stops[side], branches[side], spots[side])
                });
                limit += self.moves_unchecked(here.point, direction);
            }
            if self.follow(grid, query, here, (branches[0], stops[0]), observer)
                || self.follow(grid, query, here, (branches[1], stops[1]), observer)
                || !goes_on
            {
                return;
            }
        }
    }
}

impl<const CUTS_CORNERS: bool> Search for Jps<CUTS_CORNERS> {
    fn begin(&mut self, grid: &Grid, query: &Query, observer: &mut impl Observer) {
        let start = Place {
            node: 0,
            point: grid.point(query.start),
            cell: query.start,
            cost: 0,
        };
        self.goal = (query.goals.len() == 1).then(|| grid.point(query.goals[0]));
        self.sideways = Heuristic::default_for(query.options.rules).measure((1, 1)) - STRAIGHT;
        self.goal_spots.reset(grid, query);
        self.nodes.reset(grid);
        self.first_key = self.estimate(query, start.point);
        self.frontier.reset_for(grid, self.first_key, FRONTIER_SPAN);
        self.offer(
            grid,
            query,
            start,
            (Line::Start, Direction::Up, 0),
            observer,
        );
    }

    #[inline]
    fn step(&mut self, grid: &Grid, query: &Query, observer: &mut impl Observer) -> Step {
        let Some(number) = self
            .frontier
            .pop(|number| !self.nodes.list[number as usize].outdone)
        else {
            observer.line(Line::Exhausted, query.start);
            return Break(Ending::NoPath);
        };
        let Node {
            cost,
            point,
            cell,
            entered,
            open_neighbours,
            ..
        } = self.nodes.list[number as usize];
        observer.line(Line::TakeBest, cell);
        observer.take(cell, Side::Forward);
        if query.is_goal(cell) {
            observer.line(Line::Goal, cell);
            return Break(Ending::Found(cell));
        }

        let key = cost + self.estimate(query, point);
        let slack = LEAST_SLACK + (key - self.first_key) / 2;
        self.too_far = key + slack;
        self.patience = (slack / (2 * STRAIGHT)) as u32;
        let from = Place {
            node: number,
            point,
            cell,
            cost,
        };
        let pruning = Pruning::of(query.options.rules);
        let mut ways = query.legal_among(open_neighbours);
        if cell != query.start {
            ways &= pruning.onward(entered, open_neighbours);
        }
        for direction in Direction::each_in(ways & !pruning.sweeps) {
            let plane = grid.bits().plane(direction);
            let spot = plane.spot(point);
            let stop =
                self.goal_spots
                    .cut_short(scan::<CUTS_CORNERS>(plane, spot), direction, spot);
            self.follow(grid, query, from, (direction, stop), observer);
        }
        for direction in Direction::each_in(ways & pruning.sweeps) {
            self.sweep(grid, query, from, direction, observer);
        }
        Continue(())
    }

    fn path(&self, _: &Grid, _: &Query, goal: Cell) -> Vec<Point> {
        self.nodes.path_to(goal)
    }

    fn memory(&self) -> usize {
        self.nodes.memory() + self.frontier.memory()
    }
}
