//! Pictures drawn here in many styles, and the public ones.

mod support;

use std::io::{Cursor, Write};
use std::path::PathBuf;

use image::imageops::{FilterType, overlay, resize};
use image::{DynamicImage, ImageFormat, Rgba, RgbaImage};
use mazewright_core::{Grid, Maze, Options, Point, Solver};
use mazewright_formats::{
    ExportFormat, ExportOptions, Imported, ReadError, ReadOptions, export, read, read_pixels,
};
use serde_json::{Value, json};
use support::{perfect_maze, walls};

const BLACK: Rgba<u8> = Rgba([0, 0, 0, 255]);
const WHITE: Rgba<u8> = Rgba([255; 4]);

#[derive(Clone, Copy, Debug)]
struct Style {
    wall: u32,
    corridor: u32,
    margin: u32,
    ink: Rgba<u8>,
    paper: Rgba<u8>,
}

impl Style {
    fn plain(wall: u32, corridor: u32, margin: u32) -> Self {
        Self {
            wall,
            corridor,
            margin,
            ink: BLACK,
            paper: WHITE,
        }
    }

    fn edge(self, cell: u32) -> u32 {
        self.margin + cell.div_ceil(2) * self.wall + cell / 2 * self.corridor
    }

    fn fill(self, picture: &mut RgbaImage, cell: Point, inset: u32, colour: Rgba<u8>) {
        for y in self.edge(cell.y) + inset..self.edge(cell.y + 1) - inset {
            for x in self.edge(cell.x) + inset..self.edge(cell.x + 1) - inset {
                picture.put_pixel(x, y, colour);
            }
        }
    }

    fn draw(self, grid: &Grid) -> RgbaImage {
        let mut picture = RgbaImage::from_pixel(
            self.edge(grid.width()) + self.margin,
            self.edge(grid.height()) + self.margin,
            self.paper,
        );
        for at in 0..grid.width() * grid.height() {
            let cell = Point::new(at % grid.width(), at / grid.width());
            if !grid.is_open(cell) {
                self.fill(&mut picture, cell, 0, self.ink);
            }
        }
        picture
    }
}

fn of_pixels(picture: &RgbaImage) -> Result<Imported, ReadError> {
    read_pixels(
        picture.width(),
        picture.height(),
        picture,
        &ReadOptions::default(),
    )
}

fn encoded(picture: &DynamicImage, format: ImageFormat) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    picture.write_to(&mut file, format).unwrap();
    file.into_inner()
}

/// Reads the pictures that `draw` makes of a few mazes in each style, and lists the misreadings.
fn check<T: std::fmt::Debug + Copy>(styles: &[T], draw: impl Fn(T, &Grid) -> RgbaImage) {
    let mut wrong = Vec::new();
    for &style in styles {
        for (seed, (columns, rows)) in [(4, 3), (9, 6), (5, 12)].into_iter().enumerate() {
            let grid = perfect_maze(columns, rows, seed as u64);
            match of_pixels(&draw(style, &grid)) {
                Ok(Imported { maze, .. })
                    if maze.grid == grid && maze.start.is_some_and(|start| start.y == 0) => {}
                found => wrong.push(format!(
                    "{style:?} {columns}×{rows}: {:?}",
                    found.map(|found| (found.maze.grid.width(), found.maze.grid.height()))
                )),
            }
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn any_scale_with_any_margin() {
    let styles = [
        (1, 0),
        (1, 1),
        (1, 5),
        (2, 0),
        (2, 3),
        (3, 3),
        (5, 0),
        (8, 13),
        (10, 10),
        (16, 1),
    ];
    check(&styles, |(scale, margin), grid| {
        Style::plain(scale, scale, margin).draw(grid)
    });
}

#[test]
fn walls_and_corridors_of_different_widths() {
    let styles = [
        (1, 2, 0),
        (1, 3, 2),
        (1, 9, 0),
        (1, 15, 7),
        (2, 14, 1),
        (2, 8, 0),
        (3, 10, 20),
        (4, 8, 4),
        (6, 9, 0),
        (8, 3, 5),
    ];
    check(&styles, |(wall, corridor, margin), grid| {
        Style::plain(wall, corridor, margin).draw(grid)
    });
}

#[test]
fn stretched_and_blurred() {
    let mut styles = Vec::new();
    for filter in [
        FilterType::Nearest,
        FilterType::Triangle,
        FilterType::CatmullRom,
    ] {
        styles.extend(
            [
                (4, 4, 0, 137),
                (4, 4, 6, 183),
                (10, 10, 7, 61),
                (2, 14, 5, 113),
                (2, 14, 5, 71),
                (3, 9, 4, 150),
            ]
            .map(|style| (style, filter)),
        );
    }
    check(
        &styles,
        |((wall, corridor, margin, percent), filter), grid| {
            let picture = Style::plain(wall, corridor, margin).draw(grid);
            resize(
                &picture,
                picture.width() * percent / 100,
                picture.height() * percent / 100,
                filter,
            )
        },
    );
}

#[test]
fn compressed_as_jpeg() {
    check(
        &[(7, 7, 3), (2, 12, 9)],
        |(wall, corridor, margin), grid| {
            let picture =
                DynamicImage::from(Style::plain(wall, corridor, margin).draw(grid)).into_rgb8();
            image::load_from_memory(&encoded(&picture.into(), ImageFormat::Jpeg))
                .unwrap()
                .into_rgba8()
        },
    );
}

#[test]
fn in_colour_or_on_nothing() {
    let colours = [
        ([20, 40, 160, 255], [255; 4]),
        ([90, 60, 30, 255], [250, 240, 200, 255]),
        ([0, 0, 0, 255], [0; 4]),
        ([128, 128, 128, 255], [255; 4]),
    ];
    check(&colours, |(ink, paper), grid| {
        Style {
            ink: Rgba(ink),
            paper: Rgba(paper),
            ..Style::plain(3, 3, 2)
        }
        .draw(grid)
    });
}

#[test]
fn thin_light_lines_on_dark() {
    check(
        &[(BLACK, 0), (BLACK, 9), (Rgba([0; 4]), 4)],
        |(paper, margin), grid| {
            Style {
                ink: WHITE,
                paper,
                ..Style::plain(2, 10, margin)
            }
            .draw(grid)
        },
    );
}

#[test]
fn under_a_caption() {
    check(&[(6, 6), (2, 12)], |(wall, corridor), grid| {
        let mut picture = Style::plain(wall, corridor, 14).draw(grid);
        for letter in 0..4 {
            overlay(
                &mut picture,
                &RgbaImage::from_pixel(3, 8, BLACK),
                20 + letter * 5,
                2,
            );
        }
        picture
    });
}

#[test]
fn light_walls_as_wide_as_the_corridors_are_asked_about() {
    let grid = perfect_maze(6, 5, 1);
    for margin in [0, 9] {
        let picture = Style {
            ink: WHITE,
            paper: BLACK,
            ..Style::plain(3, 3, margin)
        }
        .draw(&grid);
        assert!(matches!(
            of_pixels(&picture),
            Err(ReadError::Ambiguous { .. })
        ));
        let options = ReadOptions {
            wall: vec!["light".into()],
            ..ReadOptions::default()
        };
        assert_eq!(
            read_pixels(picture.width(), picture.height(), &picture, &options)
                .unwrap()
                .maze
                .grid,
            grid
        );
    }
}

#[test]
fn a_green_and_a_red_dot_are_the_ends() {
    let grid = perfect_maze(6, 5, 2);
    let (start, goal) = (Point::new(3, 3), Point::new(9, 5));
    for style in [Style::plain(9, 9, 0), Style::plain(2, 12, 6)] {
        let mut picture = style.draw(&grid);
        style.fill(&mut picture, start, 2, Rgba([0, 200, 0, 255]));
        style.fill(&mut picture, goal, 2, Rgba([255, 0, 0, 255]));
        assert_eq!(
            of_pixels(&picture).unwrap().maze,
            Maze {
                grid: grid.clone(),
                start: Some(start),
                goals: vec![goal]
            }
        );
    }
}

#[test]
fn every_png_colour_type_and_depth_reads_alike() {
    let grid = perfect_maze(5, 4, 3);
    let solid = DynamicImage::from(Style::plain(2, 2, 1).draw(&grid));
    let clear = DynamicImage::from(
        Style {
            paper: Rgba([0; 4]),
            ..Style::plain(2, 2, 1)
        }
        .draw(&grid),
    );
    let pictures: [DynamicImage; 8] = [
        solid.to_luma8().into(),
        solid.to_luma16().into(),
        solid.to_rgb8().into(),
        solid.to_rgb16().into(),
        clear.to_luma_alpha8().into(),
        clear.to_luma_alpha16().into(),
        clear.to_rgba8().into(),
        clear.to_rgba16().into(),
    ];
    for picture in pictures {
        let back = read(
            &encoded(&picture, ImageFormat::Png),
            &ReadOptions::default(),
        )
        .unwrap();
        assert_eq!(back.maze.grid, grid, "{:?}", picture.color());
    }
}

#[test]
fn a_map_at_one_pixel_a_cell_keeps_every_cell() {
    for seed in 0..40 {
        let mut random = fastrand::Rng::with_seed(seed);
        // Rooms with narrow doors look much like thin walls; blobs look much like large cells.
        let rooms = Grid::from_rows(33, 25, |y, row| {
            for (x, cell) in row.iter_mut().enumerate() {
                *cell = u8::from(x % 8 != 0 && y % 8 != 0 || random.u8(..12) == 0);
            }
        });
        let blobs = Grid::from_rows(40, 30, |y, row| {
            for (x, cell) in row.iter_mut().enumerate() {
                *cell = u8::from(
                    (x as f64 / 4.0 + seed as f64).sin() + (f64::from(y) / 3.0).cos() < 0.9,
                );
            }
        });
        for grid in [rooms.unwrap(), blobs.unwrap()] {
            assert_eq!(
                walls(
                    &of_pixels(&Style::plain(1, 1, 0).draw(&grid))
                        .unwrap()
                        .maze
                        .grid
                ),
                walls(&grid),
                "{seed}"
            );
        }
    }
}

#[test]
fn an_exported_picture_reads_back_with_its_solution_drawn() {
    for (columns, rows) in [(3, 2), (30, 2), (700, 1)] {
        let mut grid = perfect_maze(columns, rows, 4);
        grid.set(Point::new(3, 1), 200).unwrap();
        let (start, goal) = (Point::new(1, 1), Point::new(columns * 2 - 1, rows * 2 - 1));
        let route = Solver::new()
            .solve(&grid, start, &[goal], &Options::default())
            .unwrap();
        let maze = Maze {
            grid,
            start: Some(start),
            goals: vec![goal],
        };
        let file = export(
            &maze,
            ExportFormat::Png,
            &ExportOptions {
                path: &route.path(),
                title: "",
            },
        )
        .bytes;
        let back = read(&file, &ReadOptions::default()).unwrap().maze;
        assert_eq!(
            (walls(&back.grid), back.start, back.goals),
            (walls(&maze.grid), maze.start, maze.goals)
        );
    }
}

#[test]
fn a_photograph_and_an_oversized_header_are_refused() {
    let rainbow = RgbaImage::from_fn(64, 64, |x, y| {
        Rgba([(x * 4) as u8, (y * 4) as u8, (x * y) as u8, 255])
    });
    assert_eq!(of_pixels(&rainbow), Err(ReadError::NotAMazePicture));
    let mut file = encoded(&rainbow.into(), ImageFormat::Png);
    file[20..24].copy_from_slice(&8193_u32.to_be_bytes());
    assert_eq!(
        read(&file, &ReadOptions::default()),
        Err(ReadError::TooLarge {
            width: 64,
            height: 8193
        })
    );
}

#[test]
fn the_public_pictures_have_their_listed_solutions() {
    let Some(data) = std::env::var_os("MAZEWRIGHT_DATA") else {
        // Written past the harness, which would hide it.
        return std::io::stderr()
            .write_all(b"skipped: MAZEWRIGHT_DATA is not set\n")
            .unwrap();
    };
    let folder = PathBuf::from(env!("CARGO_MANIFEST_DIR"))
        .join("../..")
        .join(data)
        .join("pictures");
    let list: Vec<Value> =
        serde_json::from_slice(&std::fs::read(folder.join("expected.json")).unwrap()).unwrap();
    for listed in list {
        let file = listed["file"].as_str().unwrap();
        let Maze { grid, start, goals } = read(
            &std::fs::read(folder.join(file)).unwrap(),
            &ReadOptions::default(),
        )
        .unwrap()
        .maze;
        let moves = Solver::new()
            .solve(&grid, start.unwrap(), &goals, &Options::default())
            .unwrap()
            .moves;
        let [start, goal] = [start.unwrap(), goals[0]].map(<[u32; 2]>::from);
        assert_eq!(
            json!({"file": file, "width": grid.width(), "height": grid.height(), "start": start, "goal": goal, "moves": moves}),
            listed
        );
    }
}
