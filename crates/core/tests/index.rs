//! The index against Dijkstra's algorithm, and its life cycle.

use fastrand::Rng;
use mazewright_core::{
    Algorithm, Build, Error, Event, Grid, Index, IndexBuilder, Line, Options, Point, Route, Rules,
    Solver, Status,
};

fn any_point(rng: &mut Rng, grid: &Grid) -> Point {
    Point::new(rng.u32(..grid.width()), rng.u32(..grid.height()))
}

/// Scattered walls, under boxes and diamonds that give long straight and stepped edges.
fn any_grid(rng: &mut Rng, side: u32) -> Grid {
    let scatter = [0, 2, 10, 25, 40][rng.usize(..5)];
    let mut grid = Grid::from_rows(rng.u32(1..=side), rng.u32(1..=side), |_, row| {
        row.fill_with(|| u8::from(rng.u32(..100) >= scatter));
    })
    .unwrap();
    for _ in 0..rng.u32(..12) {
        let (middle, is_diamond) = (any_point(rng, &grid), rng.bool());
        let (across, down) = (rng.u32(..=side / 5), rng.u32(..=side / 5));
        let weight = u8::from(rng.u32(..4) == 0);
        for point in points(&grid) {
            let (dx, dy) = (point.x.abs_diff(middle.x), point.y.abs_diff(middle.y));
            if if is_diamond {
                dx + dy <= across
            } else {
                dx <= across && dy <= down
            } {
                grid.set(point, weight).unwrap();
            }
        }
    }
    grid
}

fn points(grid: &Grid) -> impl Iterator<Item = Point> + use<> {
    let width = grid.width();
    (0..width * grid.height()).map(move |at| Point::new(at % width, at / width))
}

fn open_points(grid: &Grid) -> Vec<Point> {
    points(grid).filter(|&point| grid.is_open(point)).collect()
}

fn assert_exact(grid: &Grid, rules: Rules, start: Point, goals: &[Point], route: &Route) {
    let options = Options::new(Algorithm::Dijkstra, rules);
    let expected = Solver::new().solve(grid, start, goals, &options).unwrap();
    let case = || format!("{rules:?} from {start} to {goals:?} on {grid:?}");
    assert_eq!(
        (route.status, route.cost),
        (expected.status, expected.cost),
        "{}",
        case()
    );
    if route.status == Status::Found {
        let path = route.path();
        assert!(
            path[0] == start && goals.contains(path.last().unwrap()),
            "{}",
            case()
        );
        let walked = path.windows(2).map(|pair| {
            let direction = pair[0]
                .direction_to(pair[1])
                .filter(|&way| pair[0].moved(way, 1) == pair[1])?;
            grid.move_cost(pair[0], direction, rules)
        });
        assert_eq!(walked.sum::<Option<u64>>(), Some(route.cost), "{}", case());
    }
}

fn check_random_queries(seed: u64, side: u32, queries: u32) {
    let mut rng = Rng::with_seed(seed);
    let grid = any_grid(&mut rng, side);
    let open = open_points(&grid);
    for rules in Rules::ALL {
        let mut index = Index::build(&grid, rules).unwrap();
        for _ in 0..queries.min(open.len() as u32) {
            let count = [2, 2, 2, 5][rng.usize(..4)];
            let ends: Vec<_> = (0..count).map(|_| open[rng.usize(..open.len())]).collect();
            let route = index.solve(&grid, ends[0], &ends[1..]).unwrap();
            assert_exact(&grid, rules, ends[0], &ends[1..], &route);
        }
    }
}

#[test]
fn equals_dijkstra_on_small_grids() {
    (0..1500).for_each(|seed| check_random_queries(seed, 14, 30));
}

#[test]
fn equals_dijkstra_where_runs_span_several_words() {
    (0..30).for_each(|seed| check_random_queries(seed, 150, 25));
}

#[test]
fn equals_dijkstra_on_every_pair_of_every_tiny_grid() {
    for walls in 0..1_u32 << 9 {
        let weights: Vec<u8> = (0..9).map(|cell| (walls >> cell & 1) as u8).collect();
        let grid = Grid::from_weights(3, 3, &weights).unwrap();
        let open = open_points(&grid);
        for rules in Rules::ALL {
            let mut index = Index::build(&grid, rules).unwrap();
            for (&start, &goal) in open
                .iter()
                .flat_map(|start| open.iter().map(move |goal| (start, goal)))
            {
                let route = index.solve(&grid, start, &[goal]).unwrap();
                assert_exact(&grid, rules, start, &[goal], &route);
            }
        }
    }
}

/// So many corners that only the top ones get hubs, with the first and last cells open.
fn crowded_grid() -> (Grid, Point, Point) {
    let mut rng = Rng::with_seed(1);
    let mut grid = Grid::from_rows(48, 48, |_, row| {
        row.fill_with(|| u8::from(rng.u32(..8) > 0));
    })
    .unwrap();
    let (start, goal) = (Point::new(0, 0), Point::new(47, 47));
    grid.set(start, Grid::FLOOR).unwrap();
    grid.set(goal, Grid::FLOOR).unwrap();
    (grid, start, goal)
}

#[test]
fn answers_stay_right_over_thousands_of_queries() {
    let (grid, ..) = crowded_grid();
    let (open, mut rng) = (open_points(&grid), Rng::with_seed(2));
    let mut index = Index::build(&grid, Rules::FOUR).unwrap();
    for _ in 0..2500 {
        let [start, goal] = [(); 2].map(|()| open[rng.usize(..open.len())]);
        let route = index.solve(&grid, start, &[goal]).unwrap();
        assert_exact(&grid, Rules::FOUR, start, &[goal], &route);
    }
}

#[test]
fn equals_dijkstra_across_a_core() {
    let mut rng = Rng::with_seed(4);
    let grid = Grid::from_rows(220, 220, |_, row| {
        row.fill_with(|| u8::from(rng.u32(..80) > 0));
    })
    .unwrap();
    let (open, rules) = (open_points(&grid), Rules::ALL[1]);
    let (index, mut events) = (Index::build(&grid, rules).unwrap(), Vec::new());
    for count in (2..5).cycle().take(90) {
        let ends: Vec<_> = (0..count).map(|_| open[rng.usize(..open.len())]).collect();
        let mut run = index.run(&grid, ends[0], &ends[1..]).unwrap();
        run.trace(&grid, u64::MAX, &mut events).unwrap();
        assert_exact(
            &grid,
            rules,
            ends[0],
            &ends[1..],
            &run.route(&grid).unwrap(),
        );
    }
    assert!(ran(&events, Line::CrossCore));
}

fn ran(events: &[Event], wanted: Line) -> bool {
    events
        .iter()
        .any(|event| matches!(event, Event::Line { line, .. } if *line == wanted))
}

#[test]
fn a_sliced_build_rises_steadily_to_the_same_index() {
    let (grid, start, goal) = crowded_grid();
    let mut builder = IndexBuilder::new(&grid, Rules::FOUR).unwrap();
    let mut shares = vec![builder.progress()];
    let mut sliced = loop {
        match builder.advance(&grid, 7).unwrap() {
            Build::Done(index) => break index,
            Build::Going(rest) => builder = rest,
        }
        shares.push(builder.progress());
    };
    assert!(shares.is_sorted() && shares[0] < 0.01 && (0.9..=1.0).contains(shares.last().unwrap()));
    let mut whole = Index::build(&grid, Rules::FOUR).unwrap();
    assert_eq!(
        sliced.solve(&grid, start, &[goal]),
        whole.solve(&grid, start, &[goal])
    );
}

#[test]
fn a_traced_query_climbs_reads_hubs_and_gives_the_same_route() {
    let (grid, start, goal) = crowded_grid();
    let mut index = Index::build(&grid, Rules::FOUR).unwrap();
    let (mut run, mut events) = (index.run(&grid, start, &[goal]).unwrap(), Vec::new());
    run.trace(&grid, u64::MAX, &mut events).unwrap();
    for wanted in [Line::LookAround, Line::Climb, Line::ReadHubs, Line::Unpack] {
        assert!(ran(&events, wanted), "{wanted:?}");
    }
    assert_eq!(run.route(&grid), index.solve(&grid, start, &[goal]));
}

#[test]
fn an_edit_ends_an_index_and_its_build() {
    let (mut grid, start, goal) = crowded_grid();
    let builder = IndexBuilder::new(&grid, Rules::FOUR).unwrap();
    let mut index = Index::build(&grid, Rules::FOUR).unwrap();
    assert!(index.fits(&grid, Rules::FOUR) && !index.fits(&grid, Rules::ALL[1]));
    grid.set(goal, Grid::WALL).unwrap();
    assert!(!index.fits(&grid, Rules::FOUR));
    assert_eq!(index.solve(&grid, start, &[start]), Err(Error::StaleIndex));
    assert_eq!(
        index.run(&grid, start, &[start]).err(),
        Some(Error::StaleIndex)
    );
    assert_eq!(builder.advance(&grid, 1).err(), Some(Error::StaleIndex));
}

#[test]
fn a_solver_rebuilds_after_each_edit_or_change_of_rules() {
    let (mut grid, start, goal) = crowded_grid();
    let (mut solver, mut rng) = (Solver::new(), Rng::with_seed(3));
    for round in 0..24 {
        let rules = Rules::ALL[round / 3 % 4];
        let route = solver
            .solve(
                &grid,
                start,
                &[goal],
                &Options::new(Algorithm::Index, rules),
            )
            .unwrap();
        assert_exact(&grid, rules, start, &[goal], &route);
        if round % 3 == 0 && route.status == Status::Found {
            let path = route.path();
            grid.set(path[rng.usize(1..path.len() - 1)], Grid::WALL)
                .unwrap();
        }
    }
}

#[test]
fn refuses_too_many_cells_or_corners() {
    let mut weighted = Grid::new(2049, 2048).unwrap();
    weighted.set(Point::new(0, 0), 2).unwrap();
    let limit = Index::MAX_LANDMARK_CELLS;
    assert_eq!(
        Index::build(&weighted, Rules::FOUR).err(),
        Some(Error::TooManyCells { limit })
    );

    let pillars = Grid::from_rows(3000, 3000, |y, row| {
        for (x, weight) in row.iter_mut().enumerate() {
            *weight = u8::from(x % 2 == 0 || y % 2 == 0);
        }
    });
    let limit = Index::MAX_CORNERS;
    assert_eq!(
        Index::build(&pillars.unwrap(), Rules::FOUR).err(),
        Some(Error::TooManyCorners { limit })
    );
}
