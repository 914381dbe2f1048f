//! The subcommands, one a file.

pub mod algorithms;
pub mod bench;
pub mod check;
pub mod class;
pub mod compare;
pub mod convert;
pub mod game;
pub mod generate;
pub mod inspect;
pub mod regions;
pub mod solve;
pub mod test;

/// How a command with good input ended, which decides the exit status.
pub enum Answer {
    Yes,
    No,
}

impl From<bool> for Answer {
    fn from(yes: bool) -> Self {
        if yes { Self::Yes } else { Self::No }
    }
}

fn clock() -> mazewright_playground::measure::Clock {
    let began = std::time::Instant::now();
    mazewright_playground::measure::Clock::new(move || began.elapsed().as_secs_f64() * 1000.0)
}
