//! The handle of a search in progress.

use crate::args::{self, JsNumber, JsPoints};
use crate::failure::Failure;
use crate::grid::Grid;
use crate::route::{self, JsRoute};
use crate::search_event::SearchEvent;
use crate::solve_options::SolveOptions;
use mazewright_core::{Algorithm, Point, Run, Terrain};
use tsify::Ts;
use wasm_bindgen::prelude::*;

/// A search that goes a step or a slice at a time. It throws once its grid has changed.
#[wasm_bindgen]
pub struct Search {
    grid: Grid,
    terrain: Terrain,
    avoid: Vec<Point>,
    run: Run,
}

#[wasm_bindgen]
impl Grid {
    /// Sets up the search that `solve` would run, and takes no step yet.
    pub fn search(
        &self,
        start: &JsPoints,
        goal: &JsPoints,
        options: Option<Ts<SolveOptions>>,
    ) -> Result<Search, Failure> {
        let (starts, goals) = (args::starts(start)?, args::points("goal", goal)?);
        let (options, ground) = crate::ground::read(options)?;
        let (mut terrain, avoid) = (Terrain::new(ground.costs), ground.avoid);
        let run = Run::new(
            terrain.over(&self.inner(), &avoid)?,
            starts,
            &goals,
            &options,
        )?;
        Ok(Search {
            grid: self.clone(),
            terrain,
            avoid,
            run,
        })
    }
}

#[wasm_bindgen]
impl Search {
    /// Whether it has no more steps to take.
    #[wasm_bindgen(getter)]
    pub fn finished(&self) -> bool {
        self.run.is_finished()
    }

    /// The algorithm whose pseudocode its `line` events follow. An index on weights guides another.
    #[wasm_bindgen(getter, js_name = stepsAs)]
    pub fn steps_as(&self) -> Result<Ts<Algorithm>, Failure> {
        crate::to_js(&self.run.steps_as())
    }

    /// Takes one step, and tells what happened in it.
    pub fn step(&mut self) -> Result<Vec<Ts<SearchEvent>>, Failure> {
        let (stored, mut events) = (self.grid.inner(), Vec::new());
        let grid = self.terrain.over(&stored, &self.avoid)?;
        self.run.trace(grid, 1, &mut events)?;
        let events = events
            .into_iter()
            .filter_map(|event| SearchEvent::of(event, grid, &self.run));
        events.map(|event| crate::to_js(&event)).collect()
    }

    /// Takes up to `steps` more steps at full speed; by default, as many as `solve` would.
    /// Until the search is finished, the result's status is `gave-up`.
    pub fn advance(&mut self, steps: Option<JsNumber>) -> Result<JsRoute, Failure> {
        let fuel = match steps {
            Some(steps) => args::whole("steps", &steps, 0..=u32::MAX)?.into(),
            None => self.run.budget(),
        };
        let stored = self.grid.inner();
        let grid = self.terrain.over(&stored, &self.avoid)?;
        self.run.advance(grid, fuel)?;
        Ok(route::to_js(&self.run.route(grid)?))
    }
}
