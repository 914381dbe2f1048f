//! Times native pathfinders on request: one line of JSON in, one line out. Node sends the
//! requests, so that native and JS contenders take turns within one run.

mod meter;
mod peers;
mod richer_peer;

use anyhow::{Context, Result};
use mazewright_core::{
    Algorithm, Corners, DistanceField, Feature, FlowField, Generator, Grid, Options, Point, Recipe,
    Rule, Rules, Solver, Status, cost, generate,
};
use meter::measure;
use serde::Deserialize;
use serde_json::{Value, json};
use std::hint::black_box;
use std::io::{self, BufRead, Read};

/// Finds a path with its waypoints, and gives its cost unless it gave up.
type Finder = Box<dyn FnMut(&Grid, Point, Point) -> Result<Option<f64>>>;

#[derive(Deserialize)]
#[serde(tag = "do", rename_all = "kebab-case")]
enum Request {
    /// Replaces the grid with the weights that follow the line, and drops the finders.
    Load {
        width: u32,
        height: u32,
        features: Vec<(Point, Feature)>,
    },
    /// Sets up a finder for the grid, and answers with its number.
    Prepare {
        library: Library,
        algorithm: Option<Algorithm>,
        moves: u32,
        #[serde(default)]
        corners: Corners,
        #[serde(default, rename = "turnCost")]
        turn_cost: f64,
        #[serde(rename = "maxSteps")]
        max_steps: Option<u64>,
    },
    Run {
        finder: usize,
        queries: Vec<[Point; 2]>,
        /// On a new copy of the grid, of which the finder has learnt nothing from earlier runs.
        #[serde(default)]
        afresh: bool,
    },
    /// Makes the next measurement of peak memory count from now.
    ResetPeak,
    Generate {
        generator: Generator,
        side: u32,
    },
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Library {
    Mazewright,
    /// Ours, each making a whole field for every query.
    DistanceField,
    FlowField,
    Pathfinding,
    GridPathfinding,
}

fn main() -> Result<()> {
    let mut input = io::stdin().lock();
    let (mut grid, mut finders) = (Grid::new(1, 1)?, Vec::<Finder>::new());
    let mut line = String::new();
    while input.read_line(&mut line)? > 0 {
        let answer = match serde_json::from_str(&line)? {
            Request::Load {
                width,
                height,
                features,
            } => {
                let mut weights = vec![0; (width * height) as usize];
                input.read_exact(&mut weights)?;
                finders.clear();
                grid = Grid::from_weights(width, height, &weights)?;
                for (cell, feature) in features {
                    grid.set_feature(cell, Some(feature))?;
                }
                json!({})
            }
            Request::Prepare {
                library,
                algorithm,
                moves,
                corners,
                turn_cost,
                max_steps,
            } => {
                let rules = Rules {
                    moves: moves.try_into()?,
                    corners,
                    turn_cost: turn_cost.try_into()?,
                    ..Rules::FOUR
                };
                finders.push(match library {
                    Library::Mazewright => ours(Options {
                        algorithm,
                        rules,
                        max_steps,
                        ..Options::default()
                    }),
                    Library::DistanceField => Box::new(move |grid, start, goal| {
                        let field = black_box(DistanceField::new(grid, start, rules)?);
                        Ok(field.cost(goal).map(cost::to_f64))
                    }),
                    Library::FlowField => Box::new(move |grid, start, goal| {
                        Ok(black_box(FlowField::new(grid, &[start], rules)?).cost(goal))
                    }),
                    Library::Pathfinding if Rule::in_use(&grid, rules, 1).next().is_some() => {
                        richer_peer::pathfinding(&grid, rules)?
                    }
                    Library::Pathfinding => peers::pathfinding(&grid, algorithm, rules),
                    Library::GridPathfinding => peers::grid_pathfinding(&grid, rules)?,
                });
                json!({ "finder": finders.len() - 1 })
            }
            Request::Run {
                finder,
                queries,
                afresh,
            } => {
                let find = finders.get_mut(finder).context("no such finder")?;
                if afresh {
                    let copy = grid.resized(grid.width(), grid.height())?;
                    // Its tables are made outside the timing, as on any other run but the first.
                    find(&copy, queries[0][0], queries[0][0])?;
                    run(&copy, find, &queries)
                } else {
                    run(&grid, find, &queries)
                }
            }
            Request::ResetPeak => {
                meter::reset_peak();
                json!({})
            }
            Request::Generate { generator, side } => {
                let (maze, usage) = measure(|| generate(&Recipe::new(generator, side, side, 1)));
                maze?;
                json!(usage)
            }
        };
        println!("{answer}");
        line.clear();
    }
    Ok(())
}

fn run(grid: &Grid, find: &mut Finder, queries: &[[Point; 2]]) -> Value {
    let (costs, usage) = measure(|| {
        queries
            .iter()
            .map(|&[start, goal]| find(grid, start, goal))
            .collect::<Result<Vec<_>>>()
    });
    match costs {
        Ok(costs) => {
            json!({ "costs": costs, "ms": usage.ms, "peakBytes": usage.peak_bytes, "keptBytes": usage.kept_bytes })
        }
        Err(error) => json!({ "refused": error.to_string() }),
    }
}

fn ours(options: Options) -> Finder {
    let mut solver = Solver::new();
    Box::new(move |grid, start, goal| {
        let route = black_box(solver.solve(grid, start, &[goal], &options)?);
        Ok(match route.status {
            Status::Found | Status::Closest => Some(route.cost_f64()),
            // JSON has no infinity.
            Status::NoPath => Some(f64::MAX),
            Status::GaveUp => None,
        })
    })
}
