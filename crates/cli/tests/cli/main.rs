//! The command line, tested through its binary.

mod checking;
mod classes;
mod converting;
mod game;
mod levels;
mod measuring;
mod paths;
mod reading;
mod regions;
mod rich_rules;
mod safety;
mod solving;
mod streams;
mod support;
mod testing;
mod variants;
