//! Other programs' formats, each read by its specification.

pub(crate) mod moving_ai;
