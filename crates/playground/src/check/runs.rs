//! Gathers written cells into runs, each of which may be a path.
//!
//! The words between cells decide where a run ends. Whether the path is legal never does, so a bad
//! cell cannot be dropped to leave a good path.

use mazewright_core::{Feature, Rule};

use super::cells::WrittenCell;
use super::task::Question;
use super::{AnswerCell, Notation, Task};

pub(super) struct CellRun {
    pub cells: Vec<WrittenCell>,
    /// Whether it is written a move at a time, and some move does not begin where the last ended.
    pub is_broken: bool,
}

impl Question<'_> {
    /// Whether a pair is the start or a goal, in some notation.
    pub(super) fn names_an_end(&self, pair: [i32; 2]) -> bool {
        let mut places = Notation::ALL.iter().map(|notation| notation.read(pair));
        places.any(|cell| self.is_start(cell) || self.is_goal(cell))
    }

    /// Whether a pair is a key, or one of several goals to visit, in some notation.
    fn names_an_errand(&self, pair: [i32; 2]) -> bool {
        let mut places = Notation::ALL.iter().map(|notation| notation.read(pair));
        self.has_errands()
            && places.any(|cell| {
                self.is_goal(cell) || matches!(self.feature(cell), Some(Feature::Key { .. }))
            })
    }

    /// Whether one cell is a start and the other a goal.
    fn are_ends(&self, a: AnswerCell, b: AnswerCell) -> bool {
        (self.is_start(a) && self.is_goal(b)) || (self.is_goal(a) && self.is_start(b))
    }

    /// The same, in some notation.
    fn are_both_ends(&self, first: WrittenCell, last: WrittenCell) -> bool {
        (Notation::ALL.iter()).any(|it| self.are_ends(it.read(first.pair), it.read(last.pair)))
    }

    pub(super) fn has_size(&self, [first, second]: [i32; 2]) -> bool {
        let (width, height) = (self.grid.width() as i32, self.grid.height() as i32);
        [0, 2].iter().any(|border| {
            [[width, height], [height, width]].contains(&[first + border, second + border])
        })
    }
}

/// Whether the last of some cells is worded as part of the same list as the one before.
fn is_worded_alike(cells: &[WrittenCell]) -> bool {
    let [earlier @ .., last, next] = cells else {
        return false;
    };
    let ends_caption = last.is_captioned && last.lines[1] != next.lines[0];
    last.is_bare == next.is_bare
        && (!next.is_bare || last.third.is_some() == next.third.is_some())
        && last.naming == next.naming
        && next.after_odd_number.is_none()
        && if next.lead.is_empty() {
            !ends_caption
        } else {
            // `from … to …` on each line repeats every second cell.
            last.lead == next.lead
                || (!last.lead.is_empty()
                    && earlier
                        .last()
                        .is_some_and(|before| before.lead == next.lead))
        }
}

/// Splits a list where it leaps back to its first cell, or on from its last.
fn each_path<'c>(task: Task, cells: &'c [WrittenCell]) -> impl Iterator<Item = &'c [WrittenCell]> {
    let (first, last) = (cells[0].pair, cells[cells.len() - 1].pair);
    let notation = (Notation::ALL.iter())
        .filter(|_| !task.is_plain())
        .find(|notation| task.are_ends(notation.read(first), notation.read(last)));
    // A goal and a start meet between two paths, which need not have the ends of the whole list.
    // Only a tour may go on from the one to the other.
    let joins_two_paths = move |a: &WrittenCell, b: &WrittenCell| {
        let is_new_line = a.lines[1] != b.lines[0];
        notation.is_some_and(|notation| {
            let [first, from, to] = [first, a.pair, b.pair].map(|pair| notation.read(pair));
            task.are_ends(from, to)
                && task.is_start(to) == task.is_start(first)
                && ((is_new_line && !task.uses(Rule::VisitAll))
                    || !task.are_neighbours(a.pair, b.pair))
        })
    };
    cells.chunk_by(move |a, b| {
        let restarts = b.pair == first || (a.pair == last && a.lines[1] != b.lines[0]);
        // The ends may be neighbours, and yet no path goes on from its last cell to its first.
        // One with errands may, but hardly just where a line ends.
        let may_go_on =
            (a.pair, b.pair) != (last, first) || (task.has_errands() && a.lines == b.lines);
        let is_step = may_go_on && task.are_neighbours(a.pair, b.pair);
        !joins_two_paths(a, b) && (!restarts || a.pair == b.pair || is_step)
    })
}

/// Reads `a -> b`, `b -> c` as `a, b, c`, whichever of the two moves is written first.
fn unchain(task: Task, mut cells: Vec<WrittenCell>) -> CellRun {
    // A short loop can look like a chain, but a chain does not step from each cell to the next.
    let is_walk = !task.is_plain()
        && (cells.windows(2)).all(|two| task.are_neighbours(two[0].pair, two[1].pair));
    let (moves, odd) = cells.as_chunks::<2>();
    let joints = moves.len().saturating_sub(1);
    let linked = |moves: &[[WrittenCell; 2]], end: usize| {
        moves
            .windows(2)
            .filter(|two| two[0][end].pair == two[1][1 - end].pair)
            .count()
    };
    let (forwards, backwards) = (linked(moves, 1), linked(moves, 0));
    let links = forwards.max(backwards);
    let is_chain = !is_walk && odd.is_empty() && links > 0 && 2 * links >= joints;
    let is_broken = is_chain && links < joints;
    if task.counts_turns()
        && (is_broken || !is_chain)
        && let Some(cells) = without_turns_on_the_spot(&cells)
    {
        return unchain(task, cells);
    }
    if is_chain {
        if backwards > forwards {
            for ends in cells.as_chunks_mut::<2>().0 {
                ends.reverse();
            }
        }
        cells.dedup_by_key(|cell| cell.pair);
    }
    // A path that is printed leg by leg names each key or goal twice.
    cells.dedup_by(|again, cell| again.pair == cell.pair && task.names_an_errand(cell.pair));
    CellRun { cells, is_broken }
}

/// A search that turns in a step of its own lists the cell again. This keeps the last of each such
/// stay, if there are some and the path goes straight on from none.
fn without_turns_on_the_spot(cells: &[WrittenCell]) -> Option<Vec<WrittenCell>> {
    let stays: Vec<_> = cells.chunk_by(|a, b| a.pair == b.pair).collect();
    let is_needless = |three: &[&[WrittenCell]]| {
        let [before, here, after] = [0, 1, 2].map(|at| three[at][0].pair);
        three[1].len() > 1 && (0..2).all(|axis| before[axis] + after[axis] == 2 * here[axis])
    };
    (stays.len() < cells.len() && !stays.windows(3).any(is_needless))
        .then(|| stays.iter().map(|stay| stay[stay.len() - 1]).collect())
}

/// Whether a list goes on in a part that is worded otherwise: "Start at …", "Go to …".
fn leads_on(task: Task, open: &[WrittenCell], part: &[WrittenCell]) -> bool {
    let (first, last, next) = (open[0], open[open.len() - 1], part[0]);
    let starts_again = open.len() > 1 && part.len() > 1 && next.pair == first.pair;
    (last.pair == next.pair || task.are_neighbours(last.pair, next.pair))
        && next.after_odd_number.is_none()
        && next.is_bare == last.is_bare
        && !starts_again
        && (!task.are_both_ends(first, last) || (task.has_errands() && last.pair == next.pair))
}

/// Cuts the cells wherever the words between them change.
pub(super) fn worded_alike(cells: &[WrittenCell]) -> Vec<&[WrittenCell]> {
    let (mut parts, mut from) = (Vec::new(), 0);
    for end in 1..=cells.len() {
        if end == cells.len() || !is_worded_alike(&cells[..=end]) {
            parts.push(&cells[from..end]);
            from = end;
        }
    }
    parts
}

pub(super) fn gather(task: Task, mut cells: &[WrittenCell]) -> Vec<CellRun> {
    if let [size, next, ..] = cells
        && size.is_bare
        && task.has_size(size.pair)
        && !task.are_neighbours(size.pair, next.pair)
        && task.names_an_end(next.pair)
    {
        cells = &cells[1..];
    }
    let parts = worded_alike(cells);
    let mut lists: Vec<Vec<WrittenCell>> = Vec::new();
    for (at, part) in parts.iter().enumerate() {
        let begins_a_path = parts[at..]
            .iter()
            .take(3)
            .any(|last| task.are_both_ends(part[0], last[last.len() - 1]));
        match lists
            .last_mut()
            .filter(|open| !begins_a_path && leads_on(task, open, part))
        {
            Some(open) => {
                open.pop_if(|last| last.pair == part[0].pair);
                open.extend(*part);
            }
            None => lists.push(part.to_vec()),
        }
    }
    let paths = lists.iter().flat_map(|list| each_path(task, list));
    paths.map(|path| unchain(task, path.to_vec())).collect()
}
