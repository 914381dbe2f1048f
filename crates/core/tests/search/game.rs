//! The game calls, each against plain arithmetic on the stored weights, with edits between calls.

use std::collections::HashMap;

use fastrand::Rng;
use mazewright_core::{
    Algorithm, Costs, Direction, Error, Feature, FlowField, Grid, Hex, Moves, Options, Point,
    Route, Rule, Rules, Run, Size, Solver, Status, Terrain, Visit,
};

use crate::cases::{for_seeds, point};
use crate::explicit_states::Puzzle;

/// A map and a kind of unit, with all that the solver keeps from one call to the next.
struct World {
    stored: Grid,
    rules: Rules,
    /// In quarters, so that the oracle can hold them as weights.
    quarters: HashMap<u8, u8>,
    avoid: Vec<Point>,
    terrain: Terrain,
    solver: Solver,
}

fn weight(rng: &mut Rng, heaviest: u8) -> u8 {
    rng.u8(1..=heaviest) * u8::from(rng.u8(..4) > 0)
}

impl World {
    fn new(rng: &mut Rng) -> Self {
        let moves = *rng
            .choice(&[
                Moves::Four,
                Moves::Eight,
                Moves::Eight,
                Moves::Six,
                Moves::Knight,
            ])
            .unwrap();
        let size = if moves.is_square() {
            rng.choice([1, 1, 2, 3]).unwrap()
        } else {
            1
        };
        let rules = Rules {
            moves,
            hex: *rng.choice(Hex::ALL).unwrap(),
            size: size.try_into().unwrap(),
            ..rng.choice(Rules::ALL).unwrap()
        };
        let (heaviest, walls) = (rng.choice([1, 1, 6]).unwrap(), rng.u32(..50) / size.pow(2));
        let stored = Grid::from_rows(rng.u32(1..14), rng.u32(2..14), |_, row| {
            row.fill_with(|| rng.u8(1..=heaviest) * u8::from(rng.u32(..100) >= walls));
        });
        let listed = rng.choice([0, 0, 1, 4]).unwrap();
        let step = rng.choice([1, 4]).unwrap();
        let quarters: HashMap<_, _> = (0..listed)
            .map(|_| (rng.u8(..7), step * rng.u8(..9)))
            .collect();
        let costs = quarters
            .iter()
            .map(|(&weight, &it)| (weight, f64::from(it) / 4.0));
        let mut world = Self {
            terrain: Terrain::new(Costs::new(costs).unwrap()),
            stored: stored.unwrap(),
            rules,
            quarters,
            avoid: Vec::new(),
            solver: Solver::new(),
        };
        for _ in 0..rng.choice([0, 0, 0, 6]).unwrap() {
            world.add_feature(rng);
        }
        world
    }

    fn add_feature(&mut self, rng: &mut Rng) {
        let direction = Direction::ALL[rng.usize(..4)];
        let feature = match rng.u8(..5) {
            0 | 1 if self.rules.moves.is_square() => Feature::OneWay { direction },
            0..=2 => Feature::Portal {
                to: point(rng, &self.stored),
            },
            3 => Feature::Key { id: 0 },
            _ => Feature::Door { id: 0 },
        };
        // A wall, or a portal to itself, is refused and changes nothing.
        let _ = self
            .stored
            .set_feature(point(rng, &self.stored), Some(feature));
    }

    fn edit(&mut self, rng: &mut Rng) {
        for _ in 0..rng.u8(..4) {
            let heaviest = self.stored.max_weight() + u8::from(rng.u8(..20) == 0);
            self.stored
                .set(point(rng, &self.stored), weight(rng, heaviest))
                .unwrap();
        }
        if self.stored.has_features() && rng.bool() {
            self.add_feature(rng);
        }
        if rng.u8(..3) == 0 {
            self.avoid = (0..rng.u8(..3)).map(|_| point(rng, &self.stored)).collect();
        }
    }

    fn cells(&self) -> impl Iterator<Item = Point> + use<> {
        let (width, height) = (self.stored.width(), self.stored.height());
        (0..width * height).map(move |at| Point::new(at % width, at / width))
    }

    /// The unit's positions, with each cost in quarters, worked out from nothing.
    fn puzzle(&self, starts: &[Point], goals: &[Point]) -> Puzzle {
        let quarters = |cell: Point| match self.stored.weight(cell) {
            _ if !self.stored.contains(cell) || self.avoid.contains(&cell) => 0,
            weight => self.quarters.get(&weight).copied().unwrap_or(4 * weight),
        };
        let side = self.rules.size.get();
        let position = |Point { x, y }| {
            let covered =
                (0..side * side).map(|at| quarters(Point::new(x + at % side, y + at / side)));
            let covered: Vec<u8> = covered.collect();
            if covered.contains(&0) {
                0
            } else {
                *covered.iter().max().unwrap()
            }
        };
        let weights: Vec<u8> = self.cells().map(position).collect();
        let mut grid =
            Grid::from_weights(self.stored.width(), self.stored.height(), &weights).unwrap();
        for (at, feature) in self.stored.features() {
            let _ = grid.set_feature(at, Some(feature));
        }
        let turn_cost = (4.0 * self.rules.turn_cost.to_f64()).try_into().unwrap();
        let rules = Rules {
            turn_cost,
            ..self.rules
        };
        Puzzle {
            grid,
            starts: starts.to_vec(),
            goals: goals.to_vec(),
            rules,
        }
    }

    /// The least cost to each cell that can be reached.
    fn costs_from(&self, starts: &[Point]) -> HashMap<Point, f64> {
        let mut least = HashMap::new();
        for (cell, quarters) in self.puzzle(starts, &[]).reachable() {
            let known = least.entry(cell).or_insert(f64::INFINITY);
            *known = f64::min(*known, quarters / 4.0);
        }
        least
    }

    fn is_free(&self, cell: Point) -> bool {
        let grid = self.puzzle(&[], &[]).grid;
        grid.is_open(cell) && grid.feature(cell).is_none()
    }

    fn parts(&mut self) -> (&mut Solver, &Grid, Rules) {
        let grid = self.terrain.over(&self.stored, &self.avoid).unwrap();
        (&mut self.solver, grid, self.rules)
    }

    fn distance(&self, from: Point, to: Point) -> f64 {
        let centre = |cell: Point| {
            let (x, y, hex) = (f64::from(cell.x), f64::from(cell.y), self.rules.hex);
            let (shift, pitch) = (
                f64::from(u8::from(hex.is_shifted(cell))) / 2.0,
                0.75_f64.sqrt(),
            );
            match self.rules.moves {
                Moves::Six if hex.is_pointy() => (x + shift, y * pitch),
                Moves::Six => (x * pitch, y + shift),
                _ => (x, y),
            }
        };
        (centre(from).0 - centre(to).0).hypot(centre(from).1 - centre(to).1)
    }

    fn check_path(&self, starts: &[Point], route: &Route) {
        let path = route.path();
        let puzzle = self.puzzle(starts, &path[path.len() - 1..]);
        let (walked, _) = puzzle
            .replay(&path)
            .unwrap_or_else(|| panic!("{puzzle:?} {route:?}"));
        assert!(
            is_near(route.cost_f64(), walked.cost / 4.0),
            "{puzzle:?} {route:?}"
        );
    }
}

fn for_worlds(count: u64, mut call: impl FnMut(&mut World, &mut Rng)) {
    for_seeds(count, |rng| {
        let mut world = World::new(rng);
        for _ in 0..8 {
            call(&mut world, rng);
            world.edit(rng);
        }
    });
}

fn is_near(first: f64, second: f64) -> bool {
    (first - second).abs() <= 1e-7 * second.max(1.0)
}

fn some_points(rng: &mut Rng, grid: &Grid) -> Vec<Point> {
    (0..rng.choice([1, 1, 1, 3]).unwrap())
        .map(|_| point(rng, grid))
        .collect()
}

#[test]
fn every_search_stops_where_the_rules_say_at_the_least_cost() {
    let mut seen = HashMap::<_, u32>::new();
    for_worlds(700, |world, rng| {
        let (starts, goals) = (
            some_points(rng, &world.stored),
            some_points(rng, &world.stored),
        );
        let within = rng
            .choice([0.0, 0.0, 0.0, 1.0, 1.5, 3_f64.sqrt(), 4.0, 7.0])
            .unwrap();
        world.rules = Rules {
            closest: rng.bool(),
            within: within.try_into().unwrap(),
            turn_cost: rng
                .choice([0.0, 0.0, 0.0, 0.75])
                .unwrap()
                .try_into()
                .unwrap(),
            ..world.rules
        };
        let algorithm = rng.bool().then(|| *rng.choice(Algorithm::ALL).unwrap());
        let (solver, grid, rules) = world.parts();
        let options = Options {
            algorithm,
            rules,
            max_steps: Some(50_000),
            ..Options::default()
        };
        let answer = solver.solve(grid, &starts, &goals, &options);

        let are_free = |ends: &[Point]| ends.iter().all(|&end| world.is_free(end));
        let can_begin = rules.closest || are_free(&starts) && (within > 0.0 || are_free(&goals));
        let case = format!(
            "{:?} {starts:?} {goals:?} {options:?} {answer:?}",
            world.puzzle(&[], &[]).grid
        );
        let Ok(route) = answer else {
            assert!(!can_begin || algorithm.is_some(), "{case}");
            return;
        };
        assert!(can_begin, "{case}");
        let open = world.puzzle(&[], &[]).grid;
        let mut costs = world.costs_from(&starts);
        costs.retain(|&cell, _| open.is_open(cell));
        let gap = |cell| {
            goals
                .iter()
                .map(|&it| world.distance(cell, it))
                .fold(f64::MAX, f64::min)
        };
        let nearest = costs.keys().map(|&cell| gap(cell)).fold(f64::MAX, f64::min);
        let (status, radius) = match nearest <= within + 1e-9 {
            true => (Status::Found, within),
            false if rules.closest && !costs.is_empty() => (Status::Closest, nearest),
            false => (Status::NoPath, -1.0),
        };
        if route.status == Status::GaveUp {
            assert!(algorithm.is_some(), "{case}");
            return;
        }
        assert_eq!(route.status, status, "{case}");
        if status.has_path() && !route.is_any_angle() {
            world.check_path(&starts, &route);
            assert!(
                gap(route.waypoints[route.waypoints.len() - 1]) <= radius + 1e-9,
                "{case}"
            );
            costs.retain(|&cell, _| gap(cell) <= radius + 1e-9);
            let least = costs.into_values().fold(f64::MAX, f64::min);
            assert!(route.is_optimal() || algorithm.is_some(), "{case}");
            assert!(
                !route.is_optimal() || is_near(route.cost_f64(), least),
                "{case}"
            );
        }
        *seen.entry((status, open.is_open(starts[0]))).or_default() += 1;
    });
    assert!(
        seen.len() == 6 && seen.values().all(|&count| count > 20),
        "{seen:?}"
    );
}

#[test]
fn fewest_turns_holds_under_costs_that_are_fractions() {
    for_worlds(150, |world, rng| {
        let ends = [(); 2].map(|()| point(rng, &world.stored));
        world.rules.fewest_turns = true;
        world.rules.diagonal_cost = 1.5.try_into().unwrap();
        let best = world.puzzle(&ends[..1], &ends[1..]).best();
        let (solver, grid, rules) = world.parts();
        let options = Options {
            rules,
            ..Options::default()
        };
        if let (Ok(route), Some(best)) = (solver.solve(grid, ends[0], &ends[1..], &options), best) {
            assert!(is_near(route.cost_f64(), best.cost / 4.0));
            assert_eq!(route.turns, best.turns);
        }
    });
}

#[test]
fn connected_follows_every_edit() {
    for_seeds(150, |rng| {
        let mut world = World::new(rng);
        for _ in 0..40 {
            let from = point(rng, &world.stored);
            let (costs, open) = (world.costs_from(&[from]), world.puzzle(&[], &[]).grid);
            for to in [(); 6].map(|()| point(rng, &world.stored)) {
                let (solver, grid, rules) = world.parts();
                match solver.connected(grid, from, to, rules) {
                    Err(error) => assert!(matches!(error, Error::OnFeature { .. })),
                    Ok(is) => assert_eq!(
                        is,
                        open.is_open(from) && costs.contains_key(&to),
                        "{open:?}"
                    ),
                }
            }
            world.edit(rng);
        }
    });
}

#[test]
fn what_is_kept_survives_more_edits_than_a_grid_remembers() {
    for_seeds(6, |rng| {
        let (mut grid, mut solver) = (Grid::new(40, 40).unwrap(), Solver::new());
        let mut terrain = Terrain::new(Costs::new([(2, 0.0)]).unwrap());
        for edits in [1, 300, 20, 5000, 1, 1500, 200, 200] {
            for _ in 0..edits {
                grid.set(point(rng, &grid), rng.choice([0, 1, 1, 1, 2]).unwrap())
                    .unwrap();
            }
            let fresh = Grid::from_rows(40, 40, |y, row| {
                (row.iter_mut().zip(grid.row(y))).for_each(|(own, weight)| *own = weight % 2);
            });
            let (fresh, kept) = (fresh.unwrap(), terrain.over(&grid, &[]).unwrap());
            assert_eq!(kept, &fresh);
            for [a, b] in [(); 30].map(|()| [(); 2].map(|()| point(rng, &fresh))) {
                let route = Solver::new().solve(
                    &fresh,
                    a,
                    &[b],
                    &Options::new(Algorithm::Bfs, Rules::FOUR),
                );
                let has_path = route.is_ok_and(|route| route.status == Status::Found);
                assert_eq!(solver.connected(kept, a, b, Rules::FOUR), Ok(has_path));
            }
        }
    });
}

#[test]
fn a_sealed_goal_soon_takes_no_search() {
    let mut grid = Grid::new(64, 64).unwrap();
    let (door, goal) = (Point::new(62, 63), [Point::new(63, 63)]);
    for (cell, weight) in [(door, 0), (Point::new(63, 62), 0), (Point::new(5, 5), 9)] {
        grid.set(cell, weight).unwrap();
    }
    let mut solver = Solver::new();
    let mut ask = |grid: &Grid| {
        let route = solver
            .solve(grid, Point::new(0, 0), &goal, &Options::default())
            .unwrap();
        (route.status, route.stats.steps > 0)
    };
    let has_searched = [true, true, false];
    assert_eq!(
        has_searched.map(|_| ask(&grid)),
        has_searched.map(|it| (Status::NoPath, it))
    );
    grid.set(door, 1).unwrap();
    assert_eq!(ask(&grid), (Status::Found, true));
    grid.set(door, 0).unwrap();
    assert_eq!(ask(&grid), (Status::NoPath, false));
}

#[test]
fn a_range_has_each_cell_within_its_budget_once() {
    for_worlds(300, |world, rng| {
        let starts = some_points(rng, &world.stored);
        let budget = f64::from(rng.u8(..40)) / 4.0;
        world.rules.turn_cost = rng.choice([0.0, 0.0, 0.5]).unwrap().try_into().unwrap();
        let (solver, grid, rules) = world.parts();
        let answer = solver.reachable(grid, &starts, budget, rules);
        assert_eq!(
            answer.is_ok(),
            starts.iter().all(|&start| world.is_free(start))
        );
        let Ok(reached) = answer else { return };
        assert!(reached.is_sorted_by_key(|it| it.cost));
        let mut costs = world.costs_from(&starts);
        costs.retain(|_, cost| *cost <= budget + 1e-9);
        for it in reached {
            assert!(is_near(it.cost, costs.remove(&it.point).unwrap()));
        }
        assert_eq!(costs, HashMap::new());
    });
}

#[test]
fn a_flow_field_leads_to_a_goal_at_the_least_cost() {
    let mut followed = 0;
    for_worlds(120, |world, rng| {
        let goals = some_points(rng, &world.stored);
        let within = rng.choice([0.0, 0.0, 2.0]).unwrap();
        world.rules.within = within.try_into().unwrap();
        let (_, grid, rules) = world.parts();
        let field = FlowField::new(grid, &goals, rules);
        let open = world.puzzle(&[], &[]).grid;
        let has_key = open
            .features()
            .any(|it| matches!(it.1, Feature::Key { .. }));
        assert_eq!(
            field.is_ok(),
            !has_key && (within > 0.0 || goals.iter().all(|&it| world.is_free(it)))
        );
        let Ok(field) = field else { return };
        let is_stop = |&cell: &Point| {
            open.is_open(cell)
                && goals
                    .iter()
                    .any(|&it| world.distance(cell, it) <= within + 1e-9)
        };
        let stops: Vec<_> = world.cells().filter(is_stop).collect();
        for from in [(); 6].map(|()| point(rng, &open)) {
            let best = world
                .puzzle(&[from], &stops)
                .best()
                .filter(|_| open.is_open(from));
            assert_eq!(field.cost(from).is_some(), best.is_some());
            assert_eq!(
                field.next(from).is_some(),
                best.is_some() && !stops.contains(&from)
            );
            if let (Some(best), Some(next)) = (best, field.next(from)) {
                assert!(is_near(field.cost(from).unwrap(), best.cost / 4.0));
                let first = world.puzzle(&[from], &[next]).best().unwrap();
                assert!(is_near(
                    first.cost / 4.0 + field.cost(next).unwrap(),
                    best.cost / 4.0
                ));
                followed += 1;
            }
        }
    });
    assert!(followed > 1000);
}

/// The cells that a line meets, by points along it that are never on an edge, with the length in each.
fn sampled(from: Point, to: Point) -> Vec<(Point, f64)> {
    let (dx, dy) = (
        f64::from(to.x) - f64::from(from.x),
        f64::from(to.y) - f64::from(from.y),
    );
    let count = 2 * from.x.abs_diff(to.x).max(1) * from.y.abs_diff(to.y).max(1);
    let sample = |at| {
        let share = (f64::from(at) + 0.5) / f64::from(count);
        let place = |first: u32, change: f64| (f64::from(first) + 0.5 + share * change) as u32;
        (
            Point::new(place(from.x, dx), place(from.y, dy)),
            dx.hypot(dy) / f64::from(count),
        )
    };
    (0..count).map(sample).collect()
}

fn is_clear(open: &Grid, rules: Rules, from: Point, to: Point) -> bool {
    let cells: Vec<_> = sampled(from, to).iter().map(|it| it.0).collect();
    let rules = if rules.moves == Moves::Four {
        Rules::ALL[1]
    } else {
        rules
    };
    let passes = |pair: &[Point]| {
        let way = rules.direction_between(pair[0], pair[1]);
        way.is_none_or(|way| open.move_cost(pair[0], way, rules).is_some())
    };
    cells.iter().all(|&cell| open.is_open(cell)) && cells.windows(2).all(passes)
}

#[test]
fn a_smoothed_path_is_clear_and_no_dearer() {
    let mut shortened = 0;
    for_worlds(500, |world, rng| {
        let [from, to] = [(); 2].map(|()| point(rng, &world.stored));
        let open = world.puzzle(&[], &[]).grid;
        let (solver, grid, rules) = world.parts();
        let sees = grid.line_of_sight(from, to, rules);
        assert_eq!(
            sees.ok(),
            rules
                .moves
                .is_square()
                .then(|| is_clear(&open, rules, from, to))
        );
        let route = solver.solve(
            grid,
            from,
            &[to],
            &Options {
                rules,
                ..Options::default()
            },
        );
        let Some(route) = route
            .ok()
            .filter(|it| it.status.has_path() && rules.moves.is_square())
        else {
            return;
        };
        let smoothed = grid.smooth(&route.path(), rules).unwrap();
        let corners = &smoothed.waypoints;
        assert_eq!([corners[0], corners[corners.len() - 1]], [from, to]);
        assert!(smoothed.cost <= route.cost_f64() + 1e-9);
        let features =
            |path: &[Point]| -> Vec<_> { path.iter().filter_map(|&it| open.feature(it)).collect() };
        assert_eq!(features(corners), features(&route.path()));
        if open.has_features() {
            return;
        }
        let mut cost = 0.0;
        for leg in corners.windows(2) {
            assert!(is_clear(&open, rules, leg[0], leg[1]));
            for (cell, length) in sampled(leg[0], leg[1]) {
                cost += length * f64::from(open.weight(if cell == leg[0] { leg[1] } else { cell }))
                    / 4.0;
            }
        }
        assert!(is_near(smoothed.cost, cost), "{open:?} {smoothed:?} {cost}");
        shortened += u32::from(smoothed.cost < route.cost_f64() - 0.01);
    });
    assert!(shortened > 100, "{shortened}");
}

#[test]
fn smoothing_goes_straight_over_floor_and_round_mud() {
    let mut grid = Grid::new(9, 7).unwrap();
    let (from, to) = (Point::new(0, 3), Point::new(8, 5));
    let smooth = |grid: &Grid| {
        let route = Solver::new()
            .solve(grid, from, &[to], &Options::default())
            .unwrap();
        grid.smooth(&route.path(), Rules::FOUR).unwrap()
    };
    assert_eq!(smooth(&grid).waypoints, [from, to]);
    grid.set(Point::new(4, 4), 50).unwrap();
    assert!(smooth(&grid).waypoints.len() > 2 && smooth(&grid).cost < 10.0);
}

#[test]
fn what_cannot_be_honoured_is_refused_by_name() {
    let (grid, cell) = (Grid::new(4, 4).unwrap(), Point::new(0, 0));
    let solve = |rules, goal| {
        Solver::new().solve(
            &grid,
            cell,
            &[goal],
            &Options {
                rules,
                ..Options::default()
            },
        )
    };
    let size = 2.try_into().unwrap();
    assert_eq!(
        solve(
            Rules {
                size,
                ..Rules::KNIGHT
            },
            cell
        ),
        Err(Error::SizeMoves)
    );
    let no_room = solve(
        Rules {
            size,
            ..Rules::FOUR
        },
        Point::new(3, 0),
    )
    .unwrap_err();
    assert_eq!(
        no_room.to_string(),
        "goal [3,0] has no room for a unit of size 2"
    );
    let tour = Rules {
        closest: true,
        visit: Visit::All,
        ..Rules::FOUR
    };
    assert!(matches!(
        solve(tour, cell),
        Err(Error::CannotTake {
            rule: Rule::VisitAll,
            ..
        })
    ));
    assert!(matches!(
        FlowField::new(&grid, &[cell], tour),
        Err(Error::CannotTake { .. })
    ));
    for cost in [-1.0, f64::NAN, 0.001, 1e7] {
        assert_eq!(Costs::new([(3, cost)]), Err(Error::Cost { weight: 3 }));
    }

    let mut large = Grid::new(512, 512).unwrap();
    large.set(cell, 2).unwrap();
    let mut terrain = Terrain::new(Costs::new([(1, Costs::MAX), (2, Costs::MIN)]).unwrap());
    let run = Run::new(
        terrain.over(&large, &[]).unwrap(),
        cell,
        &[cell],
        &Options::default(),
    );
    assert_eq!(run.err(), Some(Error::CostsOverflow));
}

#[test]
fn a_unit_that_stands_on_a_key_holds_it() {
    let mut grid = Grid::new(4, 1).unwrap();
    grid.set_feature(Point::new(0, 0), Some(Feature::Key { id: 0 }))
        .unwrap();
    grid.set_feature(Point::new(2, 0), Some(Feature::Door { id: 0 }))
        .unwrap();
    let options = Options::new(
        Algorithm::Astar,
        Rules {
            closest: true,
            ..Rules::FOUR
        },
    );
    let route = Solver::new()
        .solve(&grid, Point::new(0, 0), &[Point::new(3, 0)], &options)
        .unwrap();
    assert_eq!((route.status, route.moves), (Status::Found, 3));
}

#[test]
fn the_rim_of_a_wide_disc_has_no_gap() {
    for_seeds(300, |rng| {
        let mut world = World::new(rng);
        (world.stored, world.terrain) = (Grid::new(30, 30).unwrap(), Terrain::default());
        world.quarters.clear();
        let within = 2.0 + rng.f64() * 16.0;
        (world.rules.within, world.rules.size) = (within.try_into().unwrap(), Size::ONE);
        let [start, goal] = [(); 2].map(|()| point(rng, &world.stored));
        let (solver, grid, rules) = world.parts();
        let route = solver.solve(
            grid,
            start,
            &[goal],
            &Options {
                rules,
                ..Options::default()
            },
        );
        let field = FlowField::new(grid, &[goal], rules).unwrap();
        for cell in world.cells() {
            assert_eq!(
                field.cost(cell) == Some(0.0),
                world.distance(cell, goal) <= within
            );
        }
        assert!(is_near(
            route.unwrap().cost_f64(),
            field.cost(start).unwrap()
        ));
    });
}
