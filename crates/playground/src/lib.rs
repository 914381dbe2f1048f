//! What the playground does with a maze, in plain Rust: editing, replaying and judging.

pub mod measure;
