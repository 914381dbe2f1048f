//! Class sets, against programs that a student might write.

mod files;
mod making;
mod marking;
mod programs;
mod rounding;
mod student;
