//! The maze being edited, with its undo history.

mod cells;
mod data;
mod features;
mod history;
mod placing;
mod shapes;
mod tile;
mod version;

use std::mem;
use std::ops::Range;

use mazewright_core::{Error, Feature, Grid, Hex, Options, Point, Rule, Rules};

use crate::paint::{Image, Palette, Region, paint_terrain};
pub use cells::Cells;
pub(crate) use cells::split_by_tiles;
pub use data::{MazeData, MazePatch, Placements};
pub use features::PlacedFeature;
use history::UndoHistory;
pub use shapes::PointerCell;
pub(crate) use tile::{SIDE, Tile};
use version::Version;

/// A maze being edited. No marker ever stands on a wall or a feature, and no feature on a wall.
/// A portal that is removed takes the other of its pair with it.
///
/// Changes gather until [`commit`](Self::commit) makes one undo step of them, or
/// [`revert`](Self::revert) takes them back.
pub struct Document {
    now: Version,
    committed: Version,
    history: UndoHistory,
    /// The maze at the last patch.
    sent: Option<Version>,
    /// The cells at the last [`take_touched`](Self::take_touched).
    saved: Cells,
    is_weighted: bool,
    is_picture_rough: bool,
    revision: u32,
    terrain_revision: u32,
    feature_revision: u32,
}

impl Document {
    /// Opens a maze.
    ///
    /// # Errors
    /// If its size is wrong or a marker or a feature does not fit it.
    pub fn new(data: MazeData) -> Result<Self, Error> {
        let (cells, placed) = data.split()?;
        Self::from_parts(cells, placed)
    }

    /// Opens a maze whose cells are ready, in a time that does not grow with them.
    ///
    /// # Errors
    /// If a marker or a feature does not fit it.
    pub fn from_parts(cells: Cells, placed: Placements) -> Result<Self, Error> {
        let now = Version::new(cells, placed)?;
        Ok(Self {
            committed: now.clone(),
            history: UndoHistory::default(),
            sent: None,
            saved: now.cells.clone(),
            is_weighted: now.cells.is_weighted(),
            is_picture_rough: false,
            revision: 0,
            terrain_revision: 0,
            feature_revision: 0,
            now,
        })
    }

    /// A copy of the maze as it stands.
    pub fn data(&self) -> MazeData {
        let cells = self.cells();
        MazeData {
            width: cells.width(),
            height: cells.height(),
            weights: cells.copy(0..cells.count()),
            starts: self.starts().to_vec(),
            goals: self.goals().to_vec(),
            features: self.features().to_vec(),
        }
    }

    /// The cells as they stand.
    pub fn cells(&self) -> &Cells {
        &self.now.cells
    }

    /// Where a search may begin.
    pub fn starts(&self) -> &[Point] {
        &self.now.starts
    }

    /// Where it may end.
    pub fn goals(&self) -> &[Point] {
        &self.now.goals
    }

    /// Every feature, in reading order.
    pub fn features(&self) -> &[PlacedFeature] {
        &self.now.features
    }

    /// A number that is different after any change to the maze.
    pub fn revision(&self) -> u32 {
        self.revision
    }

    /// A number that is different after any change to the cells, but not after a marker's move.
    pub fn terrain_revision(&self) -> u32 {
        self.terrain_revision
    }

    /// A number that is different after any change to the features.
    pub fn feature_revision(&self) -> u32 {
        self.feature_revision
    }

    /// The feature on a cell.
    pub fn feature(&self, cell: Point) -> Option<Feature> {
        features::at(self.features(), cell)
    }

    /// Whether any cell weighs more than 1.
    pub fn is_weighted(&self) -> bool {
        self.is_weighted
    }

    /// Checks that the options' algorithm can run on this maze under their rules.
    ///
    /// # Errors
    /// With the reason that it cannot.
    pub fn check_fit(&self, options: &Options) -> Result<(), Error> {
        let sample = self.now.sample(self.is_weighted())?;
        options.algorithm.map_or(Ok(()), |algorithm| {
            algorithm.check_fit(&sample, options.rules, self.starts().len())
        })
    }

    /// What a search of this maze must honour beyond walls and weights.
    ///
    /// # Errors
    /// Never, since each feature was checked as it was placed.
    pub fn rules_in_use(&self, rules: Rules) -> Result<Vec<Rule>, Error> {
        let sample = self.now.sample(false)?;
        Ok(Rule::in_use(&sample, rules, self.starts().len()).collect())
    }

    /// Draws a line without gaps, `size` cells thick. Wall and plain floor remove features, here
    /// and in the other shapes; mud goes under them.
    pub fn line(&mut self, from: PointerCell, to: PointerCell, weight: u8, size: u8) {
        self.fill(&shapes::line(from, to, size), weight);
    }

    /// As [`line`](Self::line), where the cells are hexagons.
    pub fn line_of_hexagons(
        &mut self,
        from: PointerCell,
        to: PointerCell,
        weight: u8,
        size: u8,
        hex: Hex,
    ) {
        self.fill(&shapes::stroke(from, to, size, Some(hex)), weight);
    }

    /// Takes wall and mud off a line, and leaves its features. With `hex`, the cells are hexagons.
    pub fn floor_line(&mut self, from: PointerCell, to: PointerCell, size: u8, hex: Option<Hex>) {
        let blocks = shapes::stroke(from, to, size, hex);
        self.change(|maze| maze.set_weights(&blocks, Grid::FLOOR));
    }

    /// Draws the rectangle with these opposite corners.
    pub fn rectangle(&mut self, a: PointerCell, b: PointerCell, weight: u8, filled: bool) {
        self.fill(&shapes::rectangle(a, b, filled), weight);
    }

    /// Turns every cell into bare floor, and keeps the markers.
    pub fn clear(&mut self) {
        self.rectangle([0, 0], [i16::MAX; 2], Grid::FLOOR, true);
    }

    /// Changes the size, keeping the top left part. This is an undo step of its own.
    ///
    /// # Errors
    /// If a side is 0 or over the limit.
    pub fn resize(&mut self, width: u32, height: u32) -> Result<(), Error> {
        self.step_to(self.now.resized(width, height)?);
        Ok(())
    }

    /// Puts another maze in its place. This is an undo step of its own.
    ///
    /// # Errors
    /// If a marker or a feature does not fit it.
    pub fn replace(&mut self, cells: Cells, placed: Placements) -> Result<(), Error> {
        self.step_to(Version::new(cells, placed)?);
        Ok(())
    }

    /// Makes one undo step of the changes since the last one, if there are any.
    pub fn commit(&mut self) {
        if self.now != self.committed {
            self.history.future.clear();
            self.record();
        }
    }

    /// Takes back the changes since the last [`commit`](Self::commit).
    pub fn revert(&mut self) {
        self.show(self.committed.clone());
    }

    /// Whether [`undo`](Self::undo) would do anything.
    pub fn can_undo(&self) -> bool {
        self.history.has_past() || self.now != self.committed
    }

    /// Whether there is an undone step to do again.
    pub fn can_redo(&self) -> bool {
        !self.history.future.is_empty()
    }

    /// Takes back the last step.
    pub fn undo(&mut self) {
        self.commit();
        if let Some(earlier) = self.history.pop_past() {
            let undone = mem::replace(&mut self.committed, earlier);
            self.history.future.push(undone);
            self.revert();
        }
    }

    /// Does the last undone step again.
    pub fn redo(&mut self) {
        self.commit();
        if let Some(later) = self.history.future.pop() {
            self.show(later);
            self.record();
        }
    }

    /// What changed since the last call, or `None` if the whole [`data`](Self::data) must be sent.
    pub fn take_patch(&mut self) -> Option<MazePatch> {
        let sent = self.sent.replace(self.now.clone())?;
        let Version {
            cells, features, ..
        } = &self.now;
        let (mut spans, mut weights) = (Vec::new(), Vec::new());
        for run in cells.runs_changed_since(&sent.cells)? {
            spans.push(run.start as u32);
            spans.push(run.end as u32);
            weights.extend_from_slice(&cells.copy(run));
        }
        // Beyond this, building a grid anew is quicker than setting its cells one by one.
        (weights.len() <= cells.count() / 16).then(|| MazePatch {
            spans,
            weights,
            starts: self.now.starts.clone(),
            goals: self.now.goals.clone(),
            features: (*features != sent.features).then(|| features.to_vec()),
        })
    }

    /// A range that holds every cell changed since the last call. Saving need write no others.
    pub fn take_touched(&mut self) -> Range<usize> {
        let saved = mem::replace(&mut self.saved, self.now.cells.clone());
        self.saved.range_changed_since(&saved)
    }

    /// Whether the last picture was only sampled in parts. Painting it again refines it.
    pub fn is_picture_rough(&self) -> bool {
        self.is_picture_rough
    }

    /// Paints the walls and weights of a region, in a time that does not grow with the maze.
    pub fn paint(&mut self, region: Region, palette: &Palette) -> Image {
        let (image, is_rough) = paint_terrain(self.cells(), region, palette);
        self.is_picture_rough = is_rough;
        image
    }

    fn fill(&mut self, blocks: &[shapes::Block], weight: u8) {
        self.change(|maze| maze.fill(blocks, weight));
    }

    fn change<Outcome>(&mut self, edit: impl FnOnce(&mut Version) -> Outcome) -> Outcome {
        let mut next = self.now.clone();
        let outcome = edit(&mut next);
        self.show(next);
        outcome
    }

    fn step_to(&mut self, next: Version) {
        self.commit();
        self.show(next);
        self.commit();
    }

    fn record(&mut self) {
        let before = mem::replace(&mut self.committed, self.now.clone());
        self.history.push_past(before, &self.now);
    }

    /// Every change to the maze passes here.
    fn show(&mut self, next: Version) {
        if next == self.now {
            return;
        }
        let has_other_features = next.features != self.now.features;
        if has_other_features || next.cells != self.now.cells {
            self.terrain_revision = self.terrain_revision.wrapping_add(1);
            self.is_weighted = next.cells.is_weighted();
        }
        self.feature_revision = (self.feature_revision).wrapping_add(has_other_features.into());
        self.revision = self.revision.wrapping_add(1);
        self.now = next;
    }
}
