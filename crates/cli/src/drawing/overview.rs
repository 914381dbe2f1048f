//! A large maze scaled down to square tiles, two to a character.

use std::io::{self, Write};

use anstyle::{Ansi256Color, Style};
use mazewright_core::{Grid, Maze, Point};

use super::{GOAL, PATH, START, write_line};
use crate::output;

/// What lies over a tile, least important first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Mark {
    Path,
    Goal,
    Start,
}

#[derive(Clone, Copy, Default)]
struct Tile {
    cells: u32,
    walls: u32,
    mark: Option<Mark>,
}

pub fn draw(out: &mut impl Write, maze: &Maze, path: &[Point], scale: u32) -> io::Result<()> {
    let character = if output::has_colour() {
        coloured
    } else {
        shaded
    };
    for pair in tiles(maze, path, scale).chunks(2) {
        let characters = (pair[0].iter().enumerate())
            .map(|(x, &upper)| character(upper, pair.get(1).map(|row| row[x])));
        write_line(out, characters)?;
    }
    Ok(())
}

fn tiles(maze: &Maze, path: &[Point], scale: u32) -> Vec<Vec<Tile>> {
    let count = |cells: u32| cells.div_ceil(scale) as usize;
    let mut tiles =
        vec![vec![Tile::default(); count(maze.grid.width())]; count(maze.grid.height())];
    for (y, row) in maze.grid.rows().enumerate() {
        for (tile, cells) in tiles[y / scale as usize]
            .iter_mut()
            .zip(row.chunks(scale as usize))
        {
            tile.cells += cells.len() as u32;
            tile.walls += cells
                .iter()
                .map(|&weight| u32::from(weight == Grid::WALL))
                .sum::<u32>();
        }
    }
    let layers = [
        (path, Mark::Path),
        (&maze.goals, Mark::Goal),
        (maze.start.as_slice(), Mark::Start),
    ];
    for (points, mark) in layers {
        for point in points {
            tiles[(point.y / scale) as usize][(point.x / scale) as usize].mark = Some(mark);
        }
    }
    tiles
}

/// From 0 for all floor to `most` for all wall.
fn darkness(walls: u32, cells: u32, most: u32) -> u32 {
    (walls * most + cells / 2) / cells
}

fn coloured(upper: Tile, lower: Option<Tile>) -> (Style, char) {
    // The palette ends with 24 greys, darkest first.
    let colour = |tile: Tile| match tile.mark {
        Some(_) => PATH,
        None => Ansi256Color(255 - darkness(tile.walls, tile.cells, 18) as u8),
    };
    match upper.mark.max(lower.and_then(|tile| tile.mark)) {
        Some(Mark::Start) => (START.on_default().bold().invert(), 'S'),
        Some(Mark::Goal) => (GOAL.on_default().bold().invert(), 'G'),
        _ => {
            let below = lower.map(|tile| colour(tile).into());
            (colour(upper).on_default().bg_color(below), '▀')
        }
    }
}

fn shaded(upper: Tile, lower: Option<Tile>) -> (Style, char) {
    let lower = lower.unwrap_or_default();
    let shade = darkness(upper.walls + lower.walls, upper.cells + lower.cells, 4);
    let character = match upper.mark.max(lower.mark) {
        Some(Mark::Start) => 'S',
        Some(Mark::Goal) => 'G',
        Some(Mark::Path) => '•',
        None => [' ', '░', '▒', '▓', '█'][shade as usize],
    };
    (Style::new(), character)
}
