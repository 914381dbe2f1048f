//! The JS API of Mazewright. Each handle converts its arguments, delegates to a plain Rust crate
//! and converts the answer back.

#![expect(
    clippy::missing_errors_doc,
    reason = "these comments become JSDoc, and any call can throw"
)]

pub mod args;
pub mod batch;
pub mod catalogue;
pub mod clock;
pub mod failure;
pub mod grid;
pub mod options;
pub mod route;
pub mod search;
pub mod search_event;
pub mod solve_options;

use failure::Failure;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(start, private)]
fn report_panics() {
    console_error_panic_hook::set_once();
}

/// Turns an answer into a plain JS value of its generated type.
pub fn to_js<T: Tsify + Serialize>(answer: &T) -> Result<Ts<T>, Failure> {
    Ok(Ts::new_unchecked(
        serde_wasm_bindgen::to_value(answer).map_err(Failure::thrown)?,
    ))
}
