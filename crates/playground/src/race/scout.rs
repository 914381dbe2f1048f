//! Looks for a moment in a search without moving the cursor.

use mazewright_core::{Cell, Error, Event, Frontier, Grid, Mark, Run, Status};

/// What a scout looks for.
#[derive(Clone, Copy)]
pub(super) enum Quarry {
    /// The first step of a retreat.
    Backtrack,
    /// A path that beats those before it.
    BetterPath,
    /// The first step that touches a cell.
    Cell(Cell),
    /// The first step in which the runs do not all visit the same cells.
    Difference,
}

pub(super) enum Report {
    Searching,
    FoundAt(u64),
    Missed,
}

pub(super) struct Scout {
    quarry: Quarry,
    /// All at the same step. Only a difference needs more than one.
    runs: Vec<Run>,
    /// Steps up to this one do not count.
    after: u64,
    last_step: u64,
    was_retreating: bool,
    events: Vec<Event>,
}

impl Scout {
    pub fn new(quarry: Quarry, runs: Vec<Run>, after: u64, last_step: u64) -> Self {
        Self {
            quarry,
            runs,
            after,
            last_step,
            was_retreating: false,
            events: Vec::new(),
        }
    }

    /// Looks at up to `fuel` more steps.
    pub fn work(&mut self, grid: &Grid, fuel: u64) -> Result<Report, Error> {
        for _ in 0..fuel {
            let Some(run) = self.runs.first_mut() else {
                return Ok(Report::Missed);
            };
            let step = run.stats().steps + 1;
            if run.is_finished() || step > self.last_step {
                return Ok(Report::Missed);
            }
            if step < self.after {
                run.advance(grid, (self.after - step).min(8))?;
            } else if self.next_step_matches(grid)? && step > self.after {
                return Ok(Report::FoundAt(step));
            }
        }
        Ok(Report::Searching)
    }

    fn next_step_matches(&mut self, grid: &Grid) -> Result<bool, Error> {
        let Some((run, others)) = self.runs.split_first_mut() else {
            return Ok(false);
        };
        self.events.clear();
        run.trace(grid, 1, &mut self.events)?;
        let mut events = self.events.iter();
        Ok(match self.quarry {
            Quarry::Backtrack => {
                let retreats = events.any(|event| {
                    matches!(
                        event,
                        Event::Mark {
                            mark: Mark::Abandoned | Mark::Unmarked,
                            ..
                        }
                    )
                });
                !std::mem::replace(&mut self.was_retreating, retreats) && retreats
            }
            Quarry::BetterPath => {
                // A search that reports no paths on its way has its one path at the end.
                let reports_paths = run.algorithm().entry().frontier == Frontier::Stack;
                events.any(|event| matches!(event, Event::Solution { better: true }))
                    || run.is_finished()
                        && !reports_paths
                        && run.route(grid)?.status == Status::Found
            }
            Quarry::Cell(cell) => events.any(|&event| touches(grid, event, cell)),
            Quarry::Difference => {
                let own = self.events.len();
                let mut differs = false;
                for other in others {
                    self.events.truncate(own);
                    other.trace(grid, 1, &mut self.events)?;
                    let (own, theirs) = self.events.split_at(own);
                    differs |=
                        other.is_finished() != run.is_finished() || !visits(own).eq(visits(theirs));
                }
                differs
            }
        })
    }
}

fn visits(events: &[Event]) -> impl Iterator<Item = Cell> {
    events.iter().filter_map(|event| match event {
        Event::Expand { cell, .. } => Some(*cell),
        _ => None,
    })
}

fn touches(grid: &Grid, event: Event, target: Cell) -> bool {
    match event {
        Event::Push { cell, .. }
        | Event::Expand { cell, .. }
        | Event::Label { cell, .. }
        | Event::Number { cell, .. }
        | Event::Mark { cell, .. } => cell == target,
        Event::Scan {
            from,
            direction,
            length,
        } => {
            let (from, target) = (grid.point(from), grid.point(target));
            let distance = from.spans(target).0;
            (1..=length).contains(&distance) && from.moved(direction, distance) == target
        }
        _ => false,
    }
}
