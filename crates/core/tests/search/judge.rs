//! Holds a result to everything that its algorithm promises.

use std::cell::LazyCell;
use std::collections::HashSet;

use mazewright_core::{Algorithm, Options, Point, Promise, Route, Status};

use crate::oracle::{Oracle, STRAIGHT};
use crate::sketch::Sketch;

/// Checks a route against the oracle's `cheapest` cost, which is `None` where there is no path.
pub fn judge(maze: &Sketch, options: &Options, route: &Route, cheapest: Option<u64>) {
    let context = LazyCell::new(|| format!("{options:?}\n{maze:?}\n{route:?}"));
    if let Err(fault) = examine(maze, options, route, cheapest) {
        panic!("{fault}\n{}", *context);
    }
}

type Verdict = Result<(), &'static str>;

fn require(holds: bool, otherwise: &'static str) -> Verdict {
    holds.then_some(()).ok_or(otherwise)
}

fn examine(maze: &Sketch, options: &Options, route: &Route, cheapest: Option<u64>) -> Verdict {
    let entry = route.algorithm.entry();
    if route.status != Status::Found {
        require(
            route.waypoints.is_empty() && !route.is_optimal(),
            "a path without a find",
        )?;
        return match route.status {
            Status::NoPath => require(cheapest.is_none(), "missed a path"),
            _ if route.resumable => {
                let budget = options.max_steps.or(entry.budget);
                require(
                    budget == Some(route.stats.steps),
                    "gave up within its budget",
                )
            }
            _ => require(route.algorithm == Algorithm::WallFollower, "got stuck"),
        };
    }

    let cheapest = cheapest.ok_or("found a path where there is none")?;
    let oracle = Oracle {
        grid: &maze.grid,
        rules: options.rules,
    };
    let path = route.path();
    require(path[0] == maze.start, "does not begin at the start")?;
    require(
        maze.goals.contains(&path[path.len() - 1]),
        "does not end at a goal",
    )?;
    require(
        route.moves as usize == path.len() - 1,
        "miscounted its moves",
    )?;
    require(
        HashSet::<&Point>::from_iter(&path).len() == path.len(),
        "has a loop",
    )?;
    if entry.promise == Promise::AnyAngle {
        return examine_any_angle(&oracle, &path, route, cheapest);
    }

    let cost: Option<u64> = path
        .windows(2)
        .map(|pair| oracle.move_cost(pair[0], pair[1]))
        .sum();
    require(
        cost.ok_or("has an illegal move")? == route.cost,
        "misreported its cost",
    )?;
    require(
        route.cost == cheapest || !route.is_optimal(),
        "is wrongly called optimal",
    )?;
    match entry.promise {
        Promise::FewestMoves => {
            // Where the cheapest path is promised too, it has been checked above.
            let is_fewest = || oracle.fewest_moves(maze.start, &maze.goals) == Some(route.moves);
            require(
                route.is_optimal() || is_fewest(),
                "has more than the fewest moves",
            )
        }
        Promise::Cheapest if options.heuristic.is_none() && options.heuristic_weight <= 1.0 => {
            require(
                route.is_optimal(),
                "is not optimal under its default settings",
            )
        }
        _ => Ok(()),
    }
}

fn examine_any_angle(oracle: &Oracle, corners: &[Point], route: &Route, on_grid: u64) -> Verdict {
    let mut length = 0.0;
    for pair in corners.windows(2) {
        let (a, b) = (pair[0], pair[1]);
        require(oracle.sees(a, b), "crosses a wall")?;
        length += f64::from(a.x.abs_diff(b.x)).hypot(a.y.abs_diff(b.y).into());
    }
    require(
        (route.cost_f64() - length).abs() < 1e-4,
        "misreported its length",
    )?;
    require(
        length < on_grid as f64 / STRAIGHT as f64 + 1e-4,
        "is longer than the grid's path",
    )?;
    require(!route.is_optimal(), "is wrongly called optimal")
}
