//! The JS API of Mazewright. Each handle converts its arguments, delegates to a plain Rust crate
//! and converts the answer back.

#![expect(
    clippy::missing_errors_doc,
    reason = "these comments become JSDoc, and any call can throw"
)]

pub mod args;
pub mod failure;
pub mod options;
pub mod rules;
pub mod solve_options;

#[cfg(feature = "grid")]
pub mod batch;
#[cfg(feature = "grid")]
pub mod game;
#[cfg(feature = "grid")]
pub mod grid;
#[cfg(feature = "grid")]
mod ground;
#[cfg(feature = "grid")]
pub mod route;
#[cfg(feature = "grid")]
mod solvers;

#[cfg(feature = "page")]
pub mod catalogue;
#[cfg(feature = "page")]
pub mod clock;
#[cfg(feature = "page")]
pub mod document;
#[cfg(feature = "page")]
pub mod limits;
#[cfg(feature = "page")]
pub mod maze_data;
#[cfg(feature = "page")]
pub mod race;

#[cfg(feature = "library")]
pub mod distances;
#[cfg(feature = "library")]
pub mod game_views;
#[cfg(feature = "library")]
pub mod generate;
#[cfg(feature = "library")]
pub mod homework;
#[cfg(feature = "library")]
pub mod index;
#[cfg(feature = "library")]
pub mod measure;
#[cfg(feature = "library")]
pub mod parse;
#[cfg(feature = "library")]
pub mod paths;
#[cfg(feature = "library")]
pub mod planner;
#[cfg(feature = "library")]
pub mod practice;
#[cfg(feature = "library")]
pub mod program_diagnosis;
#[cfg(feature = "library")]
pub mod program_form;
#[cfg(feature = "library")]
pub mod regions;
#[cfg(feature = "library")]
pub mod save;
#[cfg(feature = "library")]
pub mod search;
#[cfg(feature = "library")]
pub mod search_event;
#[cfg(feature = "library")]
pub mod trace;
#[cfg(feature = "library")]
pub mod walker;

use failure::Failure;
use serde::Serialize;
use serde::de::DeserializeOwned;
use tsify::{Ts, Tsify};

#[cfg(feature = "page")]
#[wasm_bindgen::prelude::wasm_bindgen(start, private)]
fn report_panics() {
    console_error_panic_hook::set_once();
}

/// Reads plain data of a generated type.
pub fn from_js<T: Tsify + DeserializeOwned>(value: Ts<T>) -> Result<T, Failure> {
    serde_wasm_bindgen::from_value(value.into()).map_err(Failure::thrown)
}

/// Turns an answer into a plain JS value of its generated type.
pub fn to_js<T: Tsify + Serialize>(answer: &T) -> Result<Ts<T>, Failure> {
    Ok(Ts::new_unchecked(
        serde_wasm_bindgen::to_value(answer).map_err(Failure::thrown)?,
    ))
}
