//! What has been built from a grid for searches to share.

use std::sync::Arc;

use super::landmarks::Landmarks;
use super::{CornerGraph, Index};
use crate::search::{IS_COMPACT, IS_LEAN};
use crate::{Error, Grid, Moves, Preparation, Rules};

/// All that a build makes. It never changes, so runs and their checkpoints share it.
#[derive(Clone)]
pub(super) enum Tables {
    Graph(Arc<CornerGraph>),
    Landmarks(Arc<Landmarks>),
}

/// Each [`Preparation`], if it has been made. A clone shares them.
#[derive(Clone, Default)]
pub(crate) struct Prepared {
    index: Option<Tables>,
    rules: Rules,
    /// Of a grid that it is known to fit.
    revision: u64,
}

impl Prepared {
    pub(super) fn new(tables: Tables, rules: Rules, revision: u64) -> Self {
        Self {
            index: Some(tables),
            rules,
            revision,
        }
    }

    /// Keeps what a run needs if it fits, and otherwise builds it.
    pub fn obtain(&mut self, needed: Preparation, grid: &Grid, rules: Rules) -> Result<(), Error> {
        let Preparation::Index = needed;
        if !self.fits(grid, rules) {
            // The old one goes first: on the largest grids two may not fit.
            *self = Self::default();
            self.clone_from(Index::build(grid, rules)?.prepared());
        }
        self.revision = grid.revision();
        Ok(())
    }

    pub fn fits(&self, grid: &Grid, rules: Rules) -> bool {
        let outlasts_edits = |landmarks: &Arc<Landmarks>| landmarks.outlast(grid, self.revision);
        (self.rules == rules || [self.rules.moves, rules.moves] == [Moves::Four; 2])
            && (self.revision == grid.revision() || self.landmarks().is_some_and(outlasts_edits))
    }

    #[inline]
    pub fn graph(&self) -> Option<&Arc<CornerGraph>> {
        match &self.index {
            Some(Tables::Graph(graph)) => Some(graph),
            _ => None,
        }
    }

    #[inline]
    pub fn landmarks(&self) -> Option<&Arc<Landmarks>> {
        match &self.index {
            Some(Tables::Landmarks(landmarks)) if !IS_COMPACT && !IS_LEAN => Some(landmarks),
            _ => None,
        }
    }

    pub fn memory(&self) -> usize {
        self.graph().map_or(0, |it| it.memory()) + self.landmarks().map_or(0, |it| it.memory())
    }
}
