use std::collections::HashSet;

use fastrand::Rng;
use mazewright_core::{Algorithm, Event, Grid, Line, MarkOn, Maze, Options, Point, Rules};
use mazewright_playground::{History, Position, Timeline, TraceTable};

use crate::cases::{
    MAX_STEPS, PALETTE, case, race, run, seek, sketch, strewn, text, textbook, to_step,
};

/// Room for two or three checkpoints and a few steps of tape, so that both keep being evicted.
const TINY: History = History {
    bytes: 70_000,
    steps: 2,
};

/// Every position of a run, line by line and never going back, with what it shows.
fn replay(grid: &Grid, mut timeline: Timeline) -> Vec<(Position, String)> {
    let mut seen = Vec::new();
    loop {
        let position = timeline.position();
        seen.push((position, look(grid, &timeline)));
        if timeline.is_at_end() || position == Position::after(60) {
            return seen;
        }
        assert!(timeline.travel(grid, timeline.next_line(), 1).unwrap());
    }
}

fn look(grid: &Grid, timeline: &Timeline) -> String {
    text(&timeline.inspect(grid, None).unwrap())
}

#[test]
fn any_sequence_of_seeks_shows_what_a_fresh_replay_shows() {
    for &algorithm in Algorithm::ALL {
        for seed in 0..12 {
            let rng = &mut Rng::with_seed(seed);
            let (maze, options) = case(algorithm, rng);
            let grid = &maze.grid;
            let fresh = replay(
                grid,
                Timeline::new(grid, run(&maze, &options), History::default()),
            );
            let history = History {
                bytes: rng.choice([0, TINY.bytes, 1 << 20]).unwrap(),
                ..TINY
            };
            let mut timeline = Timeline::new(grid, run(&maze, &options), history);
            let mut at = 0;
            for _ in 0..60 {
                let mut target = None;
                match rng.u8(..5) {
                    0 => {
                        (at, target) =
                            (usize::saturating_sub(at, 1), Some(timeline.previous_line()));
                    }
                    1 if at + 1 < fresh.len() => {
                        (at, target) = (at + 1, Some(timeline.next_line()));
                    }
                    2 => {
                        // A seek that is abandoned on its way.
                        timeline
                            .travel(grid, Position::after(rng.u64(..90)), rng.u64(..9))
                            .unwrap();
                    }
                    _ => at = rng.usize(..fresh.len()),
                }
                let (position, expected) = &fresh[at];
                while !timeline
                    .travel(grid, target.unwrap_or(*position), rng.u64(1..20))
                    .unwrap()
                {}
                assert_eq!(timeline.position(), *position, "{algorithm}, seed {seed}");
                assert_eq!(
                    look(grid, &timeline),
                    *expected,
                    "{algorithm}, seed {seed}, {position:?}"
                );
            }
        }
    }
}

#[test]
fn the_frontiers_first_entry_is_the_next_one_popped() {
    for &algorithm in Algorithm::ALL {
        let mut pops = 0;
        for seed in 0..30 {
            let (maze, options) = case(algorithm, &mut Rng::with_seed(seed));
            let grid = &maze.grid;
            let mut timeline = Timeline::new(grid, run(&maze, &options), TINY);
            let mut events = Vec::new();
            run(&maze, &options)
                .trace(grid, MAX_STEPS / 3, &mut events)
                .unwrap();
            for line in events.chunk_by(|_, next| !matches!(next, Event::Line { .. })) {
                let mut lists = timeline.inspect(grid, None).unwrap().frontiers;
                for event in line {
                    match *event {
                        Event::Pop { cell, side } if (side as usize) < lists.len() => {
                            let first = lists[side as usize].entries.remove(0);
                            assert_eq!(
                                first.label.cell,
                                grid.point(cell),
                                "{algorithm}, seed {seed}"
                            );
                            pops += 1;
                        }
                        // The list on show no longer says what comes next.
                        Event::Push { .. } | Event::Requeue { .. } | Event::Remove { .. } => {
                            lists.clear();
                        }
                        _ => {}
                    }
                }
                timeline.travel(grid, timeline.next_line(), 1).unwrap();
            }
        }
        assert!(pops > 0, "{algorithm} never popped");
    }
}

#[test]
fn every_line_of_pseudocode_gets_lit() {
    for &algorithm in Algorithm::ALL {
        let entry = algorithm.entry();
        let lines: HashSet<Line> = (entry.pseudocode.iter())
            .chain(entry.marking_on_pop.unwrap_or_default())
            .filter_map(|line| line.0)
            .collect();
        let mut lit = HashSet::new();
        let small = (0..400).map(|seed| case(algorithm, &mut Rng::with_seed(seed)));
        // Only a long diagonal, that leads away from the goal, is put off.
        let room = Maze {
            grid: Grid::new(100, 100).unwrap(),
            starts: vec![Point::new(1, 1)],
            goals: vec![Point::new(0, 0)],
        };
        let large = match algorithm {
            Algorithm::Index => Some(strewn()),
            Algorithm::Jps => Some((room, Options::new(algorithm, Rules::ALL[1]))),
            _ => None,
        };
        for (maze, options) in large.into_iter().chain(small) {
            let grid = &maze.grid;
            let run = run(&maze, &options);
            if run.steps_as() != algorithm {
                continue;
            }
            let mut timeline = Timeline::new(grid, run, TINY);
            while !timeline.is_at_end() && timeline.position().step < MAX_STEPS {
                timeline.travel(grid, timeline.next_line(), 1).unwrap();
                lit.insert(
                    timeline
                        .inspect(grid, None)
                        .unwrap()
                        .moments
                        .last()
                        .unwrap()
                        .line,
                );
            }
            if lit == lines {
                break;
            }
        }
        assert_eq!(lit, lines, "{algorithm}");
    }
}

#[test]
fn an_endless_run_stays_within_its_budget_and_steps_back() {
    let maze = sketch("S......#. .......#. .......#. .......#. .......#. .......#. .......#G");
    let (grid, history) = (
        &maze.grid,
        History {
            bytes: 200_000,
            steps: 16,
        },
    );
    let mut timeline = Timeline::new(
        grid,
        run(&maze, &Options::new(Algorithm::Backtrack, Rules::FOUR)),
        history,
    );
    for step in (1..=10).map(|tenth| tenth * 50_000) {
        timeline
            .travel(grid, Position::after(step), u64::MAX)
            .unwrap();
        assert!(
            timeline.memory() < history.bytes + 100_000,
            "{} bytes",
            timeline.memory()
        );
    }
    // Fuel counts steps replayed: a step back takes no more than the tape, a long seek a fraction.
    assert!(timeline.travel(grid, Position::after(499_999), 16).unwrap());
    assert!(
        timeline
            .travel(grid, Position::after(400_000), 150_000)
            .unwrap()
    );
}

#[test]
fn the_array_is_the_textbooks() {
    let maze = sketch("S.# #.G");
    let array = |algorithm| {
        let mut timeline = Timeline::new(
            &maze.grid,
            run(&maze, &Options::new(algorithm, Rules::FOUR)),
            TINY,
        );
        timeline.travel(&maze.grid, Position::after(2), 2).unwrap();
        format!(
            "{:?}",
            timeline.inspect(&maze.grid, None).unwrap().array.rows
        )
    };
    assert_eq!(
        array(Algorithm::Backtrack),
        "[[-1.0, -1.0, 1.0], [1.0, 0.0, 0.0]]"
    );
    assert_eq!(
        array(Algorithm::Dfs),
        "[[1.0, 2.0, -1.0], [-1.0, 0.0, 0.0]]"
    );
    assert_eq!(array(Algorithm::Bfs), "[[0.0, 1.0, NaN], [NaN, inf, inf]]");
}

#[test]
fn a_cell_far_down_the_frontier_is_listed_when_pointed_at() {
    let grid = Grid::new(200, 200).unwrap();
    let maze = mazewright_core::Maze {
        grid,
        starts: vec![Point::new(100, 100)],
        goals: vec![Point::new(0, 0)],
    };
    for algorithm in [Algorithm::Bfs, Algorithm::Dijkstra] {
        let run = run(&maze, &Options::new(algorithm, Rules::FOUR));
        let mut timeline = Timeline::new(&maze.grid, run, TINY);
        // The 4,141 cells within 45 moves are taken, and the 184 at 46 moves wait.
        timeline
            .travel(&maze.grid, Position::after(4142), u64::MAX)
            .unwrap();
        let lists = [(146, 100), (54, 100), (100, 146), (100, 54)].map(|(x, y)| {
            timeline
                .inspect(&maze.grid, Some(Point::new(x, y)))
                .unwrap()
                .frontiers
                .remove(0)
        });
        let list = lists.iter().find(|list| list.entries.len() == 101).unwrap();
        let entry = &list.entries[100];
        assert_eq!(list.size, 184);
        timeline
            .travel(
                &maze.grid,
                Position::after(4143 + entry.place as u64),
                u64::MAX,
            )
            .unwrap();
        assert_eq!(
            timeline.inspect(&maze.grid, None).unwrap().moments[0]
                .label
                .cell,
            entry.label.cell
        );
    }
}

#[test]
fn the_trace_table_has_the_textbooks_pushes() {
    let maze = textbook();
    let table = |rows| {
        TraceTable::new(
            &maze.grid,
            run(&maze, &Options::new(Algorithm::Backtrack, Rules::FOUR)),
            rows,
        )
        .unwrap()
    };
    let whole = table(1000);
    let pushes: usize = whole.rows.iter().map(|row| row.pushed.len()).sum();
    let pops: usize = whole.rows.iter().map(|row| row.popped.len()).sum();
    assert_eq!((whole.complete, pushes, pops), (true, 46, 23));
    assert_eq!(whole.rows.last().unwrap().frontiers[0].size, 23);
    assert_eq!(
        (table(5).complete, &table(5).rows[..]),
        (false, &whole.rows[..5])
    );
}

#[test]
fn a_cell_that_waits_twice_is_listed_twice_and_its_second_entry_goes_stale() {
    let maze = sketch("S.# ..# #.G");
    let options = Options {
        mark: MarkOn::Pop,
        ..Options::new(Algorithm::Bfs, Rules::FOUR)
    };
    let queue = |step| {
        let mut timeline = Timeline::new(&maze.grid, run(&maze, &options), TINY);
        timeline
            .travel(&maze.grid, Position::after(step), step)
            .unwrap();
        let list = timeline
            .inspect(&maze.grid, None)
            .unwrap()
            .frontiers
            .remove(0);
        assert_eq!(list.size, list.entries.len());
        let entries = list
            .entries
            .iter()
            .map(|entry| (entry.label.cell.into(), entry.is_stale));
        entries.collect::<Vec<([u32; 2], bool)>>()
    };
    assert_eq!(queue(4), [([1, 1], false), ([1, 1], false)]);
    assert_eq!(queue(5), [([1, 1], true), ([1, 2], false)]);
    assert_eq!(queue(6), [([1, 2], false)]);
}

#[test]
fn a_stack_of_waiting_cells_is_painted_as_a_frontier_and_has_no_trail() {
    let maze = sketch("... .S. ... ..G");
    let pane = |algorithm| {
        let mut race = race(&maze, &[Options::new(algorithm, Rules::FOUR)]);
        seek(&mut race, to_step(3)).panes.remove(0)
    };
    let (waiting, walking) = (pane(Algorithm::StackDfs), pane(Algorithm::Dfs));
    assert!(waiting.trail.is_empty() && !walking.trail.is_empty());
    assert_eq!(waiting.overlay.pixels[1], PALETTE.frontier.to_be_bytes());
}
