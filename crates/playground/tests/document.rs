//! Editing, undo, patches and terrain painting.

use fastrand::Rng;
use mazewright_core::{
    Algorithm, Corners, Direction, Error, Feature, Hex, Maze, Options, Point, Rule, Rules, Solver,
    Status,
};
use mazewright_playground::{Cells, Document, Image, MazeData, Palette, Region};

const FLOOR: [u8; 4] = [255; 4];
const WALL: [u8; 4] = [0, 0, 0, 255];

fn filled(width: u32, height: u32, weight: u8) -> MazeData {
    MazeData {
        width,
        height,
        weights: vec![weight; (width * height) as usize],
        starts: Vec::new(),
        goals: Vec::new(),
        features: Vec::new(),
    }
}

fn palette() -> Palette {
    Palette {
        floor: u32::from_be_bytes(FLOOR),
        wall: u32::from_be_bytes(WALL),
        heavy: 0x8040_00ff,
        ..Palette::default()
    }
}

fn paint(document: &mut Document, level: u32) -> Image {
    document.paint(
        Region {
            x: 0,
            y: 0,
            width: 9999,
            height: 9999,
            level,
        },
        &palette(),
    )
}

fn connects(document: &Document, from: Point, to: Point, rules: Rules) -> bool {
    let maze = Maze::try_from(document.data()).unwrap();
    let route = Solver::new().solve(
        &maze.grid,
        from,
        &[to],
        &Options::new(Algorithm::Bfs, rules),
    );
    route.unwrap().status == Status::Found
}

fn put(document: &mut Document, cell: Point, feature: Feature) {
    let at = [cell.x as i16, cell.y as i16];
    document.place(at, at, Some(feature)).unwrap();
}

fn pair_portals(document: &mut Document, a: Point, b: Point) {
    put(document, a, Feature::Portal { to: b });
    put(document, b, Feature::Portal { to: a });
}

fn edit_at_random(document: &mut Document, rng: &mut Rng) {
    let (width, height) = (document.data().width, document.data().height);
    let cell = Point::new(rng.u32(..width), rng.u32(..height));
    let [a, b] = [(); 2].map(|()| [rng.i16(-5..210), rng.i16(-5..210)]);
    match rng.u8(..22) {
        0 => document.resize(rng.u32(1..200), rng.u32(1..200)).unwrap(),
        1 => document.clear(),
        2 => document.set_start(rng.usize(..3), cell).unwrap(),
        8 => document.remove_start(rng.usize(..3)),
        9 | 10 => {
            let direction = Direction::Left;
            let id = rng.u8(..8);
            let choices = [
                Feature::OneWay { direction },
                Feature::Key { id },
                Feature::Door { id },
            ];
            document
                .place(a, b, choices.get(rng.usize(..4)).copied())
                .unwrap();
        }
        11 | 12 => {
            let other = Point::new(rng.u32(..width), rng.u32(..height));
            let data = document.data();
            let mut markers = data.starts.iter().chain(&data.goals);
            if other != cell && !markers.any(|marker| [cell, other].contains(marker)) {
                pair_portals(document, cell, other);
            }
        }
        13 => document.line_of_hexagons(a, b, rng.u8(..3), 1, Hex::EvenQ),
        14 => document.floor_line(a, b, rng.u8(1..4), None),
        3 | 4 => document.set_goal(rng.usize(..3), cell).unwrap(),
        5 => document.remove_goal(rng.usize(..3)),
        6 | 7 => document.rectangle(a, b, rng.u8(..3), rng.bool()),
        _ => document.line(a, b, rng.u8(..3), rng.u8(1..4)),
    }
}

#[test]
fn a_line_can_be_walked_and_cannot_be_slipped_through() {
    let rng = &mut Rng::with_seed(1);
    for _ in 0..300 {
        let [a, b] = [(); 2].map(|()| [rng.i16(0..20), rng.i16(0..20)]);
        let mut rock = Document::new(filled(20, 20, 0)).unwrap();
        rock.line(a, b, 1, 1);
        let [from, to] = [a, b].map(|[x, y]| Point::new(x as u32, y as u32));
        assert!(connects(&rock, from, to, Rules::FOUR));
        let dug: u32 = rock
            .data()
            .weights
            .iter()
            .map(|&weight| u32::from(weight))
            .sum();
        assert_eq!(dug, from.x.abs_diff(to.x) + from.y.abs_diff(to.y) + 1);

        let mut field = Document::new(filled(26, 20, 1)).unwrap();
        field.line([a[0] + 3, -7], [b[0] + 3, 30], 0, rng.u8(1..4));
        assert!(!connects(
            &field,
            Point::new(0, 0),
            Point::new(25, 19),
            Rules::eight(Corners::Squeeze)
        ));
    }
}

#[test]
fn a_line_of_hexagons_is_a_shortest_walk_between_its_ends() {
    let rng = &mut Rng::with_seed(2);
    for hex in [Hex::OddR, Hex::EvenR, Hex::OddQ, Hex::EvenQ] {
        for _ in 0..400 {
            let [a, b] = [(); 2].map(|()| [rng.i16(0..8), rng.i16(0..8)]);
            let [from, to] = [a, b].map(|[x, y]| Point::new(x as u32, y as u32));
            let moves_in = |document: &Document| {
                let grid = Maze::try_from(document.data()).unwrap().grid;
                let options = Options::new(Algorithm::Bfs, Rules::hexagons(hex));
                let route = Solver::new().solve(&grid, from, &[to], &options).unwrap();
                (route.status == Status::Found).then_some(route.moves)
            };
            let mut rock = Document::new(filled(8, 8, 0)).unwrap();
            rock.line_of_hexagons(a, b, 1, 1, hex);
            let dug: u32 = rock.data().weights.iter().copied().map(u32::from).sum();
            let fewest = moves_in(&Document::new(filled(8, 8, 1)).unwrap());
            assert_eq!(
                [moves_in(&rock), Some(dug - 1)],
                [fewest; 2],
                "{hex:?} {a:?} {b:?}"
            );
        }
    }
}

#[test]
fn walls_floor_and_markers_remove_features_until_undone_and_mud_does_not() {
    let [near, far, key] = [0, 4, 2].map(|x| Point::new(x, 0));
    let mut document = Document::new(filled(5, 2, 0)).unwrap();
    pair_portals(&mut document, near, far);
    put(&mut document, key, Feature::Key { id: 3 });
    document.line([0, 0], [4, 0], 7, 1);
    document.commit();
    let drawn = document.data();
    assert_eq!(drawn.features.len(), 3);
    assert_eq!(
        document.rules_in_use(Rules::FOUR).unwrap(),
        [Rule::Portals, Rule::Keys]
    );

    let edits: [&dyn Fn(&mut Document); 5] = [
        &|document| document.line([0, 0], [0, 1], 0, 1),
        &|document| document.rectangle([-3, -3], [1, 1], 1, true),
        &|document| document.set_start(0, far).unwrap(),
        &|document| document.place([4, 0], [4, 0], None).unwrap(),
        &|document| document.resize(4, 2).unwrap(),
    ];
    for edit in edits {
        edit(&mut document);
        assert_eq!(document.data().features, [(key, Feature::Key { id: 3 })]);
        document.undo();
        assert_eq!(document.data(), drawn);
    }
    document.floor_line([0, 0], [4, 0], 1, None);
    assert_eq!(document.data().features, drawn.features);
    assert!(!document.is_weighted());
    document.clear();
    assert_eq!(document.rules_in_use(Rules::FOUR).unwrap(), []);
}

#[test]
fn a_feature_spares_markers_and_a_bad_one_changes_nothing() {
    let mut document = Document::new(filled(3, 1, 0)).unwrap();
    document.set_goal(0, Point::new(1, 0)).unwrap();
    let door = Feature::Door { id: 0 };
    document.place([-2, 0], [9, 0], Some(door)).unwrap();
    let drawn = document.data();
    assert_eq!(drawn.features, [0, 2].map(|x| (Point::new(x, 0), door)));
    assert_eq!(drawn.weights, [1, 1, 1]);
    let to = Point::new(3, 0);
    for bad in [Feature::Key { id: 8 }, Feature::Portal { to }] {
        assert!(document.place([0, 0], [0, 0], Some(bad)).is_err());
        assert_eq!(document.data(), drawn);
    }
}

#[test]
fn a_brush_is_square_and_a_rectangle_may_be_hollow() {
    let mut document = Document::new(filled(7, 3, 0)).unwrap();
    document.line([1, 1], [1, 1], 2, 3);
    document.rectangle([6, 2], [4, 0], 1, false);
    assert_eq!(
        document.data().weights,
        [
            [2, 2, 2, 0, 1, 1, 1],
            [2, 2, 2, 0, 1, 0, 1],
            [2, 2, 2, 0, 1, 1, 1]
        ]
        .concat()
    );
}

#[test]
fn a_dragged_marker_clears_only_the_wall_it_is_dropped_on() {
    let mut document = Document::new(filled(3, 1, 0)).unwrap();
    for x in 0..3 {
        document.revert();
        document.set_start(0, Point::new(x, 0)).unwrap();
    }
    document.line([0, 0], [2, 0], 0, 1);
    assert_eq!(document.data().weights, [0, 0, 1]);
}

#[test]
fn undo_and_redo_retrace_every_step() {
    for seed in 0..40 {
        let rng = &mut Rng::with_seed(seed);
        let mut document = Document::new(filled(40, 30, 1)).unwrap();
        let mut states = vec![document.data()];
        for _ in 0..30 {
            edit_at_random(&mut document, rng);
            document.commit();
            states.push(document.data());
        }
        states.dedup();
        for state in states.iter().rev().skip(1) {
            document.undo();
            assert_eq!(&document.data(), state, "seed {seed}");
        }
        assert!(!document.can_undo());
        for state in &states[1..] {
            document.redo();
            assert_eq!(&document.data(), state, "seed {seed}");
        }
        assert!(!document.can_redo());
    }
}

#[test]
fn patches_pictures_and_markers_keep_up_with_any_edits() {
    for seed in 0..40 {
        let rng = &mut Rng::with_seed(seed);
        let mut document = Document::new(filled(150, 140, 1)).unwrap();
        let mut copy = Maze::try_from(document.data()).unwrap();
        for _ in 0..60 {
            let (before, revision, terrain) = (
                document.data(),
                document.revision(),
                document.terrain_revision(),
            );
            match rng.u8(..10) {
                0 => document.undo(),
                1 => document.redo(),
                2 => document.revert(),
                3 | 4 => document.commit(),
                _ => edit_at_random(&mut document, rng),
            }
            match document.take_patch() {
                Some(patch) => patch.apply(&mut copy).unwrap(),
                None => copy = document.data().try_into().unwrap(),
            }
            let data = document.data();
            assert_eq!(MazeData::from(&copy), data, "seed {seed}");
            let mut saved = before.weights.clone();
            saved.resize(data.weights.len(), u8::MAX);
            let touched = document.take_touched();
            saved[touched.clone()].copy_from_slice(&data.weights[touched]);
            assert_eq!(saved, data.weights, "seed {seed}");
            assert!(document.take_touched().is_empty());
            assert!(data == before || document.revision() != revision);
            assert!(data.weights == before.weights || document.terrain_revision() != terrain);
            assert!(
                data.starts
                    .iter()
                    .chain(&data.goals)
                    .all(|&marker| copy.grid.is_open(marker) && copy.grid.feature(marker).is_none())
            );
            for &(cell, feature) in &data.features {
                if let Feature::Portal { to } = feature {
                    let back = Some(Feature::Portal { to: cell });
                    assert_eq!(document.feature(to), back, "seed {seed}");
                }
            }
            assert_eq!(document.is_weighted(), copy.grid.is_weighted());
            let level = rng.u32(..6);
            assert_eq!(
                paint(&mut document, level),
                paint(&mut Document::new(data).unwrap(), level),
                "seed {seed}"
            );
        }
    }
}

#[test]
fn one_cell_of_wall_or_floor_shows_at_every_level() {
    for (around, weight, background) in [(0, 1, WALL), (1, 0, FLOOR)] {
        let mut document = Document::new(filled(99, 67, around)).unwrap();
        document.line([40, 41], [40, 41], weight, 1);
        for level in 0..=5 {
            let image = paint(&mut document, level);
            let at = (41 >> level) * image.width + (40 >> level);
            assert!(
                image.pixels[at][0].abs_diff(background[0]) >= 64,
                "level {level}"
            );
            assert_eq!(
                image
                    .pixels
                    .iter()
                    .filter(|&&pixel| pixel != background)
                    .count(),
                1
            );
        }
    }
}

#[test]
fn a_huge_maze_is_sampled_at_first_and_refined_by_later_pictures() {
    let mut document = Document::new(filled(4096, 2048, 1)).unwrap();
    document.line([9, 2047], [9, 2047], 0, 1);
    assert!(
        paint(&mut document, 3)
            .pixels
            .iter()
            .all(|&pixel| pixel == FLOOR)
    );
    assert!(document.is_picture_rough());
    paint(&mut document, 3);
    assert_ne!(paint(&mut document, 3).pixels[255 * 512 + 1], FLOOR);
    assert!(!document.is_picture_rough());
}

#[test]
fn history_forgets_its_oldest_steps_rather_than_grow() {
    let mut document = Document::new(filled(8192, 8192, 1)).unwrap();
    for width in [8191, 8190, 8189, 8188] {
        let (cells, placed) = filled(width, 8192, 1).split().unwrap();
        document.replace(cells, placed).unwrap();
    }
    while document.can_undo() {
        document.undo();
    }
    assert_eq!(document.data().width, 8190);
}

#[test]
fn resizing_the_largest_maze_copies_so_little_that_every_step_can_be_undone() {
    let mut document = Document::new(filled(8192, 8192, 0)).unwrap();
    for width in (8172..8192).rev() {
        document.resize(width, 8192).unwrap();
    }
    while document.can_undo() {
        document.undo();
    }
    assert_eq!(document.cells().width(), 8192);
}

fn noise(width: u32, height: u32, rng: &mut Rng) -> MazeData {
    let mut data = filled(width, height, 0);
    data.weights.fill_with(|| rng.u8(..3));
    data
}

#[test]
fn boxes_and_resizing_agree_with_a_plain_array_and_leave_earlier_cells_alone() {
    let rng = &mut Rng::with_seed(3);
    for _ in 0..100 {
        let [old_width, old_height, width, height] = [(); 4].map(|()| rng.u32(1..260));
        let data = noise(old_width, old_height, rng);
        let mut document = Document::new(data.clone()).unwrap();
        let earlier = document.cells().clone();
        let [left, top] = [(); 2].map(|()| rng.i16(-9..99));
        let [right, bottom] = [left, top].map(|from| from + rng.i16(0..200));
        document.rectangle([left, top], [right, bottom], 9, true);
        document.resize(width, height).unwrap();

        let expected = |x: u32, y: u32| {
            if x >= old_width || y >= old_height {
                1
            } else if (left..=right).contains(&(x as i16)) && (top..=bottom).contains(&(y as i16)) {
                9
            } else {
                data.weights[(y * old_width + x) as usize]
            }
        };
        let all = (0..width * height).map(|at| expected(at % width, at / width));
        assert_eq!(document.data().weights, all.collect::<Vec<_>>());
        let from = rng.usize(..data.weights.len());
        assert_eq!(earlier.copy(from..usize::MAX), data.weights[from..]);
    }
}

#[test]
fn a_picture_of_a_window_is_that_part_of_the_whole_picture() {
    let rng = &mut Rng::with_seed(4);
    let mut document = Document::new(noise(203, 141, rng)).unwrap();
    for _ in 0..200 {
        let level = rng.u32(..6);
        let window = Region {
            x: rng.u32(..203),
            y: rng.u32(..141),
            width: rng.u32(1..150),
            height: rng.u32(1..150),
            level,
        };
        let (whole, part) = (
            paint(&mut document, level),
            document.paint(window, &palette()),
        );
        let [left, top] = [window.x, window.y].map(|at| (at >> level) as usize);
        for (y, row) in part.pixels.chunks(part.width).enumerate() {
            assert_eq!(
                row,
                &whole.pixels[(top + y) * whole.width + left..][..part.width]
            );
        }
    }
}

#[test]
fn a_box_is_an_undo_step_only_if_it_changes_a_cell() {
    for odd_cell in [None, Some(0), Some(1), Some(128 * 128 - 1)] {
        let mut data = filled(128, 128, 5);
        if let Some(at) = odd_cell {
            data.weights[at] = 6;
        }
        for weight in [5, 6] {
            let mut document = Document::new(data.clone()).unwrap();
            document.rectangle([0, 0], [127, 127], weight, true);
            assert_eq!(document.data(), filled(128, 128, weight));
            assert_eq!(document.can_undo(), odd_cell.is_some() || weight == 6);
        }
    }
}

#[test]
fn rows_that_do_not_fit_are_refused() {
    let mut cells = Cells::new(3, 2).unwrap();
    for (top, count) in [(0, 4), (1, 6), (usize::MAX, 3)] {
        let refusal = cells.set_rows(top, &vec![0; count]);
        assert!(matches!(refusal, Err(Error::CellCount { .. })));
    }
    assert_eq!(cells.copy(0..6), [1; 6]);
}

#[test]
fn a_refused_change_leaves_the_document_as_it_was() {
    let mut document = Document::new(filled(3, 2, 1)).unwrap();
    assert!(matches!(document.resize(8193, 1), Err(Error::Size { .. })));
    assert!(matches!(
        document.set_goal(0, Point::new(3, 0)),
        Err(Error::Outside { .. })
    ));
    assert_eq!(
        (document.data(), document.can_undo()),
        (filled(3, 2, 1), false)
    );
}

#[test]
fn clearing_touches_only_the_tiles_that_were_drawn_on() {
    let mut document = Document::new(filled(300, 300, 1)).unwrap();
    document.line([5, 70], [9, 70], 0, 1);
    document.commit();
    document.take_touched();
    document.clear();
    assert_eq!(document.take_touched(), 64 * 300..128 * 300);
}
