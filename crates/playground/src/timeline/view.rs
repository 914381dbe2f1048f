//! The state of a search at one moment, rebuilt from its events.

use std::num::NonZeroU32;
use std::rc::Rc;

use mazewright_core::{
    Cell, Direction, Event, Frontier, Grid, Layers, Line, Mark, Promise, Rank, Run, Side, Ties,
    cost,
};

use super::frontier::Waiting;
use super::notes::{Note, Notes, State, Value};

/// A line of pseudocode that ran.
#[derive(Clone, Copy)]
pub(crate) struct RanLine {
    pub line: Line,
    pub cell: Cell,
    pub toward: Option<Direction>,
}

/// What a view must know of a search to show it.
#[derive(Clone, Copy)]
pub(crate) struct Style {
    pub frontier: Frontier,
    /// Among equal ranks. Under `least-h` the estimate is part of the rank.
    pub is_oldest_first: bool,
    /// Whether its stack is the path so far.
    pub walks: bool,
    pub is_any_angle: bool,
}

impl Style {
    pub fn of(run: &Run) -> Self {
        let entry = run.steps_as().entry();
        Self {
            frontier: entry.frontier,
            is_oldest_first: entry.ties && run.options().ties != Ties::Newest,
            walks: entry.walks,
            is_any_angle: entry.promise == Promise::AnyAngle,
        }
    }
}

/// All that can be seen of a search at one moment. A clone shares most of its memory.
#[derive(Clone)]
pub struct View {
    pub(crate) style: Style,
    pub(crate) notes: Notes,
    /// By [`Side`].
    pub(crate) waiting: [Waiting; 2],
    /// The side that last expanded a cell.
    pub(crate) side: Side,
    /// The steps begun.
    pub(crate) step: u64,
    /// The lines of the last step that have run.
    pub(crate) lines: Vec<RanLine>,
    /// The best path that a search has reported on its way.
    pub(crate) best: Rc<[Cell]>,
    pub(crate) solutions: u64,
    /// States expanded at least once.
    pub(crate) visited: u32,
    /// As [`Stats::pushed`](mazewright_core::Stats::pushed).
    pub(crate) pushed: u64,
}

impl View {
    pub(super) fn new(grid: &Grid, style: Style, layers: Option<Layers>) -> Self {
        Self {
            style,
            notes: Notes::new(grid, layers),
            waiting: [(); 2].map(|()| Waiting::new(style)),
            side: Side::Forward,
            step: 0,
            lines: Vec::new(),
            best: Rc::default(),
            solutions: 0,
            visited: 0,
            pushed: 0,
        }
    }

    pub(super) fn begin_step(&mut self) {
        self.step += 1;
        self.lines.clear();
    }

    pub(super) fn apply(&mut self, grid: &Grid, events: &[Event]) {
        let now = u32::try_from(self.step).unwrap_or(u32::MAX);
        for &event in events {
            match event {
                Event::Line { line, cell, toward } => {
                    self.lines.push(RanLine { line, cell, toward });
                }
                Event::Push { cell, side, rank } => self.join(grid, cell, side, rank),
                Event::Requeue { cell, side, rank } => {
                    self.leave(grid, cell, side, now);
                    self.join(grid, cell, side, rank);
                }
                Event::Pop { cell, side } | Event::Remove { cell, side } => {
                    self.leave(grid, cell, side, now);
                }
                Event::Expand { cell, side } => {
                    self.side = side;
                    let at = self.notes.address(grid, cell);
                    let is_first = self.notes.visit(at).is_none();
                    let note = self.notes.get_mut(at, side);
                    if !note.is_waiting {
                        note.slot_or_step = now;
                    }
                    note.state = State::Visited;
                    if is_first {
                        self.visited += 1;
                        note.visit = NonZeroU32::new(self.visited);
                        self.notes.count_visit(at);
                    }
                }
                Event::Label {
                    cell,
                    side,
                    cost,
                    estimate,
                    parent,
                } => {
                    let shown = |cost| cost::to_f64(cost) as f32;
                    let value = Value::Cost(shown(cost));
                    self.note(grid, cell, side)
                        .set_label(Some(value), estimate.map(shown), parent);
                }
                Event::Number {
                    cell,
                    side,
                    number,
                    parent,
                } => {
                    self.note(grid, cell, side).set_label(
                        Some(Value::Number(number)),
                        None,
                        parent,
                    );
                }
                Event::Tried { cell, direction } => {
                    self.note(grid, cell, Side::Forward).tried = Some(direction);
                }
                Event::Mark { cell, mark } => {
                    let note = self.note(grid, cell, Side::Forward);
                    note.state = if mark == Mark::Filled {
                        State::Filled
                    } else {
                        State::Abandoned
                    };
                    if mark == Mark::Unmarked {
                        note.set_label(None, None, None);
                    }
                }
                Event::Scan {
                    mut from,
                    direction,
                    length,
                }
                | Event::Glance {
                    mut from,
                    direction,
                    length,
                } => {
                    for _ in 0..length {
                        from = grid.neighbour(from, direction);
                        if !grid.is_open(grid.point(from)) {
                            continue;
                        }
                        let note = self.note(grid, from, Side::Forward);
                        if note.state == State::Untouched {
                            note.state = State::Scanned;
                        }
                    }
                }
                Event::Solution { better } => {
                    self.solutions += 1;
                    if better {
                        self.best = self.waiting[0].stack().collect();
                    }
                }
                Event::Sight { .. } | Event::Terrain { .. } => {}
            }
        }
    }

    #[inline]
    fn note(&mut self, grid: &Grid, cell: Cell, side: Side) -> &mut Note {
        self.notes.get_mut(self.notes.address(grid, cell), side)
    }

    #[inline]
    fn join(&mut self, grid: &Grid, cell: Cell, side: Side, rank: Rank) {
        self.pushed += 1;
        let slot = self.waiting[side as usize].push(cell, rank);
        let note = self.note(grid, cell, side);
        (note.is_waiting, note.slot_or_step, note.tried) = (true, slot, None);
    }

    #[inline]
    fn leave(&mut self, grid: &Grid, cell: Cell, side: Side, now: u32) {
        let note = self.note(grid, cell, side);
        let slot = note.slot_or_step;
        // A cell's later entries are dropped unvisited, so they leave its age as it is.
        if note.is_waiting {
            (note.is_waiting, note.slot_or_step, note.tried) = (false, now, None);
        }
        self.waiting[side as usize].remove(cell, slot);
    }

    /// The cells expanded at least once, in any layer.
    pub(crate) fn cells_visited(&self) -> u32 {
        (self.notes.stacked()).map_or(self.visited, |stacked| stacked.cells_visited)
    }

    /// The bytes that this view holds beyond those that it shares with `other`.
    pub(super) fn bytes(&self, other: Option<&Self>) -> usize {
        size_of::<Self>()
            + self.notes.bytes(other.map(|other| &other.notes))
            + self.waiting.iter().map(Waiting::bytes).sum::<usize>()
            + size_of_val(&*self.best)
            + size_of_val(&self.lines[..])
    }
}
