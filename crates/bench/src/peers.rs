//! Other crates' pathfinders, each set up to do its best.

use crate::Finder;
use anyhow::{Result, bail, ensure};
use grid_pathfinding::PathingGrid;
use grid_util::ValueGrid;
use mazewright_core::cost::{self, DIAGONAL, STRAIGHT};
use mazewright_core::{Algorithm, Corners, Cost, Direction, Grid, Moves, Point, Rules};
use pathfinding::prelude::{astar, bfs, dijkstra};
use std::hint::black_box;

/// A grid as the `pathfinding` crate likes it: numbered nodes, legal moves worked out beforehand
/// and integer costs.
struct Graph {
    width: u32,
    legal_moves: Vec<u8>,
    weights: Vec<u8>,
    offsets: [i32; 8],
}

impl Graph {
    fn new(grid: &Grid, rules: Rules) -> Self {
        let width = grid.width();
        let legal = |node: u32| {
            let from = Point::new(node % width, node / width);
            let open = Direction::ALL
                .iter()
                .filter(|&&to| grid.move_cost(from, to, rules).is_some());
            open.map(|&to| 1 << to as u8).sum::<u8>()
        };
        Self {
            width,
            legal_moves: (0..width * grid.height()).map(legal).collect(),
            weights: grid.rows().flatten().copied().collect(),
            offsets: std::array::from_fn(|at| {
                let (dx, dy) = Direction::ALL[at].delta();
                dy * width as i32 + dx
            }),
        }
    }

    fn node(&self, point: Point) -> u32 {
        point.y * self.width + point.x
    }

    fn successors(&self, node: u32) -> impl Iterator<Item = (u32, Cost)> + use<'_> {
        let mut moves = self.legal_moves[node as usize];
        std::iter::from_fn(move || {
            let direction = moves.trailing_zeros() as usize;
            let next = node.wrapping_add_signed(*self.offsets.get(direction)?);
            moves &= moves - 1;
            let length = if direction < 4 { STRAIGHT } else { DIAGONAL };
            Some((next, length * Cost::from(self.weights[next as usize])))
        })
    }
}

pub fn pathfinding(grid: &Grid, algorithm: Option<Algorithm>, rules: Rules) -> Finder {
    let graph = Graph::new(grid, rules);
    let extra_for_diagonal = if rules.moves == Moves::Eight {
        DIAGONAL - STRAIGHT
    } else {
        STRAIGHT
    };
    Box::new(move |_, start, goal| {
        let (first, last) = (graph.node(start), graph.node(goal));
        let successors = |&node: &u32| graph.successors(node);
        let arrived = |&node: &u32| node == last;
        let estimate = |&node: &u32| {
            let (long, short) = Point::new(node % graph.width, node / graph.width).spans(goal);
            STRAIGHT * Cost::from(long) + extra_for_diagonal * Cost::from(short)
        };
        let found = match algorithm {
            Some(Algorithm::Astar) => astar(&first, successors, estimate, arrived),
            Some(Algorithm::Dijkstra) => dijkstra(&first, successors, arrived),
            Some(Algorithm::Bfs) => bfs(
                &first,
                |node| successors(node).map(|(next, _)| next),
                arrived,
            )
            .map(|path| {
                let cost = STRAIGHT * (path.len() as Cost - 1);
                (path, cost)
            }),
            _ => bail!("only bfs, dijkstra and astar are compared"),
        };
        Ok(black_box(found).map(|(_, cost)| cost::to_f64(cost)))
    })
}

pub fn grid_pathfinding(grid: &Grid, rules: Rules) -> Result<Finder> {
    ensure!(
        rules == Rules::eight(Corners::Squeeze),
        "its diagonals always squeeze"
    );
    let mut theirs = PathingGrid::new(grid.width() as usize, grid.height() as usize, false);
    for (row, y) in grid.rows().zip(0..) {
        for (_, x) in row
            .iter()
            .zip(0..)
            .filter(|&(&weight, _)| weight == Grid::WALL)
        {
            theirs.set(x, y, true);
        }
    }
    // As in the timings that its README gives.
    theirs.improved_pruning = false;
    theirs.generate_components();
    Ok(Box::new(move |_, start, goal| {
        let point = |ours: Point| grid_util::Point::new(ours.x as i32, ours.y as i32);
        let length = |leg: &[grid_util::Point]| {
            let (dx, dy) = (leg[0].x.abs_diff(leg[1].x), leg[0].y.abs_diff(leg[1].y));
            STRAIGHT * Cost::from(dx.abs_diff(dy)) + DIAGONAL * Cost::from(dx.min(dy))
        };
        let waypoints = theirs.get_waypoints_single_goal(point(start), point(goal), false);
        Ok(waypoints.map(|points| cost::to_f64(points.windows(2).map(length).sum())))
    }))
}
