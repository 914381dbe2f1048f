//! The walker under random edits, and the heat map's colours.

use mazewright_core::{Algorithm, Grid, Options, Point, Rules, Solver, Status};
use mazewright_playground::{HeatMap, Palette, Region, WalkFrame, WalkStatus, Walker};

const WHOLE: Region = Region {
    x: 0,
    y: 0,
    width: 100,
    height: 100,
    level: 0,
};
const LIT: u32 = 0x1122_33ff;
const START: Point = Point::new(0, 1);

fn look(walker: &Walker) -> WalkFrame {
    walker.frame(
        WHOLE,
        &Palette {
            frontier: LIT,
            ..Palette::default()
        },
    )
}

fn lit(frame: &WalkFrame) -> usize {
    frame
        .image
        .pixels
        .iter()
        .filter(|&&pixel| pixel == LIT.to_be_bytes())
        .count()
}

#[test]
fn it_never_enters_a_wall_and_always_has_a_shortest_way_ahead() {
    for seed in 0..200 {
        let mut rng = fastrand::Rng::with_seed(seed);
        let (mut grid, mut goal) = (Grid::new(9, 5).unwrap(), Point::new(8, 3));
        let mut walker = Walker::new(grid.clone(), START, vec![goal], Rules::FOUR).unwrap();
        for _ in 0..40 {
            let cell = Point::new(rng.u32(1..9), rng.u32(..5));
            if rng.u8(..10) == 0 {
                goal = cell;
            }
            grid.set(cell, u8::from(cell == goal || rng.u8(..3) == 0))
                .unwrap();
            walker
                .update(grid.clone(), START, vec![goal], rng.bool())
                .unwrap();
            let before = look(&walker);
            walker.advance(rng.u32(..2)).unwrap();

            let frame = look(&walker);
            assert!(frame.position == before.position || grid.is_open(frame.position));
            assert_eq!(
                frame.position.spans(before.position).0 as usize,
                frame.walked - before.walked
            );
            let options = Options::new(Algorithm::Bfs, Rules::FOUR);
            if let Ok(fresh) = Solver::new().solve(&grid, frame.position, &[goal], &options) {
                assert_eq!(frame.left, fresh.moves as usize, "seed {seed}");
                assert_eq!(
                    frame.status == WalkStatus::Blocked,
                    fresh.status == Status::NoPath
                );
            }
        }
    }
}

#[test]
fn only_repairs_light_up_and_those_of_one_stroke_add_up() {
    let (mut grid, goals) = (Grid::new(30, 9).unwrap(), vec![Point::new(29, 1)]);
    let mut walker = Walker::new(grid.clone(), START, goals.clone(), Rules::FOUR).unwrap();
    assert_eq!((lit(&look(&walker)), look(&walker).repaired), (0, None));

    let mut drop_wall = |x, y, same_stroke| {
        grid.set(Point::new(x, y), Grid::WALL).unwrap();
        walker
            .update(grid.clone(), START, goals.clone(), same_stroke)
            .unwrap();
        lit(&look(&walker))
    };
    let on_the_path = drop_wall(3, 1, false);
    assert!(on_the_path > 0);
    assert_eq!(drop_wall(20, 8, true), on_the_path);
    assert_eq!(drop_wall(21, 8, false), 0);
}

#[test]
fn a_new_start_begins_a_new_walk() {
    let (grid, goals) = (Grid::new(6, 3).unwrap(), vec![Point::new(5, 1)]);
    let mut walker = Walker::new(grid.clone(), START, goals.clone(), Rules::FOUR).unwrap();
    walker.advance(99).unwrap();
    assert_eq!(
        (look(&walker).status, look(&walker).walked),
        (WalkStatus::Arrived, 5)
    );
    walker.update(grid, Point::new(2, 1), goals, false).unwrap();
    assert_eq!((look(&walker).walked, look(&walker).left), (0, 3));
}

#[test]
fn heat_runs_along_the_ramp_and_leaves_the_unreachable_clear() {
    let grid = Grid::from_weights(6, 1, &[1, 1, 2, 2, Grid::WALL, 1]).unwrap();
    let heat = HeatMap::new(&grid, Point::new(0, 0), Rules::FOUR).unwrap();
    let ramp = [0x0000_00ff, 0xff00_00ff];

    let frame = heat.frame(WHOLE, &ramp, true);
    let [reds, alphas] = [0, 3].map(|at| {
        frame
            .image
            .pixels
            .iter()
            .map(|pixel| pixel[at])
            .collect::<Vec<_>>()
    });
    assert_eq!(
        (reds, alphas),
        (vec![0, 51, 153, 255, 0, 0], vec![255, 255, 255, 255, 0, 0])
    );
    let values: Vec<_> = frame.labels.iter().map(|label| label.value).collect();
    assert_eq!(values, [0.0, 1.0, 3.0, 5.0].map(Some));
    assert_eq!(frame.unreached, 1);

    let coarse = heat
        .frame(Region { level: 1, ..WHOLE }, &ramp, false)
        .image
        .pixels;
    assert_eq!(
        coarse.iter().map(|pixel| pixel[0]).collect::<Vec<_>>(),
        [0, 153, 0]
    );
}
