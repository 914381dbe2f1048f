use fastrand::Rng;
use mazewright_core::{Algorithm, Grid, Line, Maze, Options, Point, Rules, Solver};
use mazewright_playground::{Document, Frame, JumpMiss, MazeData, Outcome, Race, Seek};

use crate::cases::{PALETTE, case, race, seek, settle, sketch, text, textbook, to_step, viewport};

fn four(algorithm: Algorithm) -> Options {
    Options::new(algorithm, Rules::FOUR)
}

fn ordered(algorithm: Algorithm, order: &str) -> Options {
    Options {
        order: order.parse().unwrap(),
        ..four(algorithm)
    }
}

fn lit_line(race: &Race) -> Line {
    race.inspect(None).unwrap().moments.last().unwrap().line
}

fn colour(frame: &Frame, pane: usize, x: usize, y: usize) -> u32 {
    let overlay = &frame.panes[pane].overlay;
    u32::from_be_bytes(overlay.pixels[y * overlay.width + x])
}

#[test]
fn the_verdict_holds_the_path_against_the_cheapest() {
    let mut race = race(&textbook(), &[four(Algorithm::Backtrack)]);
    let frame = settle(&mut race);
    let verdict = &race.verdicts()[0];
    assert_eq!(
        (
            verdict.moves,
            verdict.cheapest.unwrap().moves,
            verdict.optimal
        ),
        (Some(22), 14, false)
    );
    assert_eq!((frame.step, frame.at_end), (verdict.steps, true));
    assert_eq!(frame.panes[0].pushed, verdict.stats.unwrap().pushed);
    let path = &frame.panes[0].path;
    assert_eq!(
        (&path[..2], &path[path.len() - 2..]),
        (&[1.0, 1.0][..], &[8.0, 8.0][..])
    );
}

#[test]
fn a_sealed_goal_is_known_while_backtracking_still_tries() {
    let maze = sketch("S......#. .......#. .......#. .......#. .......#. .......#. .......#G");
    let mut race = race(
        &maze,
        &[Options {
            max_steps: Some(50_000),
            ..four(Algorithm::Backtrack)
        }],
    );
    race.work().unwrap();
    let verdict = &race.verdicts()[0];
    assert_eq!(
        (verdict.status, verdict.reachable),
        (Outcome::Running, Some(false))
    );

    assert_eq!(settle(&mut race).step, 50_000);
    assert_eq!(race.verdicts()[0].status, Outcome::GaveUp);
    race.keep_going();
    assert_eq!(settle(&mut race).step, 100_000);
}

#[test]
fn a_pane_that_cannot_run_says_why_and_holds_up_no_other() {
    let mut maze = textbook();
    let unfit = Options::new(Algorithm::WallFollower, Rules::ALL[1]);
    let mut race = race(&maze, &[unfit, four(Algorithm::Bfs)]);
    assert!(settle(&mut race).panes[1].visited > 0);
    let verdicts = race.verdicts();
    assert_eq!(
        (verdicts[0].status, verdicts[1].moves),
        (Outcome::Refused, Some(14))
    );
    assert!(verdicts[0].error.is_some());

    maze.starts.clear();
    race.load(maze);
    assert!(seek(&mut race, Seek::Backtrack).missed.is_some());
    assert_eq!(race.verdicts()[1].status, Outcome::NoEndpoints);
}

#[test]
fn jumps_land_on_retreats_better_paths_and_cells() {
    let mut race = race(&textbook(), &[four(Algorithm::Relabel)]);
    seek(&mut race, to_step(0));
    let mut lengths = Vec::new();
    while seek(&mut race, Seek::BetterPath).missed.is_none() {
        let corners = settle(&mut race).panes.remove(0).path;
        lengths.push(
            corners
                .windows(3)
                .map(|w| (w[2] - w[0]).abs() as u32)
                .sum::<u32>(),
        );
    }
    assert!(
        lengths.is_sorted_by(|a, b| a > b) && lengths.len() > 1,
        "{lengths:?}"
    );
    assert_eq!(lengths.last(), Some(&14));

    race.set_panes(vec![four(Algorithm::Backtrack)]);
    seek(&mut race, to_step(0));
    let mut retreats = Vec::new();
    while let Frame {
        missed: None, step, ..
    } = seek(&mut race, Seek::Backtrack)
    {
        retreats.push(step);
    }
    assert_eq!(
        Some(&settle(&mut race).step),
        retreats.last(),
        "a miss leaves the cursor alone"
    );
    let unmarks: Vec<bool> = (1..=70)
        .map(|step| {
            seek(&mut race, to_step(step));
            lit_line(&race) == Line::Unmark
        })
        .collect();
    let expected: Vec<u64> = (2..)
        .zip(unmarks.windows(2))
        .filter(|(_, pair)| *pair == [false, true])
        .map(|(step, _)| step)
        .collect();
    assert_eq!(retreats, expected);

    let cell = Point::new(3, 3);
    seek(&mut race, Seek::Cell { cell });
    assert_eq!(
        (
            lit_line(&race),
            race.inspect(None).unwrap().frontiers[0].entries[0]
                .label
                .cell
        ),
        (Line::Advance, cell)
    );
    for cell in [Point::new(0, 0), Point::new(99, 0)] {
        assert_eq!(
            seek(&mut race, Seek::Cell { cell }).missed,
            Some(JumpMiss::Never)
        );
    }
}

#[test]
fn a_race_finds_where_two_panes_part_and_what_only_one_visited() {
    let maze = sketch("S... ##.# ##.G");
    let panes = ["URDL", "DRUL"].map(|order| ordered(Algorithm::Backtrack, order));
    let mut rivals = race(&maze, &panes);
    let frame = seek(&mut rivals, Seek::Difference);
    assert_eq!(frame.step, 4);
    assert_eq!(
        [colour(&frame, 0, 3, 0), colour(&frame, 1, 2, 1)],
        [PALETTE.only; 2]
    );
    assert_eq!(
        [colour(&frame, 0, 2, 0), colour(&frame, 0, 2, 1)],
        [PALETTE.trail, 0]
    );
}

#[test]
fn the_cursor_keeps_its_step_across_an_edit_or_stays_at_the_end() {
    let mut race = race(&textbook(), &[four(Algorithm::Astar)]);
    let last = settle(&mut race).step;
    seek(&mut race, to_step(last));
    race.set_panes(vec![four(Algorithm::Bfs)]);
    assert!(settle(&mut race).at_end);
    seek(&mut race, to_step(5));
    race.load(textbook());
    let frame = settle(&mut race);
    assert_eq!(
        (frame.step, frame.at_end, frame.panes[0].path.len()),
        (5, false, 0)
    );
}

#[test]
fn steps_and_lines_pressed_in_a_hurry_all_count() {
    let mut race = race(&textbook(), &[four(Algorithm::Backtrack)]);
    seek(&mut race, to_step(1));
    let frame = seek(&mut race, Seek::Lines { by: 1 });
    assert_eq!(
        (frame.step, frame.line, lit_line(&race)),
        (2, Some(1), Line::Top)
    );
    for by in [1, 1, 1, -1] {
        race.seek(Seek::Steps { by });
    }
    let frame = settle(&mut race);
    assert_eq!((frame.step, frame.line), (3, None));
    assert_eq!(seek(&mut race, Seek::Steps { by: -9 }).step, 0);
}

#[test]
fn edits_and_seeks_in_any_order_end_like_a_fresh_race() {
    for (seed, &algorithm) in
        (0..).zip(Algorithm::ALL.iter().cycle().take(3 * Algorithm::ALL.len()))
    {
        let rng = &mut Rng::with_seed(seed);
        let (maze, options) = case(algorithm, rng);
        let panes = [
            options,
            Options {
                algorithm: Some(Algorithm::Astar),
                ..options
            },
        ];
        let mut document = Document::new(MazeData::from(&maze)).unwrap();
        let mut used = race(&maze, &panes);
        for _ in 0..40 {
            let mut spot = || [rng.i16(0..9), rng.i16(0..9)];
            let (from, to) = (spot(), spot());
            let seeks = [
                Seek::End,
                Seek::Here,
                Seek::Backtrack,
                Seek::BetterPath,
                Seek::Difference,
                Seek::Lines { by: 1 },
                Seek::Lines { by: -1 },
                Seek::Steps { by: -3 },
                to_step(rng.u64(..50)),
            ];
            match rng.u8(..8) {
                0 => {
                    document.line(from, to, rng.u8(..2), 1);
                    match document.take_patch() {
                        Some(patch) => used.patch(patch).unwrap(),
                        None => used.load(document.data().try_into().unwrap()),
                    }
                }
                1 => used.set_focus(rng.usize(..2)),
                _ => used.seek(rng.choice(seeks).unwrap()),
            }
            for _ in 0..rng.u8(..3) {
                used.work().unwrap();
            }
            used.frame(&viewport(rng.u32(..6)));
        }
        let maze = Maze::try_from(document.data()).unwrap();
        let mut fresh = race(&maze, &panes);
        used.set_focus(0);
        for target in [to_step(rng.u64(..30)), Seek::End] {
            let [seen, expected] = [&mut used, &mut fresh].map(|race| {
                let frame = seek(race, target);
                let pixels = frame.panes[0].overlay.pixels.iter();
                assert!(
                    pixels
                        .zip(&document.data().weights)
                        .all(|(pixel, &weight)| weight > 0 || pixel[3] == 0),
                    "{algorithm} coloured a wall"
                );
                let coarse = race.frame(&viewport(2));
                format!(
                    "{frame:?} {coarse:?} {:?}",
                    race.inspect(None).as_ref().map(text)
                )
            });
            assert!(seen == expected, "{algorithm}, seed {seed}, {target:?}");
        }
        let solved = Solver::new().solve(&maze.grid, maze.start().unwrap(), &maze.goals, &options);
        assert_eq!(
            used.route(0).map(|route| (route.path(), route.stats)),
            solved.ok().map(|route| (route.path(), route.stats))
        );
    }
}

#[test]
fn a_thin_frontier_and_a_winding_path_show_when_zoomed_out() {
    // A snake of 4,000 turns, too many to stroke.
    let grid = Grid::from_rows(3, 4001, |y, row| {
        row.copy_from_slice(&[[1, 1, 1], [0, 0, 1], [1, 1, 1], [1, 0, 0]][y as usize % 4]);
    })
    .unwrap();
    let maze = Maze {
        grid,
        starts: vec![Point::new(0, 0)],
        goals: vec![Point::new(2, 4000)],
    };
    let mut race = race(&maze, &[four(Algorithm::Bfs)]);
    let frame = settle(&mut race);
    assert_eq!(
        (
            frame.panes[0].path.len(),
            colour(&frame, 0, 2, 1),
            colour(&frame, 0, 0, 1)
        ),
        (0, PALETTE.path, 0)
    );
    assert!(!race.frame(&viewport(5)).panes[0].path.is_empty());

    seek(&mut race, to_step(100));
    assert_eq!(colour(&race.frame(&viewport(5)), 0, 0, 1), PALETTE.frontier);
}

#[test]
fn too_many_panes_on_a_huge_maze_are_declined_and_still_solved() {
    let maze = Maze {
        grid: Grid::new(8192, 4100).unwrap(),
        starts: vec![Point::new(0, 0)],
        goals: vec![Point::new(9, 0)],
    };
    for (panes, declined) in [(1, false), (4, true)] {
        let mut race = race(&maze, &vec![four(Algorithm::Bfs); panes]);
        while race.is_busy() {
            race.work().unwrap();
        }
        let frame = race.frame(&viewport(5));
        assert_eq!(frame.declined.is_some(), declined);
        race.seek(Seek::Difference);
        assert_eq!(race.frame(&viewport(5)).missed, Some(JumpMiss::NoReplay));
        assert!(
            frame
                .panes
                .iter()
                .all(|pane| pane.path == [0.0, 0.0, 9.0, 0.0])
        );
    }
}
