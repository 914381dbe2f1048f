//! A maze for each student.

use mazewright_core::{Algorithm, Grid, Maze, Options, Point};

use crate::assignment::algorithm_of;
use crate::key::{Leeway, Working};
use crate::words::{written_cells, written_number};
use crate::{Key, Language, Question, Student};

/// One piece of homework for a whole class.
#[derive(Clone, Debug, PartialEq)]
pub struct ClassSet {
    /// The heading of each sheet; empty for none.
    pub title: String,
    /// That of the sheets.
    pub language: Language,
    /// The search, which names its algorithm.
    pub options: Options,
    /// What is asked.
    pub question: Question,
    /// For [`Question::Stack`], after how many pushes. Otherwise 0.
    pub pushes: u32,
    /// What it was made from.
    pub seed: u32,
    /// In the order of the roster.
    pub sheets: Vec<Sheet>,
}

/// One student's part of a set.
#[derive(Clone, Debug, PartialEq)]
pub struct Sheet {
    /// Whose it is.
    pub student: Student,
    /// It has one start and one goal.
    pub maze: Maze,
    /// The right answers.
    pub key: Key,
    pub(crate) leeway: Leeway,
}

impl ClassSet {
    /// The algorithm that is asked about.
    pub fn algorithm(&self) -> Algorithm {
        algorithm_of(&self.options)
    }

    /// Whether the students of an earlier set have the same mazes and question in this one.
    pub fn extends(&self, earlier: &Self) -> bool {
        (self.options, self.question, self.pushes)
            == (earlier.options, earlier.question, earlier.pushes)
            && self.sheets.starts_with(&earlier.sheets)
    }

    /// What a sheet asks, and the rules of its maze and its search, a sentence each.
    pub fn task(&self, sheet: &Sheet, language: Language) -> (String, Vec<String>) {
        (
            language.question(self, sheet),
            language.conditions(self, sheet),
        )
    }
}

impl Sheet {
    pub(crate) fn new(student: Student, maze: Maze, working: Working) -> Self {
        Self {
            student,
            maze,
            key: working.key,
            leeway: working.leeway,
        }
    }

    pub(crate) fn grid(&self) -> &Grid {
        &self.maze.grid
    }

    pub(crate) fn ends(&self) -> [Point; 2] {
        [self.maze.starts[0], self.maze.goals[0]]
    }

    /// The right answer as a student would write it, with cells as (row, column) from 0.
    pub fn written_key(&self, question: Question) -> String {
        match question {
            Question::Length => written_number(self.key.length),
            _ => written_cells(self.key.cells(question)),
        }
    }
}
