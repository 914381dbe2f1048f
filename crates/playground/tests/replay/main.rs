//! The timeline and the race, over the whole catalogue.

mod cases;
mod index;
mod parting;
mod race;
mod timeline;
