//! The searches, against published answers and an independent oracle.

mod sketch;
mod textbook;
