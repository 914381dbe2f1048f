//! The right answers to one maze, from a run of the search.

use std::collections::HashMap;

use mazewright_core::cost;
use mazewright_core::{Error, Event, Grid, Options, Point, Route, Run};

use crate::Question;
use crate::judge::place;

/// A search that takes more steps for each cell is no homework.
const MOST_STEPS_A_CELL: u64 = 40;

/// The right answer to each question.
#[derive(Clone, Debug, PartialEq)]
pub struct Key {
    /// Every cell, start first.
    pub path: Vec<Point>,
    /// Each cell once, at its first visit.
    pub visits: Vec<Point>,
    /// The stack or queue at the moment asked about, oldest first.
    pub stack: Vec<Point>,
    /// The path's moves or, where the maze has mud, their cost.
    pub length: f64,
}

impl Key {
    /// The cells that answer a question. Those of the length are the path's.
    pub fn cells(&self, question: Question) -> &[Point] {
        match question {
            Question::Path | Question::Length => &self.path,
            Question::Visits => &self.visits,
            Question::Stack => &self.stack,
        }
    }
}

/// Where a right program may part from the key's visits.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Leeway {
    /// The visits that the search had made when it first saw the goal.
    pub visits_to_sight: usize,
    /// The last priority of each cell that waited, by `[x, y]`.
    ranks: HashMap<[i32; 2], f64>,
}

impl Leeway {
    /// Whether two cells rank so alike that floating point could put either first.
    pub fn may_swap(&self, cells: [[i32; 2]; 2]) -> bool {
        /// Also covers a diagonal of 1.41 for √2.
        const ALIKE: f64 = 0.05;
        let is_inexact = self.ranks.values().any(|rank| rank.fract() != 0.0);
        let [Some(first), Some(second)] = cells.map(|cell| self.ranks.get(&cell)) else {
            return false;
        };
        is_inexact && (first - second).abs() < ALIKE
    }
}

/// A search, as a student would go through it.
pub(crate) struct Working {
    pub key: Key,
    pub route: Route,
    /// Whether anything had left the stack by the moment asked about.
    pub has_popped: bool,
    pub leeway: Leeway,
}

impl Working {
    /// The stack is noted just after so many `pushes`, of which the start's is the first.
    pub fn new(
        grid: &Grid,
        start: Point,
        goal: Point,
        options: &Options,
        pushes: u32,
    ) -> Result<Self, Error> {
        let (mut run, mut events) = (Run::new(grid, start, &[goal], options)?, Vec::new());
        run.trace(grid, most_steps(grid), &mut events)?;
        let route = run.route(grid)?;
        let length = if grid.is_weighted() {
            route.cost_f64()
        } else {
            route.moves.into()
        };
        let (path, visits, stack) = (route.path(), Vec::new(), Vec::new());
        let mut working = Self {
            key: Key {
                path,
                visits,
                stack,
                length,
            },
            route,
            has_popped: false,
            leeway: Leeway {
                visits_to_sight: usize::MAX,
                ranks: HashMap::new(),
            },
        };
        working.follow(grid, goal, &events, pushes);
        Ok(working)
    }

    fn follow(&mut self, grid: &Grid, goal: Point, events: &[Event], mut pushes_left: u32) {
        let is_queue = self.route.algorithm.entry().frontier == mazewright_core::Frontier::Queue;
        let Key { visits, stack, .. } = &mut self.key;
        let mut is_visited = vec![false; grid.cell_count()];
        for &event in events {
            if let Event::Push { cell, rank, .. } | Event::Requeue { cell, rank, .. } = event {
                self.leeway
                    .ranks
                    .insert(place(grid.point(cell)), cost::to_f64(rank[0]));
            }
            match event {
                Event::Expand { cell, .. } if !is_visited[cell.index()] => {
                    is_visited[cell.index()] = true;
                    visits.push(grid.point(cell));
                }
                Event::Push { cell, .. } => {
                    if grid.point(cell) == goal {
                        let sight = &mut self.leeway.visits_to_sight;
                        *sight = visits.len().min(*sight);
                    }
                    if pushes_left > 0 {
                        pushes_left -= 1;
                        stack.push(grid.point(cell));
                    }
                }
                Event::Pop { .. } if pushes_left > 0 && !stack.is_empty() => {
                    stack.remove(if is_queue { 0 } else { stack.len() - 1 });
                    self.has_popped = true;
                }
                _ => {}
            }
        }
        if pushes_left > 0 {
            stack.clear();
        }
    }
}

pub(crate) fn most_steps(grid: &Grid) -> u64 {
    MOST_STEPS_A_CELL * u64::from(grid.width() * grid.height())
}
