//! Checked arguments. wasm-bindgen would pass `NaN`, `2**32` and `"a"` as the integer 0, so
//! numbers and points arrive as JS values and are checked here.

use serde::Serialize;
use std::ops::RangeInclusive;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// An argument that should be a number.
    #[wasm_bindgen(typescript_type = "number")]
    pub type JsNumber;

    /// An argument that should be `[x, y]`.
    #[wasm_bindgen(typescript_type = "Readonly<Point>")]
    pub type JsPoint;

    /// An argument that should be `[x, y]` or a list of them.
    #[wasm_bindgen(typescript_type = "Readonly<Point> | readonly Readonly<Point>[]")]
    pub type JsPoints;
}

#[wasm_bindgen(module = "/js/values.js")]
extern "C" {
    pub(crate) fn describe(value: &JsValue) -> String;
}

/// What is wrong with an argument, before it reaches the solver.
#[derive(Debug, Serialize, Tsify, thiserror::Error)]
#[serde(tag = "code", rename_all = "kebab-case")]
#[expect(missing_docs, reason = "the messages say it")]
pub enum ArgumentError {
    #[error("{name} must be {expected}, not {got}")]
    BadArgument {
        name: String,
        expected: String,
        got: String,
    },
    #[error("unknown option \"{name}\"; the options are {known}")]
    UnknownOption { name: String, known: String },
    #[error("option \"{name}\" cannot be {got}: {reason}")]
    BadOption {
        name: String,
        got: String,
        reason: String,
    },
}

impl ArgumentError {
    /// Says that the argument `name` should have been `expected`.
    pub fn bad(name: &str, expected: &str, got: &JsValue) -> Self {
        Self::BadArgument {
            name: name.into(),
            expected: expected.into(),
            got: describe(got),
        }
    }
}

/// Reads a whole number within `range`.
pub fn whole(
    name: &str,
    value: &JsValue,
    range: RangeInclusive<u32>,
) -> Result<u32, ArgumentError> {
    match value.as_f64() {
        Some(number)
            if number.fract() == 0.0
                && (f64::from(*range.start())..=f64::from(*range.end())).contains(&number) =>
        {
            Ok(number as u32)
        }
        _ => {
            let expected = format!("a whole number from {} to {}", range.start(), range.end());
            Err(ArgumentError::bad(name, &expected, value))
        }
    }
}
