//! Looks for a moment in a search without moving the cursor.

use mazewright_core::{Error, Event, Grid, Mark, Point};

use super::Parting;
use crate::Source;

/// What a scout looks for.
#[derive(Clone, Copy)]
pub(super) enum Quarry {
    /// The first step of a retreat.
    Backtrack,
    /// A path that beats those before it.
    BetterPath,
    /// The first step that touches a cell, in any layer.
    Cell(Point),
}

plain_data! {
    /// Why a jump had nowhere to go.
    #[derive(Copy, Eq)]
    pub enum JumpMiss {
        /// The search ends without it.
        Never,
        /// The search ran out of steps first.
        OutOfSteps,
        /// A search that it needs cannot run, waits for its index, or is too large to replay.
        NoReplay,
    }
}

pub(super) enum Report {
    Searching,
    FoundAt(u64),
    Parted(Parting),
    Missed(JumpMiss),
}

pub(super) struct Scout {
    quarry: Quarry,
    source: Source,
    /// Steps up to this one do not count.
    after: u64,
    last_step: u64,
    was_retreating: bool,
    events: Vec<Event>,
}

impl Scout {
    pub fn new(quarry: Quarry, source: Source, after: u64, last_step: u64) -> Self {
        Self {
            quarry,
            source,
            after,
            last_step,
            was_retreating: false,
            events: Vec::new(),
        }
    }

    /// Looks at up to `fuel` more steps.
    pub fn work(&mut self, grid: &Grid, fuel: u64) -> Result<Report, Error> {
        for _ in 0..fuel {
            let step = self.source.steps() + 1;
            if self.source.is_finished() {
                return Ok(Report::Missed(JumpMiss::Never));
            }
            if step > self.last_step {
                return Ok(Report::Missed(JumpMiss::OutOfSteps));
            }
            if step < self.after {
                self.source.skip(grid, (self.after - step).min(8))?;
            } else if self.next_step_matches(grid)? && step > self.after {
                return Ok(Report::FoundAt(step));
            }
        }
        Ok(Report::Searching)
    }

    fn next_step_matches(&mut self, grid: &Grid) -> Result<bool, Error> {
        self.source.step(grid, &mut self.events)?;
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
                events.any(|event| matches!(event, Event::Solution { better: true }))
                    || self.source.ends_with_new_path(grid)?
            }
            Quarry::Cell(cell) => events.any(|&event| touches(grid, &self.source, event, cell)),
        })
    }
}

fn touches(grid: &Grid, source: &Source, event: Event, target: Point) -> bool {
    match event {
        Event::Push { cell, .. }
        | Event::Expand { cell, .. }
        | Event::Label { cell, .. }
        | Event::Number { cell, .. }
        | Event::Mark { cell, .. } => source.point(grid, cell) == target,
        Event::Scan {
            from,
            direction,
            length,
        }
        | Event::Glance {
            from,
            direction,
            length,
        } => {
            let from = grid.point(from);
            let distance = from.spans(target).0;
            (1..=length).contains(&distance) && from.moved(direction, distance) == target
        }
        _ => false,
    }
}
