//! The host's clock.

use wasm_bindgen::prelude::*;
use web_sys::Performance;

#[wasm_bindgen]
extern "C" {
    // From the global object, since neither a worker nor Node has a `Window`.
    #[wasm_bindgen(thread_local_v2, js_name = performance)]
    static PERFORMANCE: Performance;
}

/// Milliseconds since an arbitrary moment. In a browser it ticks every 0.1 ms or slower.
pub fn now() -> f64 {
    PERFORMANCE.with(Performance::now)
}
