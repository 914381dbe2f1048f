//! After any edits and moves, a repaired plan equals a fresh search.

use fastrand::Rng;
use mazewright_core::{Algorithm, Error, Grid, Options, Planner, Point, Rules, Status};

use crate::cases::{self, cheapest, for_seeds, mid_size_maze, small_maze};
use crate::judge::judge;
use crate::sketch::Sketch;

fn planner_for(maze: &Sketch, rules: Rules) -> Planner {
    Planner::new(maze.grid.clone(), maze.start, &maze.goals, rules).unwrap()
}

/// Walks, jumps and edits at random, half of the edits on the path, and judges each new plan.
fn wander(rng: &mut Rng, mut maze: Sketch, plans: u32) {
    let options = Options::new(Algorithm::DstarLite, cases::rules(rng));
    let mut planner = planner_for(&maze, options.rules);
    let heaviest = rng.choice([1, 1, 5, 255]).unwrap();
    let mut path = Vec::new();
    for _ in 0..plans {
        for _ in 0..rng.choice([0, 1, 1, 2, 8]).unwrap() {
            let on_path = rng.choice(&path).copied().filter(|_| rng.bool());
            let at = on_path.unwrap_or_else(|| cases::point(rng, &maze.grid));
            if rng.u8(..4) == 0 && maze.grid.is_open(at) {
                maze.start = at;
                planner.move_to(at).unwrap();
            } else if at != maze.start && !maze.goals.contains(&at) && rng.u8(..3) == 0 {
                maze.grid.set(at, Grid::WALL).unwrap();
            } else {
                maze.grid.set(at, rng.u8(1..=heaviest)).unwrap();
            }
            planner.set(at, maze.grid.weight(at)).unwrap();
        }
        let route = planner.plan().unwrap();
        judge(&maze, &options, &route, cheapest(&maze, options.rules));
        assert_eq!(planner.repaired().len() as u64, route.stats.expanded);
        assert!(route.stats.expanded <= 2 * u64::from(maze.grid.width() * maze.grid.height()));
        path = route.path();
    }
}

#[test]
fn each_plan_is_the_cheapest_on_small_grids() {
    for_seeds(600, |rng| {
        let maze = small_maze(rng);
        wander(rng, maze, 40);
    });
}

#[test]
fn each_plan_is_the_cheapest_on_mid_size_grids() {
    for_seeds(15, |rng| {
        let maze = mid_size_maze(rng);
        wander(rng, maze, 20);
    });
}

#[test]
fn a_walker_that_follows_its_plan_arrives_with_no_more_searching() {
    for_seeds(200, |rng| {
        let mut planner = planner_for(&small_maze(rng), cases::rules(rng));
        let mut route = planner.plan().unwrap();
        while let Some(&next) = route.path().get(1) {
            planner.move_to(next).unwrap();
            let rest = planner.plan().unwrap();
            assert_eq!(
                (rest.path(), rest.stats.expanded),
                (route.path()[1..].to_vec(), 0)
            );
            route = rest;
        }
    });
}

#[test]
fn sealing_the_goal_gives_no_path_and_reopening_recovers() {
    let (mut planner, door) = (
        planner_for(&Sketch::read("S.#.. ....G ..#.."), Rules::FOUR),
        Point::new(2, 1),
    );
    assert_eq!(planner.plan().unwrap().moves, 5);
    planner.set(door, Grid::WALL).unwrap();
    assert_eq!(planner.plan().unwrap().status, Status::NoPath);
    planner.set(door, Grid::FLOOR).unwrap();
    assert_eq!(planner.plan().unwrap().moves, 5);
}

#[test]
fn a_wall_on_an_endpoint_is_an_error_until_it_is_cleared() {
    let maze = Sketch::read("S... ...G");
    let (mut planner, wall) = (planner_for(&maze, Rules::FOUR), Point::new(1, 0));
    for (what, point) in [("start", maze.start), ("goal", maze.goals[0])] {
        planner.set(point, Grid::WALL).unwrap();
        planner.set(wall, Grid::WALL).unwrap();
        assert_eq!(planner.plan(), Err(Error::Blocked { what, point }));
        planner.set(point, Grid::FLOOR).unwrap();
        assert_eq!(planner.plan().unwrap().waypoints[1], Point::new(0, 1));
    }
    assert_eq!(
        planner.move_to(wall),
        Err(Error::Blocked {
            what: "start",
            point: wall
        })
    );
}

#[test]
fn a_wall_in_front_of_the_walker_is_a_small_repair() {
    let mut maze = Sketch::room(200);
    for y in 1..200 {
        maze.grid.set(Point::new(150, y), Grid::WALL).unwrap();
    }
    maze.start = Point::new(0, 199);
    for rules in Rules::ALL {
        let mut planner = planner_for(&maze, rules);
        let first = planner.plan().unwrap();
        planner.move_to(first.path()[10]).unwrap();
        planner.set(first.path()[13], Grid::WALL).unwrap();
        let repair = planner.plan().unwrap().stats.expanded;
        assert!(
            repair > 0 && repair * 20 < first.stats.expanded,
            "{repair} {first:?}"
        );
    }
}
