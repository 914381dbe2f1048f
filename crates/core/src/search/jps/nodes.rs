//! The jump points found so far. They are few, so they are kept together and not spread over the grid.

use crate::{Cell, Cost, Direction, Grid, Point};

/// A way to a jump point: from its parent it sweeps, then runs straight.
#[derive(Clone, Copy)]
pub(super) struct JumpNode {
    pub cost: Cost,
    pub point: Point,
    pub cell: Cell,
    pub parent: u32,
    /// The direction and number of the last run of moves.
    pub entered: Direction,
    pub run: u16,
    pub open_neighbours: u8,
    /// Whether a cheaper way to the same cell has been found since.
    pub outdone: bool,
}

/// Node 0, which stands for each cell that has no node, and is the start's parent.
pub(super) const UNREACHED: JumpNode = JumpNode {
    cost: Cost::MAX / 2,
    point: Point::new(0, 0),
    cell: Cell(0),
    parent: 0,
    entered: Direction::Up,
    run: 0,
    open_neighbours: 0,
    outdone: true,
};

#[derive(Clone, Default)]
pub(super) struct JumpNodes {
    pub list: Vec<JumpNode>,
    /// A bit for each cell that has a node. It stays in the cache, where `numbers` does not.
    has_node: Vec<u64>,
    /// For each such cell, the number of its best node.
    numbers: Vec<u32>,
}

impl JumpNodes {
    pub fn reset(&mut self, grid: &Grid) {
        if self.numbers.len() == grid.cell_count() {
            for node in &self.list {
                self.has_node[node.cell.index() / 64] = 0;
            }
        } else {
            self.numbers = vec![0; grid.cell_count()];
            self.has_node = vec![0; grid.cell_count().div_ceil(64)];
        }
        self.list.clear();
        self.list.push(UNREACHED);
    }

    /// The number of a cell's best node.
    #[inline]
    pub fn number_at(&self, cell: Cell) -> usize {
        // The first cell is padding, so its number is always 0.
        let has_node = (self.has_node[cell.index() / 64] >> (cell.0 % 64) & 1) as usize;
        self.numbers[cell.index() & has_node.wrapping_neg()] as usize
    }

    /// Makes a node the best for its cell, and returns its number.
    #[inline]
    pub fn add(&mut self, node: JumpNode) -> u32 {
        let number = self.list.len() as u32;
        self.has_node[node.cell.index() / 64] |= 1 << (node.cell.0 % 64);
        self.numbers[node.cell.index()] = number;
        self.list.push(node);
        number
    }

    /// The jump points and bends on the way to a cell, start first.
    pub fn path_to(&self, cell: Cell) -> Vec<Point> {
        let mut path = Vec::with_capacity(32);
        let mut number = self.number_at(cell);
        while number != 0 {
            let node = self.list[number];
            path.extend([
                node.point,
                node.point.moved(node.entered.opposite(), node.run.into()),
            ]);
            number = node.parent as usize;
        }
        path.reverse();
        path
    }

    pub fn memory(&self) -> usize {
        size_of_val(&self.numbers[..])
            + size_of_val(&self.has_node[..])
            + size_of_val(&self.list[..])
    }
}
