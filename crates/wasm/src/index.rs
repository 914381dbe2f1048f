//! The index handle.

use crate::args::{self, JsNumbers, JsPoint, JsPoints};
use crate::batch::{self, Batch};
use crate::failure::Failure;
use crate::grid::Grid;
use crate::route::{self, JsRoute};
use crate::rules;
use mazewright_core as core;
use serde::Deserialize;
use std::cell::RefCell;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// The rules of an index, and which edits it must outlast.
#[derive(Default, Deserialize, Tsify)]
#[serde(default)]
pub struct IndexOptions {
    /// Cells that may get any weight or a wall. Given these, or an empty list, any other cell may become
    /// dearer or a wall, and change back.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    #[tsify(type = "readonly Readonly<Point>[] | ArrayLike<number>")]
    gates: JsValue,
}

#[wasm_bindgen(typescript_custom_section)]
const WITH_RULES: &str = "export interface IndexOptions extends RuleOptions {}";

/// Finds cheapest paths on one grid quickly. After an edit that its `gates` do not allow, queries throw.
#[wasm_bindgen]
pub struct Index {
    grid: Grid,
    index: RefCell<core::Index>,
}

#[wasm_bindgen]
impl Grid {
    /// Prepares the grid for many queries.
    #[wasm_bindgen(js_name = buildIndex)]
    pub fn build_index(&self, options: Option<Ts<IndexOptions>>) -> Result<Index, Failure> {
        let (rules, IndexOptions { gates }) = rules::read_beside(options)?;
        let index = if gates.is_undefined() {
            core::Index::build(&self.inner(), rules)?
        } else {
            let gates = args::cells("gates", &gates)?;
            core::Index::with_gates(&self.inner(), rules, &gates)?
        };
        Ok(Index {
            index: index.into(),
            grid: self.clone(),
        })
    }
}

#[wasm_bindgen]
impl Index {
    /// The bytes of its tables.
    #[wasm_bindgen(getter)]
    pub fn memory(&self) -> usize {
        self.index.borrow().memory()
    }

    /// Finds a cheapest path from `start` to `goal`, or to the nearest of several goals.
    pub fn solve(&self, start: &JsPoint, goal: &JsPoints) -> Result<JsRoute, Failure> {
        let (start, goals) = (args::point("start", start)?, args::points("goal", goal)?);
        let route = self
            .index
            .borrow_mut()
            .solve(&self.grid.inner(), start, &goals)?;
        Ok(route::to_js(&route))
    }

    /// Answers many queries, given as four numbers each: start `x, y`, then goal `x, y`.
    #[wasm_bindgen(js_name = solveMany)]
    pub fn solve_many(&self, queries: &JsNumbers) -> Result<Ts<Batch>, Failure> {
        batch::solve_each(queries, &mut |start, goal| {
            self.index
                .borrow_mut()
                .solve(&self.grid.inner(), start, &[goal])
        })
    }
}
