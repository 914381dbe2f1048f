//! A student's own programs, which share nothing with the solver, and a class of such students.

use std::collections::{HashSet, VecDeque};

use mazewright_class::{Assignment, ClassSet, Finding, Handed, Question, Sheet, Student};
use mazewright_core::{Algorithm, Options, Point, Rules};

/// Row, then column.
pub type Cell = (u32, u32);

pub fn cell(point: Point) -> Cell {
    (point.y, point.x)
}

pub fn ends(sheet: &Sheet) -> [Cell; 2] {
    [sheet.maze.starts[0], sheet.maze.goals[0]].map(cell)
}

pub fn weight(sheet: &Sheet, (row, column): Cell) -> u32 {
    sheet.maze.grid.weight(Point::new(column, row)).into()
}

/// Up, right, down, left.
pub fn neighbours(sheet: &Sheet, (row, column): Cell) -> Vec<Cell> {
    let around = [
        (row - 1, column),
        (row, column + 1),
        (row + 1, column),
        (row, column - 1),
    ];
    around
        .into_iter()
        .filter(|&next| weight(sheet, next) > 0)
        .collect()
}

#[derive(Default)]
pub struct Notes {
    pub path: Vec<Cell>,
    /// With each cell again whenever it is entered again.
    pub entered: Vec<Cell>,
    /// After each push.
    pub stacks: Vec<Vec<Cell>>,
    pub retreats: u32,
}

pub fn backtrack(sheet: &Sheet) -> Notes {
    fn enter(sheet: &Sheet, here: Cell, notes: &mut Notes) -> bool {
        notes.path.push(here);
        notes.entered.push(here);
        notes.stacks.push(notes.path.clone());
        let mut around = neighbours(sheet, here).into_iter();
        if here == ends(sheet)[1]
            || around.any(|next| !notes.path.contains(&next) && enter(sheet, next, notes))
        {
            return true;
        }
        notes.path.pop();
        notes.retreats += 1;
        false
    }
    let mut notes = Notes::default();
    assert!(enter(sheet, ends(sheet)[0], &mut notes));
    notes
}

pub fn breadth_first(sheet: &Sheet) -> Notes {
    let [start, goal] = ends(sheet);
    let (mut queue, mut seen) = (VecDeque::from([vec![start]]), HashSet::from([start]));
    let mut notes = Notes {
        stacks: vec![vec![start]],
        ..Notes::default()
    };
    while notes.entered.last() != Some(&goal) {
        notes.path = queue.pop_front().unwrap();
        let here = notes.path[notes.path.len() - 1];
        notes.entered.push(here);
        for next in neighbours(sheet, here)
            .into_iter()
            .filter(|&next| seen.insert(next))
        {
            queue.push_back([&notes.path[..], &[next]].concat());
            notes
                .stacks
                .push(queue.iter().map(|path| path[path.len() - 1]).collect());
        }
    }
    notes
}

pub fn written(cells: &[Cell]) -> String {
    let each = cells
        .iter()
        .map(|(row, column)| format!("({row}, {column})"));
    each.collect::<Vec<_>>().join(" -> ")
}

pub fn students(count: usize) -> Vec<Student> {
    let student = |number| Student {
        name: format!("Student {number}"),
        id: String::new(),
    };
    (0..count).map(student).collect()
}

pub fn assignment(algorithm: Algorithm, question: Question) -> Assignment {
    Assignment {
        options: Options::new(algorithm, Rules::FOUR),
        question,
        ..Assignment::default()
    }
}

pub fn set_of(count: usize, algorithm: Algorithm, question: Question) -> ClassSet {
    ClassSet::make(&assignment(algorithm, question), students(count)).unwrap()
}

/// The finding on one student's answer, and whose maze it fits.
pub fn hand_in(set: &ClassSet, place: usize, answer: &str) -> (Finding, Option<usize>) {
    let file = format!("{}.txt", set.sheets[place].student.name);
    let mark = set
        .mark(&[Handed::file(&file, answer.as_bytes())])
        .students
        .remove(place);
    (mark.finding, mark.fits)
}
