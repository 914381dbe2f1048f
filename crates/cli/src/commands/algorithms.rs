//! `mazewright algorithms`.

use std::io::Write;

use mazewright_core::{Algorithm, Frontier, Promise, Weights};

use super::Answer;
use crate::flags::one_of;
use crate::output;

/// List the searches and what each promises
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  mazewright algorithms
  mazewright algorithms astar")]
pub struct Args {
    /// Show just this one, with its pseudocode
    #[arg(value_name = "NAME", value_parser = one_of(Algorithm::ALL), ignore_case = true)]
    algorithm: Option<Algorithm>,
    /// Print the list as JSON
    #[arg(long)]
    json: bool,
}

#[derive(serde::Serialize)]
struct Json {
    id: Algorithm,
    promise: Promise,
    weights: Weights,
    diagonals: bool,
    frontier: Frontier,
    heuristic: bool,
    order: bool,
    budget: Option<u64>,
}

pub fn run(args: &Args, out: &mut impl Write) -> anyhow::Result<Answer> {
    let chosen = Algorithm::ALL.iter().copied();
    let chosen = chosen.filter(|&algorithm| args.algorithm.is_none_or(|only| only == algorithm));
    if args.json {
        output::json(out, &chosen.map(json).collect::<Vec<_>>())?;
        return Ok(Answer::Yes);
    }
    let headings = [
        "Algorithm",
        "Finds",
        "Moves",
        "Weights",
        "Frontier",
        "Notes",
    ];
    output::table(out, headings, 0..0, chosen.map(cells))?;
    if let Some(algorithm) = args.algorithm {
        writeln!(out)?;
        for (_, line) in algorithm.entry().pseudocode {
            writeln!(out, "{line}")?;
        }
    }
    Ok(Answer::Yes)
}

fn json(id: Algorithm) -> Json {
    let entry = id.entry();
    Json {
        id,
        promise: entry.promise,
        weights: entry.weights,
        diagonals: entry.diagonals,
        frontier: entry.frontier,
        heuristic: entry.heuristic,
        order: entry.order,
        budget: entry.budget,
    }
}

fn cells(algorithm: Algorithm) -> [String; 6] {
    let entry = algorithm.entry();
    let finds = match entry.promise {
        Promise::Cheapest => "the cheapest path",
        Promise::FewestMoves => "the fewest moves",
        Promise::SomePath => "some path",
        Promise::AnyAngle => "an any-angle path",
    };
    let notes = [
        entry.order.then_some("--order"),
        entry.heuristic.then_some("--heuristic"),
        entry.budget.map(|_| "may give up"),
    ];
    [
        algorithm.id(),
        finds,
        if entry.diagonals { "4 or 8" } else { "4" },
        entry.weights.id(),
        entry.frontier.id(),
        &crate::words::listed(notes.into_iter().flatten()),
    ]
    .map(String::from)
}
