//! The playground's maze with its undo history.

use crate::args::{self, JsNumber, JsPoint};
use crate::failure::Failure;
use crate::rules::{self, RuleOptions};
use crate::solve_options::{self, SolveOptions};
use crate::{from_js, to_js};
use mazewright_core::{Feature, Grid, Hex, Point, Rule};
use mazewright_playground::{
    Cells, Document, Image, MazePatch, Palette, PlacedFeature, Placements, PointerCell, Region,
};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// All about a document but its cells.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[expect(
    clippy::struct_excessive_bools,
    reason = "separate facts, as the page reads them"
)]
pub struct DocumentInfo {
    width: u32,
    height: u32,
    starts: Vec<Point>,
    goals: Vec<Point>,
    weighted: bool,
    has_features: bool,
    can_undo: bool,
    can_redo: bool,
    /// Different after any change to the maze.
    revision: u32,
    /// Different after any change to its cells, features included.
    terrain: u32,
    /// Different after any change to its features.
    feature_revision: u32,
}

/// Features with their cells, in reading order.
#[derive(Serialize, Tsify)]
pub struct PlacedFeatures(#[tsify(type = "[Point, Feature][]")] Vec<PlacedFeature>);

/// A maze's cells apart from any document, so that a huge one can cross a few rows at a time.
#[wasm_bindgen]
pub struct MazeCells(Cells);

#[wasm_bindgen]
impl MazeCells {
    /// Bare floor.
    #[wasm_bindgen(constructor)]
    pub fn new(width: &JsNumber, height: &JsNumber) -> Result<MazeCells, Failure> {
        Ok(Self(Cells::new(
            side("width", width)?,
            side("height", height)?,
        )?))
    }

    /// Overwrites whole rows from `top` down.
    #[wasm_bindgen(js_name = setRows)]
    pub fn set_rows(&mut self, top: usize, weights: &[u8]) -> Result<(), Failure> {
        Ok(self.0.set_rows(top, weights)?)
    }

    /// A range of the weights, row by row, cut off at the last cell.
    pub fn copy(&self, from: usize, to: usize) -> Vec<u8> {
        self.0.copy(from..to)
    }
}

/// A maze being edited in the playground. Changes gather until `commit` or `revert`.
#[wasm_bindgen]
pub struct MazeDocument(Document);

/// The cell under a pointer, which may be far outside the maze.
fn pointer_cell(x: f64, y: f64) -> PointerCell {
    [x.floor() as i16, y.floor() as i16]
}

fn side(name: &str, value: &JsNumber) -> Result<u32, Failure> {
    Ok(args::whole(name, value, 0..=u32::MAX)?)
}

fn byte(name: &str, value: &JsNumber) -> Result<u8, Failure> {
    Ok(args::whole(name, value, 0..=255)? as u8)
}

#[wasm_bindgen]
impl MazeDocument {
    /// Opens a maze, and uses up `cells`.
    #[wasm_bindgen(constructor)]
    pub fn new(cells: MazeCells, placed: Ts<Placements>) -> Result<MazeDocument, Failure> {
        Ok(Self(Document::from_parts(cells.0, from_js(placed)?)?))
    }

    /// The size, markers and undo state.
    pub fn info(&self) -> Result<Ts<DocumentInfo>, Failure> {
        to_js(&DocumentInfo {
            width: self.0.cells().width(),
            height: self.0.cells().height(),
            starts: self.0.starts().to_vec(),
            goals: self.0.goals().to_vec(),
            weighted: self.0.is_weighted(),
            has_features: !self.0.features().is_empty(),
            can_undo: self.0.can_undo(),
            can_redo: self.0.can_redo(),
            revision: self.0.revision(),
            terrain: self.0.terrain_revision(),
            feature_revision: self.0.feature_revision(),
        })
    }

    /// A cell's weight: 0 for a wall, or outside the maze.
    pub fn weight(&self, x: f64, y: f64) -> u8 {
        let [x, y] = pointer_cell(x, y).map(|at| at as u32);
        self.0.cells().get(Point::new(x, y)).unwrap_or(Grid::WALL)
    }

    /// Every feature.
    pub fn features(&self) -> Result<Ts<PlacedFeatures>, Failure> {
        to_js(&PlacedFeatures(self.0.features().to_vec()))
    }

    /// What a search of this maze under some rules must honour beyond walls and weights.
    #[wasm_bindgen(js_name = rulesInUse)]
    pub fn rules_in_use(&self, given: Ts<RuleOptions>) -> Result<Vec<Ts<Rule>>, Failure> {
        let in_use = self.0.rules_in_use(rules::read(Some(given))?)?;
        in_use.iter().map(to_js).collect()
    }

    /// The cells as they stand, which later edits leave alone. It takes no time.
    pub fn cells(&self) -> MazeCells {
        MazeCells(self.0.cells().clone())
    }

    /// What changed since the last call; undefined if a whole snapshot is due.
    #[wasm_bindgen(js_name = takePatch)]
    pub fn take_patch(&mut self) -> Result<Option<Ts<MazePatch>>, Failure> {
        self.0.take_patch().as_ref().map(to_js).transpose()
    }

    /// The first cell and the end of a range that holds all changed since the last call.
    #[wasm_bindgen(js_name = takeTouched)]
    pub fn take_touched(&mut self) -> Vec<u32> {
        let touched = self.0.take_touched();
        vec![touched.start as u32, touched.end as u32]
    }

    /// Throws the reason if the options' algorithm cannot run on this maze under their rules.
    #[wasm_bindgen(js_name = checkFit)]
    pub fn check_fit(&self, options: Ts<SolveOptions>) -> Result<(), Failure> {
        Ok(self.0.check_fit(&solve_options::read(Some(options))?)?)
    }

    /// The walls and weights of a region, one pixel a texel.
    pub fn paint(
        &mut self,
        region: Ts<Region>,
        palette: Ts<Palette>,
    ) -> Result<Ts<Image>, Failure> {
        to_js(&self.0.paint(from_js(region)?, &from_js(palette)?))
    }

    /// Whether the last picture was only sampled in parts. Painting it again refines it.
    #[wasm_bindgen(js_name = isPictureRough)]
    pub fn is_picture_rough(&self) -> bool {
        self.0.is_picture_rough()
    }

    /// Draws a line without gaps, `size` cells thick. With `hex`, the cells are hexagons. With no
    /// weight it takes wall and mud off, and leaves features.
    #[expect(
        clippy::too_many_arguments,
        reason = "numbers cross from JS most cheaply"
    )]
    pub fn line(
        &mut self,
        x0: f64,
        y0: f64,
        x1: f64,
        y1: f64,
        weight: Option<JsNumber>,
        size: &JsNumber,
        hex: Option<Ts<Hex>>,
    ) -> Result<(), Failure> {
        let (from, to) = (pointer_cell(x0, y0), pointer_cell(x1, y1));
        let weight = weight.map(|weight| byte("weight", &weight)).transpose()?;
        let (size, hex) = (byte("size", size)?, hex.map(from_js).transpose()?);
        match (weight, hex) {
            (None, _) => self.0.floor_line(from, to, size, hex),
            (Some(weight), None) => self.0.line(from, to, weight, size),
            (Some(weight), Some(hex)) => self.0.line_of_hexagons(from, to, weight, size, hex),
        }
        Ok(())
    }

    /// Puts a feature on each cell of a line that has no marker, or with none takes features off.
    pub fn place(
        &mut self,
        x0: f64,
        y0: f64,
        x1: f64,
        y1: f64,
        feature: Option<Ts<Feature>>,
    ) -> Result<(), Failure> {
        let feature = feature.map(from_js).transpose()?;
        Ok(self
            .0
            .place(pointer_cell(x0, y0), pointer_cell(x1, y1), feature)?)
    }

    /// Draws the rectangle with these opposite corners.
    pub fn rectangle(
        &mut self,
        x0: f64,
        y0: f64,
        x1: f64,
        y1: f64,
        weight: &JsNumber,
        filled: bool,
    ) -> Result<(), Failure> {
        self.0.rectangle(
            pointer_cell(x0, y0),
            pointer_cell(x1, y1),
            byte("weight", weight)?,
            filled,
        );
        Ok(())
    }

    /// Moves a start, or adds one if there is no start `index`.
    #[wasm_bindgen(js_name = setStart)]
    pub fn set_start(&mut self, index: &JsNumber, cell: &JsPoint) -> Result<(), Failure> {
        Ok(self
            .0
            .set_start(args::index("index", index)?, args::point("start", cell)?)?)
    }

    /// Removes a start.
    #[wasm_bindgen(js_name = removeStart)]
    pub fn remove_start(&mut self, index: &JsNumber) -> Result<(), Failure> {
        self.0.remove_start(args::index("index", index)?);
        Ok(())
    }

    /// Moves a goal, or adds one if there is no goal `index`.
    #[wasm_bindgen(js_name = setGoal)]
    pub fn set_goal(&mut self, index: &JsNumber, cell: &JsPoint) -> Result<(), Failure> {
        Ok(self
            .0
            .set_goal(args::index("index", index)?, args::point("goal", cell)?)?)
    }

    /// Removes a goal.
    #[wasm_bindgen(js_name = removeGoal)]
    pub fn remove_goal(&mut self, index: &JsNumber) -> Result<(), Failure> {
        self.0.remove_goal(args::index("index", index)?);
        Ok(())
    }

    /// Changes the size, keeping the top left part.
    pub fn resize(&mut self, width: &JsNumber, height: &JsNumber) -> Result<(), Failure> {
        Ok(self
            .0
            .resize(side("width", width)?, side("height", height)?)?)
    }

    /// Puts another maze in its place, as one undo step, and uses up `cells`.
    pub fn replace(&mut self, cells: MazeCells, placed: Ts<Placements>) -> Result<(), Failure> {
        Ok(self.0.replace(cells.0, from_js(placed)?)?)
    }

    /// Turns every cell into bare floor.
    pub fn clear(&mut self) {
        self.0.clear();
    }

    /// Makes one undo step of the changes since the last one.
    pub fn commit(&mut self) {
        self.0.commit();
    }

    /// Takes back the changes since the last `commit`.
    pub fn revert(&mut self) {
        self.0.revert();
    }

    /// Takes back the last step.
    pub fn undo(&mut self) {
        self.0.undo();
    }

    /// Does the last undone step again.
    pub fn redo(&mut self) {
        self.0.redo();
    }
}
