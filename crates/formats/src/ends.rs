//! Endpoints that are not marked in the maze: stated beside it, or implied by its border.

use mazewright_core::{Grid, Maze, Point};

use crate::Ends;
use crate::table::ring;

/// Pairs of numbers from the text around a maze, in an order and from an origin yet to be settled.
#[derive(Clone, Default)]
pub(crate) struct StatedEnds {
    pub start: Option<[u32; 2]>,
    pub goals: Vec<[u32; 2]>,
    /// Judges mostly count from 1, programs from 0.
    pub likely_origin: u32,
    /// The numbers were labelled, and have been put in the order row, column.
    pub labelled: bool,
}

impl StatedEnds {
    pub fn is_empty(&self) -> bool {
        self.start.is_none() && self.goals.is_empty()
    }

    /// Each way to read the numbers that keeps them inside the maze, likeliest first. The start
    /// comes before the goals.
    pub fn placements(&self, width: usize, height: usize, origin: Option<u32>) -> Vec<Placement> {
        let mut placements = Vec::new();
        for swapped in [false, true] {
            for from in [self.likely_origin, 1 - self.likely_origin] {
                if self.is_empty() || swapped && self.labelled || origin.is_some_and(|o| o != from)
                {
                    continue;
                }
                let place = |&[first, second]: &[u32; 2]| {
                    let (x, y) = if swapped {
                        (first, second)
                    } else {
                        (second, first)
                    };
                    let (x, y) = (x.checked_sub(from)?, y.checked_sub(from)?);
                    ((x as usize) < width && (y as usize) < height).then_some(Point::new(x, y))
                };
                if let Some(points) = self.start.iter().chain(&self.goals).map(place).collect() {
                    let frame = match (swapped, from) {
                        (false, 0) => Ends::RowColFromZero,
                        (false, _) => Ends::RowColFromOne,
                        (true, 0) => Ends::XyFromZero,
                        (true, _) => Ends::XyFromOne,
                    };
                    placements.push(Placement { frame, points });
                }
            }
        }
        placements
    }
}

pub(crate) struct Placement {
    pub frame: Ends,
    pub points: Vec<Point>,
}

/// A start and a goal for a maze that lacks either: what it has, then the gaps in its border, then
/// its first and last open cells. `None` if it is all wall.
pub fn suggest_ends(maze: &Maze) -> Option<(Point, Point)> {
    let grid = &maze.grid;
    let cells =
        (0..grid.width() * grid.height()).map(|i| Point::new(i % grid.width(), i / grid.width()));
    let mut open = cells.filter(|&point| grid.is_open(point));
    let first = open.next()?;
    let last = open.next_back().unwrap_or(first);
    let gaps = entrances(grid);
    let goal = maze.goals.first().copied();
    let unless = |taken: Option<Point>, choices: [Option<&Point>; 4]| {
        choices
            .into_iter()
            .flatten()
            .copied()
            .find(|&point| Some(point) != taken)
            .unwrap_or(first)
    };
    let start = maze
        .start
        .unwrap_or_else(|| unless(goal, [gaps.first(), gaps.last(), Some(&first), Some(&last)]));
    let goal = goal.unwrap_or_else(|| {
        unless(
            Some(start),
            [gaps.last(), gaps.first(), Some(&last), Some(&first)],
        )
    });
    Some((start, goal))
}

/// The first and last gap in those sides of the border that are mostly wall, in reading order.
pub(crate) fn entrances(grid: &Grid) -> Vec<Point> {
    let (width, height) = (grid.width(), grid.height());
    let on_side = |point: Point| {
        [
            point.y == 0,
            point.y == height - 1,
            point.x == 0,
            point.x == width - 1,
        ]
    };
    let mut open: Vec<Point> = ring(width as usize, height as usize)
        .into_iter()
        .map(|index| Point::new(index as u32 % width, index as u32 / width))
        .filter(|&point| grid.is_open(point))
        .collect();
    let walled = [0, 1, 2, 3].map(|side| {
        let gaps = open.iter().filter(|&&point| on_side(point)[side]).count() as u32;
        let length = if side < 2 { width } else { height };
        gaps <= (length / 4).max(1) && length >= 3
    });
    if walled.iter().filter(|&&walled| walled).count() < 3 {
        return Vec::new();
    }
    open.retain(|&point| {
        on_side(point)
            .iter()
            .zip(walled)
            .all(|(&on, walled)| !on || walled)
    });
    // A wide gap is one entrance, at its middle.
    let gaps = open
        .chunk_by(|a, b| a.spans(*b) == (1, 0))
        .map(|gap| gap[gap.len() / 2]);
    // A gap on the left comes before one on the right, whichever is higher.
    let rank = |point: &Point| (point.y > 0, point.y == height - 1, point.x, point.y);
    let mut ends: Vec<Point> = gaps
        .clone()
        .min_by_key(rank)
        .into_iter()
        .chain(gaps.max_by_key(rank))
        .collect();
    ends.dedup();
    ends
}
