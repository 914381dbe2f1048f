//! Marking a student's answer or guess.

use crate::args::{self, JsNumber, JsPoint, JsPoints};
use crate::failure::Failure;
use crate::grid::Grid;
use crate::{options, solve_options};
use mazewright_core::{Corners, Moves, Rules};
use mazewright_playground::Position;
use mazewright_playground::check::{Axes, Checker, Marking, Settled};
use mazewright_playground::predict::{self, Prediction};
use serde::Deserialize;
use solve_options::SolveOptions;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// The rules that an answer must keep, and what is known of how it is written.
#[derive(Default, Deserialize, Tsify)]
#[serde(default, rename_all = "camelCase")]
pub struct CheckOptions {
    /// 4 by default.
    #[serde(deserialize_with = "solve_options::moves")]
    #[tsify(type = "4 | 8")]
    moves: Moves,
    /// What a diagonal move needs of the two cells it passes between; `avoid` by default.
    corners: Corners,
    /// Which number of a pair comes first. By default, whichever fits the maze.
    axes: Option<Axes>,
    /// Whether rows and columns count from 1 rather than 0. By default, whichever fits the maze.
    from_one: Option<bool>,
}

#[wasm_bindgen]
impl Grid {
    /// Marks a path as a program printed it, such as `(1,1) (1,2)` or `RRDD`.
    pub fn check(
        &self,
        start: &JsPoint,
        goals: &JsPoints,
        #[wasm_bindgen(unchecked_param_type = "string")] answer: &JsValue,
        options: Option<Ts<CheckOptions>>,
    ) -> Result<Ts<Marking>, Failure> {
        let (start, goals) = (args::point("start", start)?, args::points("goal", goals)?);
        let not_text = || args::ArgumentError::bad("answer", "a string", answer);
        let answer = answer.as_string().ok_or_else(not_text)?;
        let CheckOptions {
            moves,
            corners,
            axes,
            from_one,
        } = options::read(options)?;
        let grid = self.inner();
        let mut checker = Checker::new(&grid, start, &goals, Rules { moves, corners })?;
        crate::to_js(&checker.check(&answer, Settled { axes, from_one })?)
    }

    /// Judges `guess` as the next cell of a search that has taken `step` steps, if it has one.
    /// With `line`, only that many lines of the last step have run.
    pub fn predict(
        &self,
        start: &JsPoint,
        goals: &JsPoints,
        step: &JsNumber,
        guess: &JsPoint,
        options: Option<Ts<SolveOptions>>,
        line: Option<JsNumber>,
    ) -> Result<Option<Ts<Prediction>>, Failure> {
        let (start, goals) = (args::point("start", start)?, args::points("goal", goals)?);
        let count = |name, number: &JsNumber| args::whole(name, number, 0..=u32::MAX);
        let at = Position {
            step: count("step", step)?.into(),
            line: line.map(|line| count("line", &line)).transpose()?,
        };
        let guess = args::point("guess", guess)?;
        let options = solve_options::read(options)?;
        let prediction = predict::predict(&self.inner(), (start, &goals), &options, at, guess)?;
        prediction.as_ref().map(crate::to_js).transpose()
    }
}
