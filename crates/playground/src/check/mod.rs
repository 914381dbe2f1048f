//! Marks a path as a student's program printed it: reads it, walks it, and looks for its source.

mod cells;
mod letters;
mod reading;
mod sources;
mod text;
mod walk;

use std::collections::HashMap;

use mazewright_core::{Algorithm, Error, Grid, Options, Point, Route, Rules, Solver, Status, cost};

pub use mazewright_core::Axes;
pub use reading::{Notation, Reading, Settled};
pub use sources::Source;
pub use text::AnswerError;
pub use walk::{Fault, Mistake};

/// A position as `[x, y]`, which in a wrong answer may lie on any side of the grid.
#[cfg_attr(feature = "typescript", tsify::declare)]
pub type Place = [i32; 2];

plain_data! {
    /// The length and cost of a path.
    #[derive(Copy)]
    pub struct Measure {
        /// One fewer than its cells.
        pub moves: u32,
        /// With a straight move over plain floor as 1.
        pub cost: f64,
    }

    /// Whether an answer is a path, and how good a one.
    #[cfg_attr(feature = "serde", serde(tag = "grade"))]
    pub enum Grade {
        /// It is legal, and no path is cheaper.
        Shortest(Measure),
        /// It is legal, and some path is cheaper.
        Legal(Measure),
        /// It breaks a rule, first of all here.
        Wrong(Mistake),
    }

    /// All that there is to say about an answer.
    pub struct Marking {
        /// How the text was taken.
        pub reading: Reading,
        /// Other readings that fit the maze as well and give another path.
        pub rivals: Vec<Reading>,
        /// Lines of the text, from 1, that hold something other than the path, such as a title.
        pub skipped_lines: Vec<u32>,
        /// The cells in the order written.
        pub cells: Vec<Place>,
        /// The verdict.
        pub outcome: Grade,
        /// The cheapest path, if the maze has any.
        pub shortest: Option<Measure>,
        /// The algorithms that give exactly this path.
        pub sources: Vec<Source>,
        /// The algorithms that might give it too, but ran too long to tell.
        pub undecided: Vec<Algorithm>,
    }
}

/// Marks any number of answers to one maze, and runs each algorithm on it at most once.
///
/// ```
/// use mazewright_core::{Grid, Point, Rules};
/// use mazewright_playground::check::{Checker, Grade, Settled};
///
/// let (grid, goals) = (Grid::new(3, 2)?, [Point::new(2, 1)]);
/// let marking = Checker::new(&grid, Point::new(0, 0), &goals, Rules::FOUR)?
///     .check("(2,3) <- (1,3) <- (1,2) <- (1,1)", Settled::default())?;
/// assert!(matches!(marking.outcome, Grade::Shortest(_)));
/// assert_eq!(marking.reading.to_string(), "(row, col) from 1, goal first");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Checker<'a> {
    task: Task<'a>,
    solver: Solver,
    cheapest: Route,
    trials: HashMap<Algorithm, sources::Trials>,
}

/// What the student was asked.
#[derive(Clone, Copy)]
struct Task<'a> {
    grid: &'a Grid,
    start: Point,
    goals: &'a [Point],
    rules: Rules,
}

impl<'a> Checker<'a> {
    /// A checker for paths from `start` to any of `goals`.
    ///
    /// # Errors
    /// If an endpoint is missing, blocked or outside.
    pub fn new(
        grid: &'a Grid,
        start: Point,
        goals: &'a [Point],
        rules: Rules,
    ) -> Result<Self, Error> {
        let mut solver = Solver::new();
        let options = Options {
            rules,
            ..Options::default()
        };
        Ok(Self {
            cheapest: solver.solve(grid, start, goals, &options)?,
            task: Task {
                grid,
                start,
                goals,
                rules,
            },
            solver,
            trials: HashMap::new(),
        })
    }

    /// Marks one answer, in the reading that fits the maze best among those that `settled` allows.
    ///
    /// # Errors
    /// If no path can be made out in the text.
    pub fn check(&mut self, answer: &str, settled: Settled) -> Result<Marking, AnswerError> {
        let written = text::read(answer)?;
        let (best, rivals) = reading::choose(self.task, &written.path, settled);
        let found = self.cheapest.status == Status::Found;
        let (mut sources, mut undecided) = (Vec::new(), Vec::new());
        let outcome = if let Some(mistake) = best.walk.first_mistake {
            Grade::Wrong(mistake)
        } else {
            let mut path: Vec<Point> = best.cells.iter().map(|&place| walk::point(place)).collect();
            if best.reading.backwards {
                path.reverse();
            }
            let exact_cost = self.task.cost(&path);
            let is_cheapest = exact_cost == self.cheapest.cost;
            (sources, undecided) = self.sources(&path, is_cheapest);
            let measure = Measure {
                moves: path.len() as u32 - 1,
                cost: cost::to_f64(exact_cost),
            };
            if is_cheapest {
                Grade::Shortest(measure)
            } else {
                Grade::Legal(measure)
            }
        };
        Ok(Marking {
            reading: best.reading,
            rivals,
            skipped_lines: written.skipped_lines,
            cells: best.cells,
            outcome,
            shortest: found.then(|| Measure {
                moves: self.cheapest.moves,
                cost: self.cheapest.cost_f64(),
            }),
            sources,
            undecided,
        })
    }
}
