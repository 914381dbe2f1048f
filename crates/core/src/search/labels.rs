//! The cheapest way known to each cell.

use crate::cell_table::CellTable;
use crate::{Cell, Cost, Direction, Grid};

/// The cost of a cell that has no way: above 8,192² diagonal moves at weight 255, and low enough
/// that a few can be added up.
pub(super) const INFINITE: Cost = (1 << 60) - 1;

const CLOSED: u64 = 1 << 63;

/// One word a cell. From the top: whether it is closed, its cost counted down from [`INFINITE`],
/// and the direction that led to it. So a table of zeros is a grid with no cell reached.
#[derive(Clone, Default)]
pub(super) struct Labels(CellTable<u64>);

impl Labels {
    pub fn reset(&mut self, grid: &Grid) {
        self.0.reset(grid);
    }

    /// Records a way that enters the cell moving in `direction`, and opens the cell.
    #[inline]
    pub fn set(&mut self, cell: Cell, cost: Cost, direction: Direction) {
        self.0.set(cell, (INFINITE - cost) << 3 | direction as u64);
    }

    /// As [`Self::set`], for a way whose last move is of no interest.
    #[inline]
    pub fn set_cost(&mut self, cell: Cell, cost: Cost) {
        self.set(cell, cost, Direction::Up);
    }

    /// Notes that an open cell has been taken from the frontier.
    #[inline]
    pub fn close(&mut self, cell: Cell) {
        self.0.overwrite(cell, self.0[cell] | CLOSED);
    }

    #[inline]
    pub fn cost(&self, cell: Cell) -> Cost {
        INFINITE - (self.0[cell] >> 3 & INFINITE)
    }

    /// The neighbour that the way comes from.
    #[inline]
    pub fn parent(&self, grid: &Grid, cell: Cell) -> Cell {
        grid.neighbour(cell, Direction::from_index(self.0[cell] as u8).opposite())
    }

    /// Whether the cell has a way, and has not been taken since it got it.
    #[inline]
    pub fn is_open(&self, cell: Cell) -> bool {
        (1..CLOSED).contains(&self.0[cell])
    }

    #[inline]
    pub fn is_closed(&self, cell: Cell) -> bool {
        self.0[cell] >= CLOSED
    }

    /// Whether the cell is not closed, and has no way as cheap as `offer`.
    #[inline]
    pub fn would_gain(&self, cell: Cell, offer: Cost) -> bool {
        self.0[cell] < (INFINITE - offer) << 3
    }

    pub fn memory(&self) -> usize {
        self.0.memory()
    }
}
