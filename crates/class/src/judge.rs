//! Holds an answer against a key. It is read once, and can then be held against any sheet's.

use std::collections::HashSet;

use mazewright_core::{Axes, DiagonalCost, Options, Point, Promise, Rules};
use mazewright_playground::check::{
    AnswerCell, AnswerError, CellList, Checker, Claim, Form, Grade, Marking, Notation, Settled,
    Uncertainty,
};
use mazewright_playground::paths::{PathForm, PathStyle};

use crate::{ClassSet, Doubt, Finding, Question, Sheet, Unreadable};

const UNCLEAR: Finding = Finding::Doubtful(Doubt::Reading(Uncertainty::Fragments));
/// A cost may be rounded to one decimal. One that is nearer than the second needs a look.
const ROUNDED: f64 = 0.051;
const NEAR: f64 = 0.51;
/// What students take √2 for.
const SHORT_ROOTS: [f64; 2] = [1.41, 1.414];

/// An answer, as far as it can be read without its key.
pub(crate) enum Answer {
    Path(Box<Marking>),
    /// All its cells, and then each list among them if there are several.
    Lists(Vec<CellList>),
    Length {
        claim: Claim,
        /// Whether the text has no other number.
        is_alone: bool,
    },
    /// Nothing that depends on a key.
    Settled(Finding),
}

pub(crate) fn place(point: Point) -> AnswerCell {
    [point.x as i32, point.y as i32]
}

fn places(points: &[Point]) -> Vec<AnswerCell> {
    points.iter().copied().map(place).collect()
}

impl Answer {
    pub fn read(text: &str, set: &ClassSet, sheet: &Sheet) -> Self {
        let maze = &sheet.maze;
        let mut checker = Checker::new(&maze.grid, &maze.starts, &maze.goals, set.options.rules)
            .expect("the set's own search has run on this maze")
            .without_sources();
        let read = match set.question {
            Question::Path => Self::read_path(text, &mut checker),
            Question::Length => Self::read_length(text, &mut checker),
            Question::Visits if is_numbered_maze(text, &set.options, sheet) => {
                Ok(Self::Settled(Finding::Right))
            }
            Question::Visits | Question::Stack => checker.lists(text).map(Self::Lists),
        };
        read.unwrap_or_else(|error| Self::Settled(Finding::Unreadable(Unreadable::NoAnswer(error))))
    }

    fn read_path(text: &str, checker: &mut Checker) -> Result<Self, AnswerError> {
        let marking = checker.check(text, Settled::default())?;
        let is_swapped = marking
            .reading
            .notation
            .is_some_and(|it| it.axes == Axes::XY);
        if is_swapped && matches!(marking.outcome, Grade::Wrong(_)) {
            // If it is wrong either way, its fault is told as the sheet has the axes.
            let as_asked = Settled {
                axes: Some(Axes::RowCol),
                from_one: None,
            };
            let again = checker.check(text, as_asked)?;
            if matches!(again.outcome, Grade::Wrong(_)) {
                return Ok(Self::Path(again.into()));
            }
        }
        Ok(Self::Path(marking.into()))
    }

    fn read_length(text: &str, checker: &mut Checker) -> Result<Self, AnswerError> {
        let marking = checker.check(text, Settled::default())?;
        if let Some(claim) = marking.claim {
            let numbers = text.split(|sign: char| !sign.is_numeric() && sign != '.');
            let is_alone = numbers.filter(|it| it.contains(char::is_numeric)).count() <= 1;
            return Ok(Self::Length { claim, is_alone });
        }
        // The checker passes over a length that stands beside a path.
        let lines = (1..).zip(text.lines());
        let rest: Vec<_> = lines
            .filter(|(number, _)| marking.skipped_lines.binary_search(number).is_ok())
            .map(|it| it.1)
            .collect();
        let beside = checker.check(&rest.join("\n"), Settled::default());
        Ok(match beside.ok().and_then(|marking| marking.claim) {
            Some(claim) => Self::Length {
                claim,
                is_alone: false,
            },
            None => Self::Settled(Finding::Doubtful(Doubt::NotAsked)),
        })
    }

    /// Whether it holds for the sheet that it was read against, and no other.
    pub fn is_of_one_maze(&self) -> bool {
        match self {
            Self::Path(marking) => matches!(marking.form, Form::Drawing | Form::Claim),
            Self::Lists(_) | Self::Length { .. } => false,
            Self::Settled(_) => true,
        }
    }

    /// Against the sheet that it was read against.
    pub fn judge(&self, set: &ClassSet, sheet: &Sheet) -> Finding {
        match self {
            Self::Path(marking) => judge_path(marking, set, sheet),
            Self::Lists(lists) => judge_lists(lists, set.question, sheet),
            &Self::Length { claim, is_alone } => {
                judge_length(claim, is_alone, set.options.rules, sheet)
            }
            Self::Settled(finding) => finding.clone(),
        }
    }

    /// Whether it is the key of some other sheet.
    pub fn fits(&self, set: &ClassSet, sheet: &Sheet) -> bool {
        match self {
            Self::Path(marking) if marking.cells.len().abs_diff(sheet.key.path.len()) > 2 => false,
            Self::Path(marking) => {
                // An end that was left out is not added after a wall of the reader's own maze.
                let ends = sheet.ends().map(place);
                let inner =
                    |cells: Vec<AnswerCell>| cells.into_iter().filter(|cell| !ends.contains(cell));
                let key = || inner(places(&sheet.key.path));
                // On the wrong maze, a path may be legal with its axes swapped.
                let swapped = inner(start_first(marking)).map(|[x, y]| [y, x]);
                let may_be_swapped = marking.outcome
                    == Grade::Unsure {
                        doubt: Uncertainty::SwappedAxes,
                    };
                inner(start_first(marking)).eq(key()) || may_be_swapped && swapped.eq(key())
            }
            _ => self.judge(set, sheet) == Finding::Right,
        }
    }

    /// The cells to show on the board.
    pub fn cells(&self, set: &ClassSet, sheet: &Sheet) -> Vec<AnswerCell> {
        match self {
            Self::Path(marking) => start_first(marking),
            Self::Lists(lists) => closest_reading(&lists[0], set.question, sheet).0,
            Self::Length { .. } | Self::Settled(_) => Vec::new(),
        }
    }
}

/// Whether a text is the maze with the key's visits numbered in it.
fn is_numbered_maze(text: &str, options: &Options, sheet: &Sheet) -> bool {
    let matrix = PathStyle::new(PathForm::Numbers, options).write(sheet.grid(), &sheet.key.visits);
    matrix.is_ok_and(|matrix| matrix.split_whitespace().eq(text.split_whitespace()))
}

fn start_first(marking: &Marking) -> Vec<AnswerCell> {
    let mut cells = marking.cells.clone();
    if marking.from_goal {
        cells.reverse();
    }
    cells
}

fn shared_length(given: &[AnswerCell], expected: &[AnswerCell]) -> usize {
    given
        .iter()
        .zip(expected)
        .take_while(|(own, other)| own == other)
        .count()
}

fn compare(given: &[AnswerCell], expected: &[AnswerCell]) -> Finding {
    let at = shared_length(given, expected);
    match (given.get(at).copied(), expected.get(at).copied()) {
        (None, None) => Finding::Right,
        (given, expected) => Finding::Differs {
            place: at + 1,
            given,
            expected,
        },
    }
}

fn judge_path(marking: &Marking, set: &ClassSet, sheet: &Sheet) -> Finding {
    // Of several paths the checker puts the cheapest foremost, which only some searches are after.
    let wants_the_first = set.algorithm().entry().promise == Promise::SomePath;
    match (marking.outcome, marking.claim) {
        (Grade::Wrong(_), Some(Claim::NoPath)) => Finding::DeniesPath,
        (_, Some(_)) => Finding::Doubtful(Doubt::NotAsked),
        (Grade::Unsure { doubt }, _) => Finding::Doubtful(Doubt::Reading(doubt)),
        _ if wants_the_first && marking.paths.len() > 1 => UNCLEAR,
        (Grade::Wrong(mistake), _) => Finding::Illegal {
            fault: mistake.fault,
            cell: marking.cells[mistake.step],
        },
        _ => match compare(&start_first(marking), &places(&sheet.key.path)) {
            Finding::Right => Finding::Right,
            // A drawing does not show the order of cells where a path touches itself.
            _ if marking.form == Form::Drawing && covers_the_key(marking, sheet) => Finding::Right,
            _ if !marking.rivals.is_empty() => UNCLEAR,
            differs => differs,
        },
    }
}

fn covers_the_key(marking: &Marking, sheet: &Sheet) -> bool {
    let key = places(&sheet.key.path);
    marking.cells.len() == key.len() && key.iter().all(|cell| marking.cells.contains(cell))
}

/// Whether a number is the key's cost, as it comes out with a shorter √2 or rounded.
fn is_cost_of_key(given: f64, rules: Rules, sheet: &Sheet) -> bool {
    let diagonals =
        (sheet.key.path.windows(2)).filter(|two| two[0].x != two[1].x && two[0].y != two[1].y);
    let weight: f64 = diagonals.map(|two| sheet.grid().cost(two[1])).sum();
    let roots = SHORT_ROOTS
        .iter()
        .filter(|_| rules.diagonal_cost == DiagonalCost::SQRT_2);
    let errors = roots.map(|root| weight * (root - std::f64::consts::SQRT_2));
    (errors.chain([0.0])).any(|error| (given - sheet.key.length - error).abs() < ROUNDED)
}

fn judge_length(claim: Claim, is_alone: bool, rules: Rules, sheet: &Sheet) -> Finding {
    let (expected, is_cost) = (sheet.key.length, sheet.grid().is_weighted());
    let (given, may_count_cells) = match claim {
        Claim::NoPath => return Finding::DeniesPath,
        Claim::Turns(_) => return Finding::Doubtful(Doubt::NotAsked),
        Claim::Moves(value) | Claim::Cost(value) => (value, false),
        // The checker calls a bare number whatever makes it true of the shortest path.
        Claim::Cells(value)
        | Claim::Length(value)
        | Claim::Number(value)
        | Claim::Paths(value)
        | Claim::ShortestPaths(value) => (value, true),
    };
    let is = |value: f64| (given - value).abs() < if is_cost { NEAR } else { f64::EPSILON };
    let moves = (sheet.key.path.len() - 1) as f64;
    match () {
        () if is_cost && is_cost_of_key(given, rules, sheet) => Finding::Right,
        () if is(expected) && is_cost => Finding::Doubtful(Doubt::NearCost),
        () if is(expected) => Finding::Right,
        // With mud, that may be the start's own weight.
        () if may_count_cells && is(expected + 1.0) => Finding::Doubtful(Doubt::CountsCells),
        () if !is_alone => UNCLEAR,
        () if is(moves) || matches!(claim, Claim::Cost(_)) && given.fract() != 0.0 && !is_cost => {
            Finding::Doubtful(Doubt::NotAsked)
        }
        () => Finding::OtherLength { given, expected },
    }
}

/// A list's cells in the notation and the order that go along with the key the longest, and
/// whether its axes had to be swapped for that.
fn closest_reading(list: &CellList, question: Question, sheet: &Sheet) -> (Vec<AnswerCell>, bool) {
    let (key, [start, _]) = (places(sheet.key.cells(question)), sheet.ends().map(place));
    let mut readings = Vec::new();
    for notation in Notation::ALL {
        let mut cells: Vec<_> = list.pairs.iter().map(|&pair| notation.read(pair)).collect();
        let is_swapped = notation.axes != list.axes.unwrap_or(Axes::RowCol);
        if question == Question::Stack {
            readings.push((cells.iter().rev().copied().collect(), is_swapped));
        } else {
            // A cell may be listed again whenever the search comes back to it, and the start left out.
            let mut seen = HashSet::new();
            cells.insert(0, start);
            cells.retain(|&cell| seen.insert(cell));
        }
        readings.push((cells, is_swapped));
    }
    // Swapped axes are believed only if they make it right.
    let merit = |(cells, is_swapped): &(Vec<_>, bool)| {
        let shared = shared_length(cells, &key);
        let is_whole = shared == cells.len()
            && shared + usize::from(question == Question::Visits) >= key.len();
        (is_whole, !is_swapped, shared)
    };
    readings
        .into_iter()
        .rev()
        .max_by_key(merit)
        .unwrap_or_default()
}

fn judge_list(list: &CellList, question: Question, sheet: &Sheet) -> Finding {
    let (key, [_, goal]) = (places(sheet.key.cells(question)), sheet.ends().map(place));
    let (cells, is_swapped) = closest_reading(list, question, sheet);
    let shared = shared_length(&cells, &key);
    let lacks_only_the_goal = shared == cells.len() && key[shared..] == [goal];
    let ends_elsewhere = shared == key.len()
        || shared >= sheet.leeway.visits_to_sight
            && cells[shared..].iter().all(|&cell| cell == goal);
    let finding = match compare(&cells, &key) {
        Finding::Differs { .. } if question == Question::Visits && lacks_only_the_goal => {
            Finding::Right
        }
        Finding::Differs { .. } if question == Question::Visits && ends_elsewhere => {
            Finding::Doubtful(Doubt::EndsElsewhere)
        }
        Finding::Differs {
            given: Some(given),
            expected: Some(expected),
            ..
        } if question == Question::Visits && sheet.leeway.may_swap([given, expected]) => {
            Finding::Doubtful(Doubt::Rounding)
        }
        finding => finding,
    };
    match finding {
        Finding::Right if is_swapped => Finding::Doubtful(Doubt::Reading(Uncertainty::SwappedAxes)),
        finding => finding,
    }
}

/// Beside the list that is asked for, an answer may give the ends and the path. Any other list
/// may be a second guess.
fn judge_lists(lists: &[CellList], question: Question, sheet: &Sheet) -> Finding {
    let judge = |list| judge_list(list, question, sheet);
    let is_aside = |list: &&CellList| {
        let is_end = |pair| {
            Notation::ALL
                .iter()
                .any(|it| sheet.ends().map(place).contains(&it.read(pair)))
        };
        list.pairs.iter().copied().all(is_end)
            || judge_list(list, Question::Path, sheet) == Finding::Right
    };
    if judge(&lists[0]) == Finding::Right {
        return Finding::Right;
    }
    let mut parts = lists[1..].iter().filter(|list| !is_aside(list));
    let only = if lists.len() == 1 {
        lists.first()
    } else {
        parts.next().filter(|_| parts.next().is_none())
    };
    match only.map(|list| (judge(list), list.is_certain)) {
        Some((finding @ (Finding::Right | Finding::Doubtful(_)), _) | (finding, true)) => finding,
        _ => UNCLEAR,
    }
}
