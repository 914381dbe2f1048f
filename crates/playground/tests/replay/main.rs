//! The timeline and the race, over the whole catalogue.

mod cases;
mod race;
mod timeline;
