//! One body serves both speeds, and what it reports is what it does.

use mazewright_core::{Cell, Event, Frontier, MarkOn, Options, Rank, Run, Stats, Ties};

use crate::cases::{each_algorithm, for_seeds, mid_size_maze, settings, small_maze};
use crate::properties::answer;
use crate::sketch::Sketch;

fn begin(maze: &Sketch, options: &Options) -> Run {
    Run::new(&maze.grid, maze.start, &maze.goals, options).unwrap()
}

#[test]
fn any_mix_of_slices_traces_and_checkpoints_gives_the_same_result() {
    for_seeds(500, |rng| {
        let maze = if rng.u8(..25) == 0 {
            mid_size_maze(rng)
        } else {
            small_maze(rng)
        };
        for options in each_algorithm(&maze.grid, settings(rng)) {
            let (mut run, mut events) = (begin(&maze, &options), Vec::new());
            let most_fuel = rng.choice([1, 2, 9, 1_000]).unwrap();
            while !run.is_finished() && run.stats().steps < run.budget() {
                let fuel = rng.u64(..=most_fuel).min(run.budget() - run.stats().steps);
                if rng.bool() {
                    run.advance(&maze.grid, fuel).unwrap();
                } else {
                    events.clear();
                    run.trace(&maze.grid, fuel, &mut events).unwrap();
                }
                if rng.u64(..=run.stats().steps) == 0 {
                    run = run.clone();
                }
            }
            let sliced = run.route(&maze.grid).unwrap();
            // With no algorithm named, a solver may stop sooner where there is no path.
            let named = Options {
                algorithm: Some(sliced.algorithm),
                ..options
            };
            assert_eq!(
                answer(sliced),
                answer(maze.solve(&named)),
                "{options:?}\n{maze:?}"
            );
        }
    });
}

/// The frontiers as the events describe them, each oldest first.
struct Frontiers {
    kind: Frontier,
    ties: Ties,
    /// Whether a cell can wait several times.
    repeats: bool,
    sides: [Vec<(Cell, Rank)>; 2],
}

impl Frontiers {
    fn take_first(&mut self, side: usize) -> Option<Cell> {
        let entries = &mut self.sides[side];
        let places = 0..entries.len();
        let first = if self.kind == Frontier::Queue || self.ties != Ties::Newest {
            places.min_by_key(|&at| entries[at].1)
        } else {
            places.rev().min_by_key(|&at| entries[at].1)
        };
        Some(entries.remove(first?).0)
    }

    fn remove(&mut self, side: usize, cell: Cell) -> bool {
        let before = self.sides[side].len();
        self.sides[side].retain(|&(waiting, _)| waiting != cell);
        self.sides[side].len() < before
    }

    /// Whether the event makes sense after those before it.
    fn accepts(&mut self, event: Event) -> bool {
        match event {
            Event::Push { cell, side, rank } | Event::Requeue { cell, side, rank } => {
                let was_waiting = !self.repeats && self.remove(side as usize, cell);
                self.sides[side as usize].push((cell, rank));
                was_waiting == matches!(event, Event::Requeue { .. })
            }
            Event::Pop { cell, side } => self.take_first(side as usize) == Some(cell),
            Event::Remove { cell, side } => self.remove(side as usize, cell),
            _ => true,
        }
    }
}

#[test]
fn events_keep_to_the_pseudocode_and_pop_in_the_stated_order() {
    for_seeds(500, |rng| {
        let maze = small_maze(rng);
        for options in each_algorithm(&maze.grid, settings(rng)) {
            let (mut run, mut events) = (begin(&maze, &options), Vec::new());
            let entry = run.steps_as().entry();
            let mut frontiers = Frontiers {
                kind: entry.frontier,
                ties: if run.algorithm().entry().ties {
                    options.ties
                } else {
                    Ties::Newest
                },
                repeats: entry.marking_on_pop.is_some() && options.mark == MarkOn::Pop,
                sides: Default::default(),
            };
            while !run.is_finished() && run.stats().steps < 1_000 {
                run.trace(&maze.grid, 1, &mut events).unwrap();
                assert!(matches!(events[0], Event::Line { .. }), "{options:?}");
                for event in events.drain(..) {
                    assert!(frontiers.accepts(event), "{event:?}\n{options:?}\n{maze:?}");
                    if let Event::Line { line, .. } = event {
                        let is_listed = run
                            .steps_as()
                            .pseudocode(&options)
                            .iter()
                            .any(|row| row.0 == Some(line));
                        assert!(is_listed, "{line} in {}", run.algorithm());
                    }
                }
            }
        }
    });
}

#[test]
fn the_counts_are_those_of_the_events() {
    for_seeds(200, |rng| {
        let maze = small_maze(rng);
        for options in each_algorithm(&maze.grid, settings(rng)) {
            let (mut run, mut events) = (begin(&maze, &options), Vec::new());
            let (mut counted, mut waiting) = (Stats::default(), 0);
            while !run.is_finished() && counted.steps < 1_000 {
                run.trace(&maze.grid, 1, &mut events).unwrap();
                for event in events.drain(..) {
                    match event {
                        Event::Push { .. } => {
                            (counted.pushed, waiting) = (counted.pushed + 1, waiting + 1);
                        }
                        Event::Requeue { .. } => counted.pushed += 1,
                        Event::Pop { .. } | Event::Remove { .. } => waiting -= 1,
                        Event::Expand { .. } => counted.expanded += 1,
                        Event::Scan { length, .. } | Event::Sight { length, .. } => {
                            counted.scanned += u64::from(length);
                        }
                        _ => {}
                    }
                }
                counted.steps += 1;
                counted.peak_frontier = counted.peak_frontier.max(waiting);
                assert_eq!(run.stats(), counted, "{options:?}\n{maze:?}");
            }
        }
    });
}
