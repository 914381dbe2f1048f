//! Undo and redo within a byte budget.

use std::collections::VecDeque;

use super::version::Version;

/// Room for the cells of two whole mazes of the largest size.
const BUDGET_BYTES: usize = 160 << 20;

#[derive(Default)]
pub(super) struct UndoHistory {
    /// Each with the bytes that it does not share with the next.
    past: VecDeque<(Version, usize)>,
    past_bytes: usize,
    pub future: Vec<Version>,
}

impl UndoHistory {
    pub fn has_past(&self) -> bool {
        !self.past.is_empty()
    }

    /// Forgets the oldest versions when over budget, but never the newest.
    pub fn push_past(&mut self, version: Version, next: &Version) {
        let bytes = version.bytes_beside(next);
        self.past_bytes += bytes;
        while self.past_bytes > BUDGET_BYTES
            && let Some((_, oldest_bytes)) = self.past.pop_front()
        {
            self.past_bytes -= oldest_bytes;
        }
        self.past.push_back((version, bytes));
    }

    pub fn pop_past(&mut self) -> Option<Version> {
        let (version, bytes) = self.past.pop_back()?;
        self.past_bytes -= bytes;
        Some(version)
    }
}
