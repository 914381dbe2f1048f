//! Picks mazes of like difficulty, whose answers all differ.
//!
//! A sample of fit mazes decides the band of difficulty, and the first mazes in that band are
//! dealt out. So a student who is added to the end of a roster changes nobody else's maze.

use std::collections::HashSet;

use mazewright_core::{Options, Point};

use crate::candidates::{Candidate, Candidates};
use crate::{Assignment, ClassError, ClassSet, Question, Roster, Sheet, Student};

const SAMPLE: usize = 60;
/// The cells and steps that may be spent on one size: about a second.
const MOST_EFFORT: u64 = 40_000_000;
/// The longest answer, and the most steps, over the least.
const LENGTH_SPREAD: f64 = 1.25;
const WORK_SPREAD: f64 = 1.5;
const USUAL_SIDES: [u32; 4] = [10, 12, 14, 18];
const SIDES_FOR_LENGTHS: [u32; 8] = [13, 17, 21, 25, 31, 39, 49, 63];

/// How long an answer is, and how many steps it takes to find.
#[derive(Clone, Copy)]
struct Difficulty {
    length: f64,
    work: f64,
}

impl Difficulty {
    fn of(candidate: &Candidate, question: Question) -> Self {
        let key = &candidate.working.key;
        let length = match question {
            Question::Length => key.length,
            // In moves, which are then within the spread as well as the cells are.
            _ => (key.cells(question).len() - 1) as f64,
        };
        Self {
            length,
            work: candidate.working.route.stats.steps as f64,
        }
    }

    /// Whether another is in the band that begins at this one.
    fn admits(self, other: Self) -> bool {
        (self.length..=self.length * LENGTH_SPREAD).contains(&other.length)
            && (self.work..=self.work * WORK_SPREAD).contains(&other.work)
    }

    /// The band that holds the most of a sample.
    fn commonest(sample: &[Self]) -> Option<Self> {
        let bands = (sample.iter()).flat_map(|first| {
            sample.iter().map(|second| Self {
                length: first.length,
                work: second.work,
            })
        });
        bands.max_by_key(|band| sample.iter().filter(|&&it| band.admits(it)).count())
    }
}

/// What must differ between two students. A stack may be written from either end, and counted
/// from 0 or 1, so one that is only another moved along the diagonal is the same.
fn identity(candidate: &Candidate, question: Question) -> Vec<Point> {
    let key = &candidate.working.key;
    let mut cells = key.cells(question).to_vec();
    match question {
        Question::Length => return vec![Point::new(key.length.round() as u32, 0)],
        Question::Stack => {
            cells.sort_unstable_by_key(|cell| (cell.y, cell.x));
            let shift = cells
                .iter()
                .map(|cell| cell.x.min(cell.y))
                .min()
                .unwrap_or(0);
            for cell in &mut cells {
                *cell = Point::new(cell.x - shift, cell.y - shift);
            }
        }
        Question::Path | Question::Visits => {}
    }
    cells
}

/// Up to `count` mazes, or as many as the effort allows.
fn deal(
    mut supply: Candidates,
    question: Question,
    count: usize,
) -> Result<Vec<Candidate>, ClassError> {
    let mut sample = Vec::new();
    while sample.len() < SAMPLE && supply.effort < MOST_EFFORT / 2 {
        sample.extend(supply.try_one()?);
    }
    let difficulties: Vec<_> = sample
        .iter()
        .map(|it| Difficulty::of(it, question))
        .collect();
    let Some(band) = Difficulty::commonest(&difficulties) else {
        return Ok(Vec::new());
    };
    // The band has only so many whole numbers.
    let most = match question {
        Question::Length => count.min((band.length * (LENGTH_SPREAD - 1.0)) as usize),
        _ => count,
    };
    let (mut sample, mut dealt, mut answers) = (sample.into_iter(), Vec::new(), HashSet::new());
    while dealt.len() < most && supply.effort < MOST_EFFORT {
        let next = match sample.next() {
            None => supply.try_one()?,
            sampled => sampled,
        };
        dealt.extend(next.filter(|it| {
            band.admits(Difficulty::of(it, question)) && answers.insert(identity(it, question))
        }));
    }
    Ok(dealt)
}

impl ClassSet {
    /// Gives each student a maze of their own.
    ///
    /// # Errors
    /// If the question cannot be asked of the search, or the size has too few fit mazes for the class.
    pub fn make(assignment: &Assignment, students: Vec<Student>) -> Result<Self, ClassError> {
        let options = Options {
            max_steps: None,
            ..assignment.checked_search()?
        };
        let (question, seed, wanted) = (assignment.question, assignment.seed, students.len());
        Roster::check_count(wanted)?;
        let title = Assignment::checked_title(&assignment.title)?;
        let sides = if question == Question::Length {
            &SIDES_FOR_LENGTHS[..]
        } else {
            &USUAL_SIDES
        };
        let to_try = assignment.size.map_or_else(
            || sides.iter().map(|&side| [side; 2]).collect(),
            |size| vec![size],
        );
        let mut shortfall = ClassError::SheetSize;
        for size @ [width, height] in to_try {
            let pushes = match question {
                Question::Stack => assignment.pushes.unwrap_or(width + height - 4),
                _ => 0,
            };
            let dealt = deal(
                Candidates::new(options, question, pushes, size, seed),
                question,
                wanted,
            )?;
            if dealt.len() == wanted {
                let sheet =
                    |(student, it): (Student, Candidate)| Sheet::new(student, it.maze, it.working);
                let sheets = students.into_iter().zip(dealt).map(sheet).collect();
                return Ok(Self {
                    title,
                    language: assignment.language,
                    options,
                    question,
                    pushes,
                    seed,
                    sheets,
                });
            }
            shortfall = ClassError::TooFewMazes {
                found: dealt.len(),
                wanted,
                width,
                height,
            };
        }
        Err(shortfall)
    }
}
