//! Marks an answer as a student's program printed it.
//!
//! Finders list what could be a path: runs of cells, runs of moves and drawn mazes. Each is walked
//! through the maze, `choice` picks among them by ranked rules, and a text without one is searched
//! for a claim.

mod attempt;
mod candidates;
mod cells;
mod choice;
mod claims;
mod directions;
mod lists;
mod marking;
mod marks;
mod moves;
mod pictures;
mod portals;
mod reading;
mod runs;
mod signposts;
mod sources;
mod steps;
mod task;
mod text;
mod thread;
mod walk;

use std::collections::HashSet;

use mazewright_core::{Algorithm, Error, Grid, Options, Point, Rules, Solver, Status, TurnCost};

pub use crate::Measure;
use crate::outcome::Reference;
use attempt::Attempt;
use choice::Chosen;
pub use lists::CellList;
pub use marking::{AnswerCell, AnswerError, Claim, Form, Grade, Marking, Omitted, Uncertainty};
pub use mazewright_core::Axes;
pub use reading::{AnswerReading, Notation, Settled};
pub use sources::{Likeliest, Source, usual_searches};
use task::{Question, Task};
#[cfg(feature = "recordings")]
pub(crate) use walk::legal_cost;
pub use walk::{Fault, Mistake};

/// The steps that counting a maze's paths may take.
const STEPS_TO_COUNT: u64 = 5_000_000;
/// Of several paths, so many are traced to their algorithms, which takes far more room than a path.
const MOST_TRACED: usize = 500;

/// Marks any number of answers to one maze, and runs each variant of an algorithm on it only once.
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
    task: Question<'a>,
    solver: Solver,
    known: Findings,
    names_sources: bool,
}

/// What a [`Checker`] has worked out, for a caller that cannot keep the grid borrowed.
pub struct Findings {
    about: (u64, Vec<Point>, Vec<Point>, Rules),
    reference: Reference,
    tried: sources::Tried,
    count: Option<Count>,
    /// How many cheapest paths there are, in digits.
    cheapest_count: Option<String>,
}

/// How many paths there are that go in no circle.
#[derive(Clone, Copy)]
struct Count {
    at_least: u32,
    is_finished: bool,
}

impl Count {
    fn total(self) -> Option<u32> {
        self.is_finished.then_some(self.at_least)
    }
}

impl<'a> Checker<'a> {
    /// A checker for paths from any of `starts` to the `goals`.
    ///
    /// # Errors
    /// If an endpoint is missing, blocked or outside, or the rules do not fit the maze.
    pub fn new(
        grid: &'a Grid,
        starts: impl AsRef<[Point]>,
        goals: &'a [Point],
        rules: Rules,
    ) -> Result<Self, Error> {
        Self::resume(grid, starts, goals, rules, None)
    }

    /// As [`Self::new`], with an earlier checker's findings. Those about another task are dropped.
    ///
    /// # Errors
    /// If an endpoint is missing, blocked or outside, or the rules do not fit the maze.
    pub fn resume(
        grid: &'a Grid,
        starts: impl AsRef<[Point]>,
        goals: &'a [Point],
        rules: Rules,
        earlier: Option<Findings>,
    ) -> Result<Self, Error> {
        let (mut solver, starts) = (Solver::new(), starts.as_ref());
        let about = (grid.revision(), starts.to_vec(), goals.to_vec(), rules);
        let known = if let Some(known) = earlier.filter(|known| known.about == about) {
            known
        } else {
            let exact = solver.solve(grid, starts, goals, &Reference::options(rules))?;
            Findings {
                about,
                reference: Reference::new(&exact, rules),
                tried: sources::Tried::default(),
                count: None,
                cheapest_count: None,
            }
        };
        let task = Question::new(grid, starts, goals, rules)?;
        Ok(Self {
            task,
            solver,
            known,
            names_sources: true,
        })
    }

    /// Only grades, and does not look for the algorithms that give a path, which takes far longer.
    #[must_use]
    pub fn without_sources(self) -> Self {
        Self {
            names_sources: false,
            ..self
        }
    }

    /// Lets go of the grid.
    pub fn into_findings(self) -> Findings {
        self.known
    }

    /// Marks one answer, in the reading that fits the maze best among those that `settled` allows.
    ///
    /// # Errors
    /// If no answer can be made out in the text.
    pub fn check(&mut self, answer: &str, settled: Settled) -> Result<Marking, AnswerError> {
        self.task.begin_an_answer();
        let cleaned = text::clean(answer)?;
        let lines = text::lines(&cleaned);
        let (mut used, mut marking) = match choice::choose(&self.task, &lines, settled)? {
            Chosen::Paths(attempts) => {
                let used = attempts.iter().flat_map(|attempt| attempt.lines.clone());
                (used.collect(), self.mark_paths(attempts, &lines))
            }
            Chosen::Claims(claims, doubt) => (
                claims.iter().map(|claim| claim.line).collect::<Vec<_>>(),
                self.mark_claims(&claims, doubt),
            ),
        };
        used.sort_unstable();
        let written = lines.iter().filter(|line| !line.is_blank());
        marking.skipped_lines = (written.map(|line| line.number))
            .filter(|line| used.binary_search(line).is_err())
            .collect();
        Ok(marking)
    }

    fn bare_marking(&self, form: Form, outcome: Grade) -> Marking {
        Marking {
            form,
            reading: AnswerReading::default(),
            rivals: Vec::new(),
            skipped_lines: Vec::new(),
            cells: Vec::new(),
            from_goal: false,
            jumps: Vec::new(),
            omitted_portal_ends: 0,
            missed_goals: Vec::new(),
            omitted: Omitted::default(),
            claim: None,
            outcome,
            shortest: self.known.reference.cheapest(),
            counts_turns: self.task.counts_turns(),
            has_extra_turns: false,
            likeliest: None,
            sources: Vec::new(),
            undecided: Vec::new(),
            paths: Vec::new(),
            listed: None,
            path_count: None,
        }
    }

    /// Whether a legal path is a cheapest one, but the rules ask for one with fewer turns.
    fn turns_too_often(&self, attempt: &Attempt) -> bool {
        self.task.rules.fewest_turns
            && (self.known.reference.cheapest()).is_some_and(|best| attempt.walk.turns > best.turns)
            && !self.known.reference.is_cheaper_than(attempt.walk.cost)
    }

    fn grade(&self, attempt: &Attempt) -> Grade {
        if let Some(doubt) = attempt.doubt {
            return Grade::Unsure { doubt };
        }
        if let Some(mistake) = attempt.walk.first_mistake {
            return Grade::Wrong(mistake);
        }
        let cost = attempt.walk.cost;
        let measure = Measure {
            moves: (attempt.cells.len() - attempt.walk.jumps.len()) as u32 - 1,
            cost: attempt.walk.cost_f64,
            turns: attempt.walk.turns,
        };
        if self.known.reference.is_cheaper_than(cost) || self.turns_too_often(attempt) {
            Grade::Legal(measure)
        } else {
            Grade::Shortest(measure)
        }
    }

    fn mark_path(&mut self, attempt: Attempt, is_traced: bool) -> Marking {
        let outcome = self.grade(&attempt);
        let (sources, undecided) = if is_traced && self.names_sources && outcome.passes() {
            self.sources(
                &attempt.start_first(),
                matches!(outcome, Grade::Shortest(_)),
            )
        } else {
            Default::default()
        };
        Marking {
            has_extra_turns: outcome.passes() && self.turns_too_often(&attempt),
            from_goal: attempt.from_goal,
            jumps: attempt.walk.jumps,
            omitted_portal_ends: attempt.omitted_portal_ends,
            missed_goals: attempt.walk.missed_goals,
            reading: attempt.reading,
            rivals: attempt.rivals,
            cells: attempt.cells,
            omitted: attempt.omitted,
            likeliest: sources.first().map(Likeliest::from),
            sources,
            undecided,
            ..self.bare_marking(attempt.form, outcome)
        }
    }

    fn mark_paths(&mut self, mut attempts: Vec<Attempt>, lines: &[text::AnswerLine]) -> Marking {
        if attempts.len() == 1 {
            return self.mark_path(attempts.remove(0), true);
        }
        let different: HashSet<Vec<Point>> = (attempts.iter())
            .filter(|attempt| attempt.passes())
            .map(Attempt::start_first)
            .filter(|path| !self.task.goes_in_a_circle(path))
            .collect();
        // A program that names one of its paths as the shortest is held to that.
        let named = attempts.iter().rposition(|attempt| {
            let line = lines.binary_search_by_key(&attempt.lines[0], |line| line.number);
            line.is_ok_and(|at| claims::heads_the_shortest(lines[at].text))
        });
        let urgencies =
            (attempts.iter().enumerate()).map(|(at, attempt)| match self.grade(attempt) {
                Grade::Wrong(_) => -2.0,
                Grade::Unsure { .. } | Grade::Correct => -1.0,
                _ if named == Some(at) => -0.5,
                Grade::Shortest(own) if self.task.rules.fewest_turns => own.cost.next_down(),
                Grade::Shortest(own) | Grade::Legal(own) => own.cost,
            });
        let foremost = urgencies
            .enumerate()
            .min_by(|a, b| a.1.total_cmp(&b.1))
            .map_or(0, |(at, _)| at);
        let paths: Vec<Marking> = (attempts.into_iter().enumerate())
            .map(|(at, attempt)| self.mark_path(attempt, at < MOST_TRACED || at == foremost))
            .collect();
        let foremost = paths[foremost].clone();
        Marking {
            paths,
            listed: Some(different.len() as u32),
            path_count: self.count().total(),
            ..foremost
        }
    }

    fn count(&mut self) -> Count {
        let task = &self.task;
        // The price of a turn makes no path more or less.
        let rules = Rules {
            turn_cost: TurnCost::default(),
            fewest_turns: false,
            ..task.rules
        };
        *self.known.count.get_or_insert_with(|| {
            if self.known.reference.cheapest().is_none() {
                return Count {
                    at_least: 0,
                    is_finished: true,
                };
            }
            let options = Options {
                max_steps: Some(STEPS_TO_COUNT),
                ..Options::new(Algorithm::AllPaths, rules)
            };
            let route = self
                .solver
                .solve(task.grid, &task.starts, task.goals, &options)
                .ok();
            Count {
                at_least: route.as_ref().and_then(|route| route.count).unwrap_or(1) as u32,
                is_finished: route.is_some_and(|route| route.status == Status::Found),
            }
        })
    }
}
