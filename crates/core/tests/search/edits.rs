//! What is kept from one query to the next stays right while walls and mud come and go.

use std::collections::HashSet;

use fastrand::Rng;
use mazewright_core::{
    Algorithm, DistanceField, Error, Feature, FlowField, Grid, Index, Options, Point, Rules, Run,
    Solver, Status,
};

use crate::cases::{self, cheapest, for_seeds};
use crate::judge::judge;
use crate::oracle::{Oracle, STRAIGHT};
use crate::properties::answer;
use crate::sketch::Sketch;

/// Gives a box or a disc one weight.
fn blot(rng: &mut Rng, grid: &mut Grid, weight: u8, most_reach: u32) {
    let (middle, is_disc) = (cases::point(rng, grid), rng.bool());
    let [across, down] = [(); 2].map(|()| rng.u32(..=most_reach));
    for y in middle.y.saturating_sub(down)..grid.height().min(middle.y + down + 1) {
        for x in middle.x.saturating_sub(across)..grid.width().min(middle.x + across + 1) {
            let (dx, dy) = (x.abs_diff(middle.x), y.abs_diff(middle.y));
            if !is_disc || dx * dx + dy * dy <= across * down {
                grid.set(Point::new(x, y), weight).unwrap();
            }
        }
    }
}

/// Mostly open floor, with patches of wall and of any mud up to `heaviest`.
fn patchy(rng: &mut Rng, heaviest: u8) -> Grid {
    // A long diagonal is swept in stretches, which only a grid that is large both ways has room for.
    let mut sides = [
        if rng.u8(..6) == 0 {
            rng.u32(70..110)
        } else {
            rng.u32(1..30)
        },
        rng.choice([9, 20, 64, 70, 140]).unwrap(),
    ];
    rng.shuffle(&mut sides);
    let mut grid = Grid::new(sides[0], sides[1]).unwrap();
    let most_reach = rng.choice([0, 2, 9]).unwrap();
    for _ in 0..rng.u32(..30) {
        let weight = u8::from(rng.bool()) * rng.u8(1..=heaviest);
        blot(rng, &mut grid, weight, most_reach);
    }
    grid
}

fn any_heaviest(rng: &mut Rng) -> u8 {
    rng.choice([1, 1, 2, 3, 9, 255]).unwrap()
}

/// A query between cells that are open already, unless the grid has few.
fn query_on(rng: &mut Rng, grid: &Grid) -> Option<Sketch> {
    let count = rng.choice([2, 2, 2, 4]).unwrap();
    let tries = (0..40).map(|_| cases::point(rng, grid));
    let mut goals: Vec<_> = tries.filter(|&it| grid.is_open(it)).take(count).collect();
    (goals.len() == count).then(|| Sketch {
        grid: grid.clone(),
        start: goals.swap_remove(0),
        goals,
    })
}

#[test]
fn jumps_are_exact_between_edits_and_do_not_depend_on_earlier_queries() {
    let mut outcomes = HashSet::new();
    for_seeds(150, |rng| {
        let heaviest = any_heaviest(rng);
        let (mut grid, mut solver) = (patchy(rng, heaviest), Solver::new());
        let mut rules = cases::rules(rng);
        for _ in 0..40 {
            match rng.u8(..20) {
                0 => rules = cases::rules(rng),
                1..=10 => {}
                kind => {
                    let weight = rng.u8(..=heaviest);
                    blot(rng, &mut grid, weight, u32::from(kind / 19) * 6);
                }
            }
            let Some(maze) = query_on(rng, &grid) else {
                continue;
            };
            let options = Options {
                algorithm: (rng.u8(..4) > 0).then_some(Algorithm::Jps),
                rules,
                ..Options::default()
            };
            let route = (solver.solve(&grid, maze.start, &maze.goals, &options)).unwrap();
            judge(&maze, &options, &route, cheapest(&maze, rules));
            outcomes.insert((route.algorithm, route.status, grid.is_weighted()));
            if options.algorithm.is_some() {
                // A traced run looks from every cell of a sweep.
                let mut run = Run::new(&grid, maze.start, &maze.goals, &options).unwrap();
                // This copy may be from before the grid made its bits.
                run.trace(&maze.grid, u64::MAX, &mut Vec::new()).unwrap();
                assert_eq!(answer(route), answer(run.route(&grid).unwrap()), "{maze:?}");
            }
        }
    });
    for status in [Status::Found, Status::NoPath] {
        for is_weighted in [false, true] {
            assert!(outcomes.contains(&(Algorithm::Jps, status, is_weighted)));
        }
    }
}

#[test]
fn an_index_with_gates_is_exact_or_stale_after_each_edit() {
    let (mut guided, mut stale_count) = (HashSet::new(), 0);
    for_seeds(150, |rng| {
        let heaviest = any_heaviest(rng);
        let built_on = if rng.u8(..4) == 0 {
            cases::small_maze(rng).grid
        } else {
            patchy(rng, heaviest)
        };
        let (mut grid, rules) = (built_on.clone(), cases::rules(rng));
        let gates: Vec<_> = (0..rng.u8(..12))
            .map(|_| cases::point(rng, &grid))
            .collect();
        let mut index = Index::with_gates(&grid, rules, &gates).unwrap();
        for _ in 0..30 {
            let cell = match rng.choice(&gates) {
                Some(&gate) if rng.bool() => gate,
                _ => cases::point(rng, &grid),
            };
            let (was, weight) = (
                built_on.weight(cell),
                u8::from(rng.bool()) * rng.u8(1..=heaviest),
            );
            grid.set(cell, weight).unwrap();
            if weight > 0 && (was == 0 || weight < was) && !gates.contains(&cell) {
                assert_eq!(index.solve(&grid, cell, &[cell]), Err(Error::StaleIndex));
                grid.set(cell, was).unwrap();
                stale_count += 1;
            }
            let Some(maze) = query_on(rng, &grid) else {
                continue;
            };
            let route = index.solve(&grid, maze.start, &maze.goals).unwrap();
            let options = Options::new(Algorithm::Index, rules);
            judge(&maze, &options, &route, cheapest(&maze, rules));
            guided.insert(
                index
                    .run(&grid, maze.start, &maze.goals)
                    .unwrap()
                    .steps_as(),
            );
        }
    });
    assert_eq!(guided, [Algorithm::Jps, Algorithm::Astar].into());
    assert!(stale_count > 0);
}

#[test]
fn gates_outlast_more_edits_than_a_grid_remembers_but_not_a_new_way() {
    let Sketch {
        mut grid,
        start,
        goals,
    } = Sketch::read("S#G# .#.# ...#");
    let (gate, wall) = (Point::new(1, 0), Point::new(3, 0));
    let mut index = Index::with_gates(&grid, Rules::FOUR, &[gate]).unwrap();
    let toggle_often =
        |grid: &mut Grid| (0..10_000).for_each(|at| grid.set(gate, (at % 2) as u8).unwrap());
    toggle_often(&mut grid);
    assert_eq!(index.solve(&grid, start, &goals).unwrap().moves, 2);
    grid.set(wall, Grid::FLOOR).unwrap();
    toggle_often(&mut grid);
    assert_eq!(index.solve(&grid, start, &goals), Err(Error::StaleIndex));
    grid.set(wall, Grid::WALL).unwrap();
    assert!(index.fits(&grid, Rules::FOUR));
    let portal = Feature::Portal {
        to: Point::new(2, 1),
    };
    grid.set_feature(Point::new(0, 1), Some(portal)).unwrap();
    assert_eq!(index.solve(&grid, start, &goals), Err(Error::StaleIndex));
    assert!(!index.fits(&Sketch::read("### ### S#G ###").grid, Rules::FOUR));
}

#[test]
fn without_gates_any_edit_ends_an_index_of_landmarks() {
    let Sketch {
        mut grid,
        start,
        goals,
    } = Sketch::read("S9G ...");
    let mut index = Index::build(&grid, Rules::FOUR).unwrap();
    assert!(!index.landmarks().is_empty() && index.corners().len() == 0);
    assert_eq!(index.solve(&grid, start, &goals).unwrap().moves, 4);
    grid.set(Point::new(1, 1), Grid::WALL).unwrap();
    assert_eq!(index.solve(&grid, start, &goals), Err(Error::StaleIndex));
}

#[test]
fn the_largest_of_many_small_regions_has_landmarks() {
    let strips = Grid::from_rows(9, 99, |y, row| row.fill(2 * u8::from(y % 2 == 0))).unwrap();
    assert!(
        !Index::build(&strips, Rules::FOUR)
            .unwrap()
            .landmarks()
            .is_empty()
    );
}

#[test]
fn the_automatic_choice_follows_the_ground_and_makes_nothing() {
    let mut grid = Grid::new(30, 30).unwrap();
    let (memory, options) = (grid.memory(), Options::default());
    let mut choice_after = |weight: fn(u32) -> u8| {
        for at in 0..900 {
            grid.set(Point::new(at % 30, at / 30), weight(at)).unwrap();
        }
        let whole = Grid::from_weights(30, 30, &(0..900).map(weight).collect::<Vec<_>>()).unwrap();
        let [edited, built] = [&grid, &whole].map(|it| Algorithm::automatic(it, &options, 1));
        assert_eq!((edited, grid.memory()), (built, memory));
        edited
    };
    assert_eq!(choice_after(|at| 1 + u8::from(at > 450)), Algorithm::Jps);
    assert_eq!(choice_after(|at| 1 + (at % 7) as u8), Algorithm::Astar);
    assert_eq!(choice_after(|at| 1 + u8::from(at == 99)), Algorithm::Jps);
}

#[test]
fn landmarks_spare_most_of_the_work() {
    let mut rng = Rng::with_seed(1);
    let grid = Grid::from_rows(80, 80, |_, row| row.fill_with(|| rng.u8(1..10))).unwrap();
    let (start, goals) = (Point::new(5, 70), [Point::new(60, 10)]);
    let [plain, guided] = [Algorithm::Astar, Algorithm::Index].map(|algorithm| {
        let options = Options::new(algorithm, Rules::ALL[1]);
        Solver::new().solve(&grid, start, &goals, &options).unwrap()
    });
    assert_eq!(guided.cost, plain.cost);
    assert!(4 * guided.stats.expanded < plain.stats.expanded);
}

#[test]
fn fields_from_several_cells_are_exact_between_edits() {
    for_seeds(60, |rng| {
        let (mut grid, rules) = (patchy(rng, 1), cases::rules(rng));
        for _ in 0..4 {
            let weight = rng.u8(..=1);
            blot(rng, &mut grid, weight, 3);
            let Some(Sketch { goals, .. }) = query_on(rng, &grid) else {
                continue;
            };
            let oracle = Oracle { grid: &grid, rules };
            let each: Vec<_> = goals.iter().map(|&goal| oracle.costs_from(goal)).collect();
            let least = |cell| {
                each.iter()
                    .filter_map(|costs| costs.get(&cell).copied())
                    .min()
            };
            let distances = DistanceField::new(&grid, &goals[..], rules).unwrap();
            let flow = FlowField::new(&grid, &goals, rules).unwrap();
            let width = grid.width();
            for cell in (0..width * grid.height()).map(|at| Point::new(at % width, at / width)) {
                let cost = least(cell);
                assert_eq!(distances.cost(cell), cost, "{cell} {rules:?}\n{grid:?}");
                assert_eq!(flow.cost(cell), cost.map(|it| it as f64 / STRAIGHT as f64));
                let by_next = |next| Some(oracle.move_cost(cell, next)? + least(next)?);
                assert_eq!(flow.next(cell).and_then(by_next), cost.filter(|&it| it > 0));
            }
        }
    });
}

#[test]
fn a_search_for_a_sealed_goal_stops_early_only_when_no_algorithm_is_named() {
    let mut maze = Sketch::sealed_room(300);
    let mut rng = Rng::with_seed(1);
    for _ in 0..2500 {
        let pillar = Point::new(rng.u32(2..300), rng.u32(2..300));
        maze.grid.set(pillar, Grid::WALL).unwrap();
    }
    let automatic = maze.solve(&Options::default());
    let named = maze.solve(&Options::new(automatic.algorithm, Rules::FOUR));
    assert_eq!([automatic.status, named.status], [Status::NoPath; 2]);
    assert!(3 * automatic.stats.steps < named.stats.steps);
}

#[test]
fn gates_count_towards_the_limit_of_an_index() {
    let limit = Index::MAX_LANDMARK_CELLS;
    let mut grid = Grid::new(2048, 2049).unwrap();
    for x in 0..2048 {
        grid.set(Point::new(x, 0), Grid::WALL).unwrap();
    }
    assert_eq!(grid.open_count(), limit);
    let built = Index::with_gates(&grid, Rules::FOUR, &[Point::new(0, 0)]);
    assert_eq!(built.err(), Some(Error::TooManyCells { limit }));
}
