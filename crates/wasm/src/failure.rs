//! Errors as JS sees them.

use js_sys::{Error, Reflect};
use serde::Serialize;
use std::fmt::Display;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const MAZEWRIGHT_ERROR: &str = r#"
/** What every call throws. `detail` is the cause as plain data, for wording it yourself. */
export interface MazewrightError<Detail extends { code: string } = { code: string }> extends Error {
    name: "MazewrightError";
    code: Detail["code"];
    detail: Detail;
}
"#;

/// A thrown `MazewrightError`. `?` makes one from any error that serialises as
/// `{ code, ...parameters }`.
pub struct Failure(JsValue);

impl Failure {
    fn new(message: &str, detail: &JsValue) -> Self {
        let error = Error::new(message);
        error.set_name("MazewrightError");
        let code = Reflect::get(detail, &"code".into()).unwrap_or_default();
        for (key, value) in [("code", &code), ("detail", detail)] {
            // Setting a property of a fresh Error cannot fail.
            let _ = Reflect::set(&error, &key.into(), value);
        }
        Self(error.into())
    }

    /// Passes on something that JS threw.
    pub fn thrown(value: impl Into<JsValue>) -> Self {
        Self(value.into())
    }
}

impl<E: Display + Serialize> From<E> for Failure {
    fn from(error: E) -> Self {
        let detail = serde_wasm_bindgen::to_value(&error).unwrap_or_default();
        Self::new(&error.to_string(), &detail)
    }
}

impl From<Failure> for JsValue {
    fn from(failure: Failure) -> Self {
        failure.0
    }
}
