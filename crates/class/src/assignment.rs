//! What a teacher chooses.

use std::ops::RangeInclusive;

use mazewright_core::{Algorithm, Frontier, Grid, Options, Promise, Rule, Rules, Weights};

use crate::words::is_described;
use crate::{ClassError, Language};

/// What each student is asked of their maze.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    strum::Display,
    strum::EnumString,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
pub enum Question {
    /// The path that the search finds.
    #[default]
    Path,
    /// The cells in the order that it first visits them.
    Visits,
    /// Its stack or queue just after some number of pushes.
    Stack,
    /// The moves of its path or, where the maze has mud, their cost.
    Length,
}

impl Question {
    /// Whether a sheet can say all that the answer depends on. A cheapest path is the only one.
    pub fn suits(self, algorithm: Algorithm) -> bool {
        let entry = algorithm.entry();
        let is_exact = matches!(entry.promise, Promise::Cheapest | Promise::FewestMoves);
        entry.preparation.is_none()
            && match self {
                Self::Path | Self::Length => is_exact || is_described(algorithm),
                Self::Visits => is_described(algorithm),
                Self::Stack => {
                    is_described(algorithm)
                        && matches!(entry.frontier, Frontier::Stack | Frontier::Queue)
                }
            }
    }
}

/// The algorithm that a search's options stand for in homework.
pub(crate) fn algorithm_of(options: &Options) -> Algorithm {
    options.algorithm.unwrap_or(Algorithm::Backtrack)
}

/// All that decides a set but its roster. One assignment gives the same mazes on every platform.
#[derive(Clone, Debug, PartialEq)]
pub struct Assignment {
    /// The heading of each sheet; empty for none.
    pub title: String,
    /// That of the sheets.
    pub language: Language,
    /// The search and its variant. With no algorithm, `backtrack`.
    pub options: Options,
    /// What is asked.
    pub question: Question,
    /// For [`Question::Stack`], after how many pushes. By default, as many as the mazes have inner columns and rows.
    pub pushes: Option<u32>,
    /// The width and height, border included. By default the smallest square, from 10×10, that serves the class.
    pub size: Option<[u32; 2]>,
    /// Picks one of the many sets.
    pub seed: u32,
}

impl Default for Assignment {
    fn default() -> Self {
        Self {
            title: String::new(),
            language: Language::default(),
            options: Options::default(),
            question: Question::default(),
            pushes: None,
            size: None,
            seed: 1,
        }
    }
}

impl Assignment {
    /// The cells that a side may have. A larger maze cannot be read on one page.
    pub const SIDES: RangeInclusive<u32> = 6..=64;

    /// The most characters in a title.
    pub const LONGEST_TITLE: usize = 200;

    pub(crate) fn checked_title(title: &str) -> Result<String, ClassError> {
        let most = Self::LONGEST_TITLE;
        (title.chars().count() <= most)
            .then(|| title.to_owned())
            .ok_or(ClassError::TitleTooLong { most })
    }

    /// The search, once it is known that the question can be asked of it.
    pub(crate) fn checked_search(&self) -> Result<Options, ClassError> {
        let algorithm = algorithm_of(&self.options);
        let options = Options {
            algorithm: Some(algorithm),
            ..self.options
        };
        let room = Grid::new(1, 1)?;
        if Rule::in_use(&room, options.rules, 1).next().is_some() {
            return Err(ClassError::RicherRules);
        }
        if !self
            .size
            .iter()
            .flatten()
            .all(|side| Self::SIDES.contains(side))
        {
            return Err(ClassError::SheetSize);
        }
        if self.question.suits(algorithm) {
            Ok(options)
        } else {
            Err(ClassError::CannotAsk {
                algorithm,
                question: self.question,
            })
        }
    }
}

/// Whether a search is only worth teaching on weights.
pub(crate) fn needs_mud(algorithm: Algorithm) -> bool {
    let entry = algorithm.entry();
    entry.weights == Weights::Honoured && !entry.heuristic && !entry.scans
}

/// The simpler search that this one improves on, or itself if it takes the first path that it finds.
pub(crate) fn naive_search(options: &Options) -> Options {
    let algorithm = algorithm_of(options);
    let simpler = match algorithm.entry() {
        entry
            if entry.promise == Promise::SomePath || options.overestimates() && entry.heuristic =>
        {
            return *options;
        }
        entry if entry.heuristic => Algorithm::Greedy,
        _ if needs_mud(algorithm) => Algorithm::Bfs,
        _ => Algorithm::Dfs,
    };
    Options {
        algorithm: Some(simpler),
        ..*options
    }
}

/// The search that any path is held against.
pub(crate) fn exact_search(rules: Rules) -> Options {
    Options::new(Algorithm::Dijkstra, rules)
}
