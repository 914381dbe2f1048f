//! Runs the Rust examples in the READMEs and docs as doctests.

#[cfg(doctest)]
include!(concat!(env!("OUT_DIR"), "/pages.rs"));
