//! An endless, seeded supply of mazes, and the test of whether one is worth setting.

use fastrand::Rng;
use mazewright_core::{
    Error, Generator, Grid, Maze, Options, Point, Promise, Recipe, Solver, Status, generate,
};
use mazewright_playground::paths::count_cheapest;

use crate::Question;
use crate::assignment::{exact_search, naive_search, needs_mud};
use crate::key::{Working, most_steps};

/// Of a hundred inner cells, about as many as in a textbook's maze.
const WALLS: u8 = 32;
const WALLS_AMONG_MUD: u8 = 20;
const MUD: u8 = 30;
const MUD_WEIGHTS: [u8; 3] = [2, 3, 5];
/// The loops in a maze of corridors, however large it is. With more, its shortest path would be short.
const LOOPS: f64 = 120.0;

pub(crate) struct Candidate {
    pub maze: Maze,
    pub working: Working,
}

pub(crate) struct Candidates {
    options: Options,
    question: Question,
    pushes: u32,
    size: [u32; 2],
    rng: Rng,
    solver: Solver,
    /// The cells made and the steps taken so far.
    pub effort: u64,
}

impl Candidates {
    pub fn new(
        options: Options,
        question: Question,
        pushes: u32,
        size: [u32; 2],
        seed: u32,
    ) -> Self {
        let (rng, solver) = (Rng::with_seed(seed.into()), Solver::new());
        Self {
            options,
            question,
            pushes,
            size,
            rng,
            solver,
            effort: 0,
        }
    }

    /// Makes one maze, and gives it if it needs the idea that is taught.
    pub fn try_one(&mut self) -> Result<Option<Candidate>, Error> {
        let maze = self.any_maze()?;
        self.effort += maze.grid.cell_count() as u64;
        if !self.teaches(&maze)? {
            return Ok(None);
        }
        let working = Working::new(
            &maze.grid,
            maze.starts[0],
            maze.goals[0],
            &self.options,
            self.pushes,
        )?;
        self.effort += 4 * working.route.stats.steps;
        let Working {
            key,
            route,
            has_popped,
            ..
        } = &working;
        let is_fit = route.status == Status::Found
            && (self.question != Question::Stack || *has_popped && key.stack.len() > 2);
        Ok(is_fit.then_some(Candidate { maze, working }))
    }

    /// The naive search must go astray, and end on a path that is not the cheapest. Where the
    /// answer is the cheapest path there is only one, so that no way of breaking ties can be wrong.
    fn teaches(
        &mut self,
        Maze {
            grid,
            starts,
            goals,
        }: &Maze,
    ) -> Result<bool, Error> {
        let counts_moves =
            (self.options.algorithm).is_some_and(|it| it.entry().promise == Promise::FewestMoves);
        let mut rules = self.options.rules;
        if counts_moves {
            rules.diagonal_cost = 1.0.try_into()?;
        }
        let best = self
            .solver
            .solve(grid, starts, goals, &exact_search(rules))?;
        if best.status != Status::Found {
            return Ok(false);
        }
        let naive = Options {
            rules,
            max_steps: Some(most_steps(grid)),
            ..naive_search(&self.options)
        };
        let first = self.solver.solve(grid, starts, goals, &naive)?;
        self.effort += best.stats.steps + first.stats.steps;
        let goes_astray = first.stats.expanded > u64::from(first.moves) + 1;
        if first.status != Status::Found || first.cost == best.cost || !goes_astray {
            return Ok(false);
        }
        Ok(naive.algorithm == self.options.algorithm
            || count_cheapest(grid, starts, goals, rules)?.count.exact() == Some(&1_u8.into()))
    }

    fn any_maze(&mut self) -> Result<Maze, Error> {
        let has_mud = self.options.algorithm.is_some_and(needs_mud);
        let mut maze = match self.question {
            Question::Length => self.corridors()?,
            _ => self.strewn(if has_mud { WALLS_AMONG_MUD } else { WALLS })?,
        };
        if has_mud {
            self.muddy(&mut maze)?;
        }
        Ok(maze)
    }

    fn muddy(&mut self, maze: &mut Maze) -> Result<(), Error> {
        let [width, height] = self.size;
        for cell in (0..width * height).map(|at| Point::new(at % width, at / width)) {
            let is_floor =
                maze.grid.is_open(cell) && cell != maze.starts[0] && cell != maze.goals[0];
            if is_floor && self.rng.u8(..100) < MUD {
                maze.grid
                    .set(cell, MUD_WEIGHTS[usize::from(self.rng.u8(..3))])?;
            }
        }
        Ok(())
    }

    /// Single walls inside a border, with the ends in opposite corners.
    fn strewn(&mut self, walls: u8) -> Result<Maze, Error> {
        let [width, height] = self.size;
        let mut grid = Grid::from_rows(width, height, |y, row| {
            if y > 0 && y < height - 1 {
                row[1..width as usize - 1].fill_with(|| u8::from(self.rng.u8(..100) >= walls));
            }
        })?;
        let (start, goal) = (Point::new(1, 1), Point::new(width - 2, height - 2));
        grid.set(start, Grid::FLOOR)?;
        grid.set(goal, Grid::FLOOR)?;
        Ok(Maze {
            grid,
            starts: vec![start],
            goals: vec![goal],
        })
    }

    /// Lengths that differ, and yet are alike, must be long.
    fn corridors(&mut self) -> Result<Maze, Error> {
        let [width, height] = self.size;
        let mut maze = generate(&Recipe {
            loops: (LOOPS / f64::from(width * height)).min(0.5),
            ..Recipe::new(Generator::Backtracker, width, height, self.rng.u32(..))
        })?;
        // Between two junctions, every path has an even length.
        let goal = maze.goals[0];
        let beside = [
            Point::new(goal.x - 1, goal.y),
            Point::new(goal.x, goal.y - 1),
        ];
        if self.rng.bool() {
            maze.goals[0] = beside
                .into_iter()
                .find(|&cell| maze.grid.is_open(cell))
                .unwrap_or(goal);
        }
        Ok(maze)
    }
}
