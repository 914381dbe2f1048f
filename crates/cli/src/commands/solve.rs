//! `mazewright solve`.

use std::io::Write;

use mazewright_core::{Algorithm, Caveat, Options, Point, Route, Solver, Stats, Status};

use super::Answer;
use crate::drawing::DrawingFlags;
use crate::flags::{Endpoints, SearchFlags, one_of};
use crate::input::{self, Source};
use crate::output::{self, FAINT, STRONG};
use crate::words::{self, counted, grouped};

/// Find a path, and draw it
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  mazewright solve maze.txt
  mazewright solve maze.c --wall 1 --from 1,1 --to 8,8 --algorithm backtrack --order RDLU
  mazewright solve arena.map --from 1,11 --to 47,40 --moves 8 --json

Exit status: 0 found, 1 no path or gave up, 2 bad or ambiguous input.")]
pub struct Args {
    /// The search to run [default: a fast one that is exact for this maze]
    #[arg(short, long, value_name = "NAME", value_parser = one_of(Algorithm::ALL), ignore_case = true)]
    algorithm: Option<Algorithm>,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    endpoints: Endpoints,
    #[command(flatten)]
    search: SearchFlags,
    #[command(flatten)]
    drawing: DrawingFlags,
    #[command(flatten, next_help_heading = None)]
    source: Source,
}

#[derive(serde::Serialize)]
struct Json {
    status: Status,
    optimal: bool,
    cost: Option<f64>,
    moves: Option<u32>,
    path: Vec<Point>,
    stats: Stats,
    #[serde(skip_serializing_if = "Option::is_none")]
    count: Option<u64>,
    algorithm: Algorithm,
    #[serde(skip_serializing_if = "Option::is_none")]
    caveat: Option<Caveat>,
}

impl From<&Route> for Json {
    fn from(route: &Route) -> Self {
        let found = route.status == Status::Found;
        Self {
            status: route.status,
            optimal: route.is_optimal(),
            cost: found.then(|| route.cost_f64()),
            moves: found.then_some(route.moves),
            path: route.path(),
            stats: route.stats,
            count: route.count,
            algorithm: route.algorithm,
            caveat: route.caveat,
        }
    }
}

pub fn run(args: &Args, out: &mut impl Write) -> anyhow::Result<Answer> {
    let imported = args.source.read()?;
    let options = Options {
        algorithm: args.algorithm,
        ..args.search.options(input::saved_rules(&imported))
    };
    let mut maze = imported.maze;
    let start = args.endpoints.require(&mut maze)?;
    let solve = |options: &Options| Solver::new().solve(&maze.grid, start, &maze.goals, options);
    let route = solve(&options)?;
    if args.json {
        output::json(out, &Json::from(&route))?;
    } else {
        let exact = if route.is_optimal() || route.status == Status::NoPath {
            route.clone()
        } else {
            let rules = options.rules;
            solve(&Options {
                rules,
                ..Options::default()
            })?
        };
        args.drawing.draw(out, &maze, &route.waypoints)?;
        writeln!(out, "{STRONG}{}{STRONG:#}", verdict(&route, &exact))?;
        if let Some(count) = route.count {
            let so_far = if route.status == Status::GaveUp {
                "so far"
            } else {
                "in all"
            };
            writeln!(out, "{} {so_far}.", counted(count, "path"))?;
        }
        writeln!(
            out,
            "{FAINT}{}, {}: {} expanded, {} pushed.\nRead as {}×{}: {}.{FAINT:#}",
            route.algorithm,
            words::rules(options.rules),
            grouped(route.stats.expanded),
            grouped(route.stats.pushed),
            maze.grid.width(),
            maze.grid.height(),
            output::harmless(&imported.reading),
        )?;
    }
    Ok((route.status == Status::Found).into())
}

/// What was found, and how it stands against the exact answer.
fn verdict(route: &Route, exact: &Route) -> String {
    let (cost, least) = (words::cost(route.cost_f64()), words::cost(exact.cost_f64()));
    let algorithm = route.algorithm;
    match route.status {
        Status::NoPath => "There is no path.".into(),
        Status::GaveUp => {
            let advice = if route.resumable {
                "--max-steps allows more"
            } else {
                "it was going in circles"
            };
            let truth = match exact.status {
                Status::Found => format!("There is a path: the cheapest costs {least}"),
                _ => "Another search shows that there is no path".into(),
            };
            format!(
                "Gave up after {}; {advice}. {truth}.",
                counted(route.stats.steps, "step")
            )
        }
        Status::Found if route.caveat == Some(Caveat::AnyAngle) => format!(
            "{}, {cost} long. The shortest path on the grid is {least}.",
            counted(route.moves, "straight leg"),
        ),
        Status::Found => {
            let is_plain = |route: &Route| {
                route.cost == u64::from(route.moves) * mazewright_core::cost::STRAIGHT
            };
            let (price, best) = if is_plain(route) && is_plain(exact) {
                (String::new(), "shortest")
            } else {
                (format!(", costing {cost}"), "cheapest")
            };
            let standing = match route.caveat.map(words::caveat) {
                None => format!("This is the {best} possible"),
                Some(habit) if route.cost == exact.cost => {
                    format!("This is the {best} possible, though {algorithm} {habit}")
                }
                Some(habit) => format!("The {best} is {least}; {algorithm} {habit}"),
            };
            let (moves, cells) = (
                counted(route.moves, "move"),
                counted(route.moves + 1, "cell"),
            );
            format!("{moves} ({cells}){price}. {standing}.")
        }
    }
}
