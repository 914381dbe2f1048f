//! Pictures drawn here in many styles, and the public ones.

mod support;

use std::io::Cursor;
use std::path::PathBuf;

use image::codecs::{jpeg::JpegEncoder, png::PngEncoder};
use image::imageops::{FilterType, overlay, resize};
use image::{DynamicImage, ImageEncoder, ImageFormat, Rgba, RgbaImage};
use mazewright_core::{Grid, Hex, Maze, Options, Point, Rules, Solver};
use mazewright_formats::{
    ExportFormat, ExportOptions, Format, Imported, ReadError, ReadOptions, export, read,
    read_pixels,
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
                    if maze.grid == grid && maze.start().is_some_and(|start| start.y == 0) => {}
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
                starts: vec![start],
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
            starts: vec![start],
            goals: vec![goal],
        };
        let file = export(
            &maze,
            ExportFormat::Png,
            &ExportOptions {
                path: &route.path(),
                ..ExportOptions::default()
            },
        )
        .bytes;
        let by_pixels = ReadOptions {
            format: Some(Format::Picture),
            ..ReadOptions::default()
        };
        let back = read(&file, &by_pixels).unwrap().maze;
        assert_eq!(
            (walls(&back.grid), back.start(), back.goals),
            (walls(&maze.grid), maze.start(), maze.goals)
        );
    }
}

#[test]
fn a_frame_round_the_margin_is_not_a_wall() {
    let mut styles = Vec::new();
    for style in [
        (8, 8, 8),
        (8, 8, 21),
        (2, 14, 9),
        (3, 3, 6),
        (1, 9, 5),
        (1, 1, 3),
    ] {
        styles.extend([(style, 1, 0), (style, 1, 3), (style, 2, 0)]);
    }
    check(
        &styles,
        |((wall, corridor, margin), line, outside), grid| {
            let surround = |inner: RgbaImage, by: u32, colour| {
                let mut outer =
                    RgbaImage::from_pixel(inner.width() + by * 2, inner.height() + by * 2, colour);
                overlay(&mut outer, &inner, by.into(), by.into());
                outer
            };
            let picture = Style::plain(wall, corridor, margin).draw(grid);
            surround(surround(picture, line, BLACK), outside, WHITE)
        },
    );
    // A screenshot may catch just two edges of a window.
    check(&[(6, 6), (2, 12)], |(wall, corridor), grid| {
        let picture = Style::plain(wall, corridor, 10).draw(grid);
        let pixel = |x, y| {
            if x == 0 || y == 0 {
                BLACK
            } else {
                picture[(x, y)]
            }
        };
        RgbaImage::from_fn(picture.width(), picture.height(), pixel)
    });
}

#[test]
fn a_corridor_round_the_inside_of_the_border_is_kept() {
    let inner = perfect_maze(5, 4, 1);
    let (width, height) = (inner.width() + 4, inner.height() + 4);
    let ringed = Grid::from_rows(width, height, |y, row| {
        for (x, cell) in (0..).zip(row) {
            *cell = match x.min(y).min(width - 1 - x).min(height - 1 - y) {
                depth @ (0 | 1) => depth as u8,
                _ => inner.weight(Point::new(x - 2, y - 2)),
            };
        }
    });
    let yard = Grid::from_rows(30, 24, |y, row| {
        for (x, cell) in (0..).zip(row) {
            let is_house = (8..20).contains(&x) && (6..16).contains(&y);
            *cell = u8::from(x % 29 != 0 && y % 23 != 0 && !is_house);
        }
    });
    let (ringed, yard) = (ringed.unwrap(), yard.unwrap());
    for (grid, wall, corridor) in [
        (&ringed, 1, 1),
        (&ringed, 6, 6),
        (&ringed, 2, 12),
        (&yard, 1, 1),
        (&yard, 5, 5),
    ] {
        let back = of_pixels(&Style::plain(wall, corridor, 4).draw(grid)).unwrap();
        assert_eq!(walls(&back.maze.grid), walls(grid), "{wall} {corridor}");
    }
}

#[test]
fn a_picture_is_turned_as_its_exif_says() {
    let grid = perfect_maze(5, 3, 6);
    let stored = DynamicImage::from(Style::plain(8, 8, 8).draw(&grid))
        .rotate270()
        .into_rgb8();
    let turn_right = b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
    let (mut jpeg, mut png) = (Vec::new(), Vec::new());
    let mut encoders = (JpegEncoder::new(&mut jpeg), PngEncoder::new(&mut png));
    encoders.0.set_exif_metadata(turn_right.into()).unwrap();
    encoders.1.set_exif_metadata(turn_right.into()).unwrap();
    stored.write_with_encoder(encoders.0).unwrap();
    stored.write_with_encoder(encoders.1).unwrap();
    for file in [jpeg, png] {
        assert_eq!(
            read(&file, &ReadOptions::default()).unwrap().maze.grid,
            grid
        );
    }
}

#[test]
fn a_png_with_any_bit_flipped_is_refused() {
    let picture = Style::plain(1, 1, 0).draw(&perfect_maze(4, 3, 1));
    let file = encoded(&picture.into(), ImageFormat::Png);
    for bit in 0..file.len() * 8 {
        let mut damaged = file.clone();
        damaged[bit / 8] ^= 1 << (bit % 8);
        assert!(read(&damaged, &ReadOptions::default()).is_err(), "{bit}");
    }
}

#[test]
fn an_export_of_a_newer_version_is_refused_unless_its_pixels_are_asked_for() {
    let maze = Maze {
        grid: Grid::from_weights(3, 2, &[1, 0, 1, 1, 1, 1]).unwrap(),
        starts: vec![Point::new(0, 0)],
        goals: vec![Point::new(2, 0)],
    };
    let [mut png, svg] = [ExportFormat::Png, ExportFormat::Svg].map(|format| {
        let mut file = export(&maze, format, &ExportOptions::default()).bytes;
        let mark = file.windows(12).rposition(|it| it == b"mazewright 1");
        file[mark.unwrap() + 11] = b'9';
        file
    });
    // The text is the last chunk but for the 12 bytes that end a PNG.
    let kind = png.windows(4).rposition(|kind| kind == b"tEXt").unwrap();
    let end = png.len() - 16;
    let checksum = crc32fast::hash(&png[kind..end]);
    png[end..end + 4].copy_from_slice(&checksum.to_be_bytes());

    for file in [&png, &svg] {
        let refusal = read(file, &ReadOptions::default()).err();
        assert_eq!(refusal, Some(ReadError::NewerVersion { version: 9 }));
    }
    let as_pixels = ReadOptions {
        format: Some(Format::Picture),
        ..ReadOptions::default()
    };
    assert_eq!(read(&png, &as_pixels).unwrap().maze.grid, maze.grid);
}

#[test]
fn an_export_that_was_drawn_on_reads_as_it_now_looks() {
    let mut maze = Maze {
        grid: Grid::new(120, 3).unwrap(),
        starts: vec![Point::new(9, 1)],
        goals: Vec::new(),
    };
    let file = export(&maze, ExportFormat::Png, &ExportOptions::default()).bytes;
    let keyword = file.windows(4).rposition(|kind| kind == b"tEXt").unwrap();
    // As an editor saves it: other bytes for the pixels, and the same metadata.
    let resaved = |picture: &RgbaImage| {
        let saved = encoded(&picture.clone().into(), ImageFormat::Png);
        let bytes = [&saved[..saved.len() - 12], &file[keyword - 4..]].concat();
        read(&bytes, &ReadOptions::default()).unwrap()
    };
    let mut picture = image::load_from_memory(&file).unwrap().into_rgba8();
    assert_eq!(resaved(&picture).reading.format, Format::Saved);
    Style::plain(20, 20, 0).fill(&mut picture, Point::new(50, 1), 0, BLACK);
    maze.grid.set(Point::new(50, 1), Grid::WALL).unwrap();
    assert_eq!(resaved(&picture).maze, maze);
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
#[ignore = "needs MAZEWRIGHT_DATA"]
fn the_public_pictures_have_their_listed_solutions() {
    let data = std::env::var_os("MAZEWRIGHT_DATA").expect("MAZEWRIGHT_DATA is not set");
    let folder = PathBuf::from(env!("CARGO_MANIFEST_DIR"))
        .join("../..")
        .join(data)
        .join("pictures");
    let list: Vec<Value> =
        serde_json::from_slice(&std::fs::read(folder.join("expected.json")).unwrap()).unwrap();
    for listed in list {
        let file = listed["file"].as_str().unwrap();
        let Maze {
            grid,
            starts,
            goals,
        } = read(
            &std::fs::read(folder.join(file)).unwrap(),
            &ReadOptions::default(),
        )
        .unwrap()
        .maze;
        let moves = Solver::new()
            .solve(&grid, starts[0], &goals, &Options::default())
            .unwrap()
            .moves;
        let [start, goal] = [starts[0], goals[0]].map(<[u32; 2]>::from);
        assert_eq!(
            json!({"file": file, "width": grid.width(), "height": grid.height(), "start": start, "goal": goal, "moves": moves}),
            listed
        );
    }
}

#[test]
fn hexagons_are_drawn_so_that_neighbours_touch() {
    for &hex in Hex::ALL {
        let rules = Rules::hexagons(hex);
        let options = ExportOptions {
            rules,
            ..ExportOptions::default()
        };
        // The centre and the size of what is dark, with one wall.
        let wall_at = |cell: Point| {
            let mut grid = Grid::new(3, 3).unwrap();
            grid.set(cell, Grid::WALL).unwrap();
            let (starts, goals) = (Vec::new(), Vec::new());
            let maze = Maze {
                grid,
                starts,
                goals,
            };
            let file = export(&maze, ExportFormat::Png, &options).bytes;
            let picture = image::load_from_memory(&file).unwrap().into_luma8();
            let dark = picture.enumerate_pixels().filter(|it| it.2.0[0] < 100);
            let add = |sum: [f64; 3], (x, y, _)| {
                [sum[0] + f64::from(x), sum[1] + f64::from(y), sum[2] + 1.0]
            };
            let [x, y, area] = dark.fold([0.0; 3], add);
            (x / area, y / area, area)
        };
        let middle = Point::new(1, 1);
        let (x, y, area) = wall_at(middle);
        // A regular hexagon that is 120 pixels across its sides.
        assert!((area / (120.0 * 120.0) - 0.866).abs() < 0.02, "{area}");
        for &way in &rules.directions()[..3] {
            let (next_x, next_y, _) = wall_at(rules.neighbour(middle, way));
            assert!(
                ((next_x - x).hypot(next_y - y) - 120.0).abs() < 2.0,
                "{hex}"
            );
        }
    }
}

#[test]
fn a_picture_shows_and_carries_features_and_is_refused_once_edited() {
    let maze = read(b"S.aA\n###P\nPS.G", &ReadOptions::default())
        .unwrap()
        .maze;
    let path = [
        [0, 0],
        [1, 0],
        [2, 0],
        [3, 0],
        [3, 1],
        [0, 2],
        [1, 2],
        [2, 2],
        [3, 2],
    ]
    .map(Point::from);
    for rules in [Rules::FOUR, Rules::hexagons(Hex::OddQ)] {
        let options = ExportOptions {
            path: &path,
            rules,
            ..ExportOptions::default()
        };
        let [png, svg] =
            [ExportFormat::Png, ExportFormat::Svg].map(|it| export(&maze, it, &options).bytes);
        for file in [&png, &svg] {
            let back = read(file, &ReadOptions::default()).unwrap();
            assert_eq!((&back.maze, back.rules()), (&maze, rules));
        }
        let svg = String::from_utf8(svg).unwrap();
        let counts = [
            ">a<",
            ">A<",
            // A portal's number, which unlike a row's is bold.
            "bold\">1<",
            "stroke-dasharray",
            "<polyline fill=\"none\" stroke=\"#2563eb",
        ];
        assert_eq!(
            counts.map(|part| svg.matches(part).count()),
            [1, 1, 2, 1, 3]
        );

        let mut picture = image::load_from_memory(&png).unwrap().into_rgba8();
        picture.put_pixel(60, 60, Rgba([1, 2, 3, 255]));
        let keyword = png.windows(4).rposition(|kind| kind == b"tEXt").unwrap();
        let saved = encoded(&picture.into(), ImageFormat::Png);
        let edited = [&saved[..saved.len() - 12], &png[keyword - 4..]].concat();
        assert_eq!(
            read(&edited, &ReadOptions::default()),
            Err(ReadError::EditedPicture)
        );
    }
}
