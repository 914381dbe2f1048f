//! The searches, against published answers and an independent oracle.

mod any_space;
mod cases;
mod distance_field;
mod edits;
mod examples;
mod explicit_states;
mod game;
mod judge;
mod limits;
mod oracle;
mod planner;
mod properties;
mod public_maps;
mod references;
mod regions;
mod rich_rules;
mod sketch;
mod textbook;
mod traces;
mod variants;
