//! Mazes drawn in text.

use mazewright_core::{Grid, Options, Point, Route, Solver};

/// A query: `#` is a wall, a digit a weight, `S` the start and `G` a goal.
#[derive(Clone, Debug)]
pub struct Sketch {
    pub grid: Grid,
    pub start: Point,
    pub goals: Vec<Point>,
}

impl Sketch {
    /// Rows are separated by any white space.
    pub fn read(text: &str) -> Self {
        let rows: Vec<&[u8]> = text.split_whitespace().map(str::as_bytes).collect();
        let (symbols, width) = (rows.concat(), rows[0].len() as u32);
        let weight = |&symbol: &u8| match symbol {
            b'#' => Grid::WALL,
            b'1'..=b'9' => symbol - b'0',
            _ => Grid::FLOOR,
        };
        let weights: Vec<u8> = symbols.iter().map(weight).collect();
        let marked = |mark| {
            let places = (0..)
                .zip(&symbols)
                .filter(move |&(_, &symbol)| symbol == mark);
            places.map(|(at, _)| Point::new(at % width, at / width))
        };
        Self {
            grid: Grid::from_weights(width, rows.len() as u32, &weights).unwrap(),
            start: marked(b'S').next().unwrap(),
            goals: marked(b'G').collect(),
        }
    }

    /// An empty square, to be crossed from the top left to the bottom right.
    pub fn room(side: u32) -> Self {
        Self {
            grid: Grid::new(side, side).unwrap(),
            start: Point::new(0, 0),
            goals: vec![Point::new(side - 1, side - 1)],
        }
    }

    /// An empty square with the start at its top left, and the goal beyond a wall.
    pub fn sealed_room(side: u32) -> Self {
        let mut grid = Grid::new(side + 2, side).unwrap();
        for y in 0..side {
            grid.set(Point::new(side, y), Grid::WALL).unwrap();
        }
        Self {
            grid,
            start: Point::new(0, 0),
            goals: vec![Point::new(side + 1, 0)],
        }
    }

    pub fn solve(&self, options: &Options) -> Route {
        Solver::new()
            .solve(&self.grid, self.start, &self.goals, options)
            .unwrap()
    }
}
