//! Measures time and heap memory.

use cap::Cap;
use serde::Serialize;
use std::alloc::System;
use std::hint::black_box;
use std::time::Instant;

#[global_allocator]
static HEAP: Cap<System> = Cap::new(System, usize::MAX);

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Usage {
    pub ms: f64,
    /// The most memory that the work held at once, if [`reset_peak`] came just before.
    pub peak_bytes: usize,
    /// The memory that it left allocated.
    pub kept_bytes: usize,
}

pub fn measure<T>(work: impl FnOnce() -> T) -> (T, Usage) {
    let (level, began) = (HEAP.allocated(), Instant::now());
    let result = work();
    let usage = Usage {
        ms: began.elapsed().as_secs_f64() * 1e3,
        peak_bytes: HEAP.max_allocated() - level,
        kept_bytes: HEAP.allocated().saturating_sub(level),
    };
    (result, usage)
}

/// The allocator's recorded peak only rises, so memory that is never touched lifts the level to it.
pub fn reset_peak() {
    let ballast = Vec::<u8>::with_capacity(HEAP.max_allocated() - HEAP.allocated());
    black_box(ballast.leak());
}
