//! The four textbook algorithms match the textbook step for step.

use mazewright_core::{Algorithm, Event, Options, Rules, Run, Status};
use serde_json::{Value, json};

use crate::sketch::Sketch;

fn read(name: &str) -> String {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../../testdata/textbook");
    std::fs::read_to_string(format!("{folder}/{name}")).unwrap()
}

fn in_order(algorithm: Algorithm, order: &str) -> Options {
    Options {
        order: order.parse().unwrap(),
        ..Options::new(algorithm, Rules::FOUR)
    }
}

/// The moves of each path that was better than all before it.
fn improvements(maze: &Sketch, options: &Options) -> Vec<u32> {
    let mut run = Run::new(&maze.grid, maze.start, &maze.goals, options).unwrap();
    let mut events = Vec::new();
    run.trace(&maze.grid, u64::MAX, &mut events).unwrap();
    let (mut depth, mut moves) = (0, Vec::new());
    for event in events {
        match event {
            Event::Push { .. } => depth += 1,
            Event::Pop { .. } => depth -= 1,
            Event::Solution { better: true } => moves.push(depth - 1),
            _ => {}
        }
    }
    moves
}

#[test]
fn every_expected_row_matches() {
    let rows: Vec<Value> = serde_json::from_str(&read("expected.json")).unwrap();
    assert_eq!(rows.len(), 16);
    for row in rows {
        let text = |key: &str| row[key].as_str().unwrap();
        let maze = Sketch::read(&read(text("file")));
        let options = in_order(text("algorithm").parse().unwrap(), text("order"));
        let route = maze.solve(&options);

        let path: Vec<[u32; 2]> = route
            .path()
            .iter()
            .map(|point| [point.x, point.y])
            .collect();
        assert_eq!(json!(path), row["path"], "{row}");
        assert_eq!(json!(route.moves), row["moves"], "{row}");
        assert_eq!(json!(route.stats.pushed), row["pushed"], "{row}");
        assert_eq!(json!(route.count), row["count"], "{row}");
        if route.algorithm == Algorithm::Relabel {
            assert_eq!(
                json!(improvements(&maze, &options)),
                row["improvements"],
                "{row}"
            );
        }
    }
}

#[test]
fn backtracking_is_exponential_in_a_sealed_room() {
    for (side, pushed) in [(4, 2_111), (5, 153_745), (6, 31_811_177)] {
        let options = Options {
            max_steps: Some(u64::MAX),
            ..in_order(Algorithm::Backtrack, "RDLU")
        };
        let route = Sketch::sealed_room(side).solve(&options);
        assert_eq!((route.status, route.stats.pushed), (Status::NoPath, pushed));
    }
}

#[test]
fn relabelling_is_quadratic_in_the_cells() {
    for (side, pushed) in [(10, 2_116), (80, 9_991_921)] {
        let route = Sketch::room(side).solve(&in_order(Algorithm::Relabel, "UDLR"));
        assert_eq!((route.moves, route.stats.pushed), (2 * side - 2, pushed));
    }
}

#[test]
fn all_paths_counts_the_self_avoiding_walks() {
    for (side, count) in [(3, 12), (4, 184), (5, 8_512)] {
        let route = Sketch::room(side).solve(&in_order(Algorithm::AllPaths, "URDL"));
        assert_eq!(route.count, Some(count));
    }
}
