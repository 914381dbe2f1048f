//! What a timeline plays: a live search, or a recording.

use mazewright_core::{Algorithm, Cell, Error, Event, Grid, Layers, Point, Run};

use super::view::{Style, View};
use crate::compact::IS_COMPACT;
use crate::narration::Narrator;
#[cfg(feature = "recordings")]
use crate::recording::Player;

/// Gives events a step at a time. A clone goes on from the same step, and so is a checkpoint.
#[derive(Clone)]
#[non_exhaustive]
pub enum Source {
    /// A search that works as it is asked.
    Live(Run),
    /// What a program did.
    #[cfg(feature = "recordings")]
    Recorded(Player),
}

impl From<Run> for Source {
    fn from(run: Run) -> Self {
        Self::Live(run)
    }
}

impl Source {
    /// The algorithm whose steps it takes, if that is one of the catalogue's.
    #[cfg_attr(
        not(feature = "recordings"),
        expect(clippy::unnecessary_wraps, reason = "a recording has none")
    )]
    pub(crate) fn algorithm(&self) -> Option<Algorithm> {
        match self {
            Self::Live(run) => Some(run.steps_as()),
            #[cfg(feature = "recordings")]
            Self::Recorded(_) => None,
        }
    }

    pub(crate) fn style(&self) -> Style {
        match self {
            Self::Live(run) => Style::of(run),
            #[cfg(feature = "recordings")]
            Self::Recorded(player) => player.style(),
        }
    }

    /// The search, unless this is a recording or the build has no use for its rules.
    fn run(&self) -> Option<&Run> {
        match self {
            Self::Live(run) if !IS_COMPACT => Some(run),
            _ => None,
        }
    }

    /// Its layers, if a state is more than a cell.
    pub(crate) fn layers(&self) -> Option<Layers> {
        (self.run().map(Run::layers)).filter(|layers| layers.count() > 1)
    }

    /// The cell of a state that one of its events names.
    pub(crate) fn point(&self, grid: &Grid, state: Cell) -> Point {
        match self.layers() {
            Some(layers) => layers.point(grid, state),
            None => grid.point(state),
        }
    }

    /// What explains its lines, unless the query is a plain one.
    #[inline]
    pub(crate) fn narrator<'a>(&'a self, grid: &'a Grid) -> Option<Narrator<'a>> {
        Narrator::of(grid, self.run()?)
    }

    /// The view before its first step.
    pub(super) fn blank_view(&self, grid: &Grid) -> View {
        View::new(grid, self.style(), self.layers())
    }

    /// The steps taken.
    #[inline]
    pub(crate) fn steps(&self) -> u64 {
        match self {
            Self::Live(run) => run.stats().steps,
            #[cfg(feature = "recordings")]
            Self::Recorded(player) => player.steps(),
        }
    }

    #[inline]
    pub(crate) fn is_finished(&self) -> bool {
        match self {
            Self::Live(run) => run.is_finished(),
            #[cfg(feature = "recordings")]
            Self::Recorded(player) => player.is_finished(),
        }
    }

    /// The bytes that a clone copies.
    pub(crate) fn memory(&self) -> usize {
        match self {
            Self::Live(run) => run.memory(),
            #[cfg(feature = "recordings")]
            Self::Recorded(_) => 0,
        }
    }

    /// Takes a step, whose events replace those in `events`.
    #[inline]
    pub(crate) fn step(&mut self, grid: &Grid, events: &mut Vec<Event>) -> Result<(), Error> {
        events.clear();
        match self {
            Self::Live(run) => run.trace(grid, 1, events),
            #[cfg(feature = "recordings")]
            Self::Recorded(player) => {
                player.step(grid, events);
                Ok(())
            }
        }
    }

    /// Takes steps unseen.
    pub(crate) fn skip(&mut self, grid: &Grid, steps: u64) -> Result<(), Error> {
        match self {
            Self::Live(run) => run.advance(grid, steps),
            #[cfg(feature = "recordings")]
            Self::Recorded(player) => {
                player.skip(steps);
                Ok(())
            }
        }
    }

    /// Whether it has just ended with a path that no event reported.
    pub(crate) fn ends_with_new_path(&self, grid: &Grid) -> Result<bool, Error> {
        Ok(self.is_finished()
            && match self {
                Self::Live(run) => !self.style().walks && run.route(grid)?.status.has_path(),
                #[cfg(feature = "recordings")]
                Self::Recorded(player) => player.has_legal_path(),
            })
    }
}
