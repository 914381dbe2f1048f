//! The `mazewright` command line.

mod allocator;
mod commands;
mod drawing;
mod flags;
mod input;
mod output;
mod overwriting;
mod saving;
mod words;

use std::io::{BufWriter, Write};
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use commands::{
    Answer, algorithms, bench, check, class, compare, convert, game, generate, inspect, regions,
    solve, test,
};

/// Solve, compare, generate and convert mazes.
///
/// Reads ASCII mazes, array literals, judge input, CSV, Moving AI maps and pictures.
/// Cells are written X,Y: column, then row, from 0 at the top left.
#[derive(Parser)]
#[command(version, max_term_width = 100, after_help = AFTER_HELP)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

const AFTER_HELP: &str = "\
Examples:
  mazewright generate | mazewright solve
  mazewright solve maze.txt --algorithm backtrack --order RDLU
  mazewright compare arena.map --from 1,11 --to 47,40 --moves 8

Exit status: 0 found, 1 no path or gave up, 2 bad or ambiguous input.";

#[derive(Subcommand)]
enum Command {
    Solve(solve::Args),
    Compare(compare::Args),
    Bench(bench::Args),
    Check(check::Args),
    Class(class::Args),
    Test(test::Args),
    Generate(generate::Args),
    Inspect(inspect::Args),
    Regions(regions::Args),
    /// Say whether there is a path from the start to the goal
    #[command(
        after_help = "Examples:\n  mazewright connected level.tmx --from 1,1 --to 30,20 --size 2\n\nExit status: 0 yes, 1 no, 2 bad or ambiguous input."
    )]
    Connected(game::Args),
    /// List the cells that the start can reach on a budget
    #[command(
        after_help = "Examples:\n  mazewright reachable level.tmx --from 4,4 --budget 6 --costs 5=1.5"
    )]
    Reachable(game::RangeArgs),
    /// Find the way to the nearest goal from every cell
    #[command(
        after_help = "Examples:\n  mazewright flow-field level.tmx --to 30,20 --moves 8 --json"
    )]
    FlowField(game::Args),
    /// Say whether the straight line from the start to the goal is clear
    #[command(
        after_help = "Examples:\n  mazewright line-of-sight level.tmx --from 1,1 --to 9,4\n\nExit status: 0 yes, 1 no, 2 bad or ambiguous input."
    )]
    LineOfSight(game::Args),
    Convert(convert::Args),
    Algorithms(algorithms::Args),
}

fn run(command: &Command) -> anyhow::Result<Answer> {
    let out = &mut BufWriter::new(output::stdout());
    let answer = match command {
        Command::Solve(args) => solve::run(args, out),
        Command::Compare(args) => compare::run(args, out),
        Command::Bench(args) => bench::run(args, out),
        Command::Check(args) => check::run(args, out),
        Command::Class(args) => class::run(args, out),
        Command::Test(args) => test::run(args, out),
        Command::Generate(args) => generate::run(args),
        Command::Inspect(args) => inspect::run(args, out),
        Command::Regions(args) => regions::run(args, out),
        Command::Connected(args) => game::connected(args, out),
        Command::Reachable(args) => game::reachable(args, out),
        Command::FlowField(args) => game::flow_field(args, out),
        Command::LineOfSight(args) => game::line_of_sight(args, out),
        Command::Convert(args) => convert::run(args),
        Command::Algorithms(args) => algorithms::run(args, out),
    }?;
    out.flush()?;
    Ok(answer)
}

fn main() -> ExitCode {
    let cli = match Cli::try_parse() {
        Ok(cli) => cli,
        // It quotes the arguments, and a wildcard makes those of other people's file names.
        Err(misuse) if misuse.use_stderr() => {
            let _ = write!(std::io::stderr(), "{}", output::harmless(&misuse.render()));
            return ExitCode::from(2);
        }
        Err(help) => help.exit(),
    };
    ExitCode::from(match run(&cli.command) {
        Ok(Answer::Yes) => 0,
        Ok(Answer::No) => 1,
        Err(error) => {
            output::error(&error);
            2
        }
    })
}
