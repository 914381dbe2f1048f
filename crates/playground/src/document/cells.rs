//! A maze's weights, in tiles that its copies share until one of them changes.

use std::ops::Range;
use std::rc::Rc;

use mazewright_core::{Error, Grid, Point};

use super::tile::{SIDE, Tile, first_difference};

/// A row of tiles.
type Band = Vec<Rc<Tile>>;

/// Gets a tile, and the columns and rows of the maze that are wanted of it.
type TileVisitor<'a> = dyn FnMut(&mut Rc<Tile>, Range<usize>, Range<usize>) + 'a;

/// The weight of each cell; 0 is a wall. A clone copies no cells, and filling or resizing copies
/// only those along an edge, so none of these takes long on the largest maze.
#[derive(Clone, PartialEq, Eq)]
pub struct Cells {
    width: usize,
    height: usize,
    bands: Vec<Rc<Band>>,
}

impl Cells {
    /// Bare floor.
    ///
    /// # Errors
    /// If a side is 0 or over the limit.
    pub fn new(width: u32, height: u32) -> Result<Self, Error> {
        Grid::check_size(width, height)?;
        let (width, height) = (width as usize, height as usize);
        let band = |rows| repeated(width, |columns| Tile::solid(columns, rows, Grid::FLOOR));
        Ok(Self {
            width,
            height,
            bands: repeated(height, band),
        })
    }

    /// Cells in a row.
    pub fn width(&self) -> u32 {
        self.width as u32
    }

    /// Rows.
    pub fn height(&self) -> u32 {
        self.height as u32
    }

    /// A cell's weight; `None` outside the maze.
    pub fn get(&self, cell: Point) -> Option<u8> {
        let (x, y) = (cell.x as usize, cell.y as usize);
        (x < self.width && y < self.height).then(|| self.run(x, y)[0])
    }

    /// Whether any cell weighs more than 1.
    pub fn is_weighted(&self) -> bool {
        (self.bands.iter()).any(|band| band.iter().any(|tile| tile.is_weighted()))
    }

    /// A range of the weights, row by row, cut off at the last cell.
    pub fn copy(&self, range: Range<usize>) -> Vec<u8> {
        let range = range.start..range.end.min(self.count());
        let mut weights = Vec::with_capacity(range.len());
        while weights.len() < range.len() {
            let at = range.start + weights.len();
            let run = self.run(at % self.width, at / self.width);
            weights.extend_from_slice(&run[..run.len().min(range.end - at)]);
        }
        weights
    }

    /// Overwrites whole rows from `top` down.
    ///
    /// # Errors
    /// If the weights end within a row, or beyond the last.
    pub fn set_rows(&mut self, top: usize, weights: &[u8]) -> Result<(), Error> {
        let width = self.width;
        let rows = top..top.saturating_add(weights.len() / width);
        if !weights.len().is_multiple_of(width) || rows.end > self.height {
            return Err(self.miscounted(top.saturating_mul(width).saturating_add(weights.len())));
        }
        self.change_tiles(0..width, rows, &mut |tile, columns, rows| {
            let left = columns.start;
            Rc::make_mut(tile).rewrite(columns, rows, &|y, run| {
                run.copy_from_slice(&weights[(y - top) * width + left..][..run.len()]);
            });
        });
        Ok(())
    }

    pub(super) fn count(&self) -> usize {
        self.width * self.height
    }

    pub(super) fn miscounted(&self, found: usize) -> Error {
        Error::CellCount {
            width: self.width(),
            height: self.height(),
            found,
        }
    }

    /// The tile that holds a cell.
    pub(crate) fn tile(&self, x: usize, y: usize) -> &Rc<Tile> {
        &self.bands[y / SIDE][x / SIDE]
    }

    fn run(&self, x: usize, y: usize) -> &[u8] {
        self.tile(x, y).run(x, y)
    }

    pub(super) fn set(&mut self, cell: Point, weight: u8) {
        let (x, y) = (cell.x as usize, cell.y as usize);
        if self.run(x, y)[0] != weight {
            self.fill(x..x + 1, y..y + 1, weight);
        }
    }

    pub(super) fn fill(&mut self, columns: Range<usize>, rows: Range<usize>, weight: u8) {
        let mut solid = None;
        self.change_tiles(columns, rows, &mut |tile, columns, rows| {
            // A tile that stays shared costs no undo memory, and need not be saved again.
            if tile.is_all(weight) {
                return;
            }
            if columns.len() == SIDE && rows.len() == SIDE {
                let make = || Rc::new(Tile::solid(SIDE, SIDE, weight));
                *tile = Rc::clone(solid.get_or_insert_with(make));
            } else {
                Rc::make_mut(tile).rewrite(columns, rows, &|_, run| run.fill(weight));
            }
        });
    }

    /// Keeps the top left part, and fills new cells with floor.
    pub(super) fn resized(&self, width: u32, height: u32) -> Result<Self, Error> {
        let mut resized = Self::new(width, height)?;
        let columns = 0..self.width.min(resized.width);
        let rows = 0..self.height.min(resized.height);
        resized.change_tiles(columns, rows, &mut |tile, columns, rows| {
            let old = self.tile(columns.start, rows.start);
            if old.size() == tile.size() {
                *tile = Rc::clone(old);
            } else {
                Rc::make_mut(tile).rewrite(columns, rows, &|y, run| {
                    run.copy_from_slice(&old.run(0, y)[..run.len()]);
                });
            }
        });
        Ok(resized)
    }

    fn change_tiles(&mut self, columns: Range<usize>, rows: Range<usize>, visit: &mut TileVisitor) {
        for rows in split_by_tiles(rows) {
            let band = Rc::make_mut(&mut self.bands[rows.start / SIDE]);
            for columns in split_by_tiles(columns.clone()) {
                visit(&mut band[columns.start / SIDE], columns, rows.clone());
            }
        }
    }

    /// The top left cell of each tile that `other` does not share, in reading order.
    fn own_tiles(&self, other: &Self) -> Vec<[usize; 2]> {
        let mut corners = Vec::new();
        for (row, band) in self.bands.iter().enumerate() {
            let others = other.bands.get(row);
            if others.is_some_and(|others| Rc::ptr_eq(band, others)) {
                continue;
            }
            for (column, tile) in band.iter().enumerate() {
                let twin = others.and_then(|others| others.get(column));
                if !twin.is_some_and(|twin| Rc::ptr_eq(tile, twin)) {
                    corners.push([column * SIDE, row * SIDE]);
                }
            }
        }
        corners
    }

    /// About how much memory these take beside `other`.
    pub(super) fn bytes_beside(&self, other: &Self) -> usize {
        let tile_bytes = self.width.min(SIDE) * self.height.min(SIDE);
        let table_bytes = size_of_val(&self.bands[..]) + size_of_val(&self.bands[0][..]);
        table_bytes + self.own_tiles(other).len() * tile_bytes
    }

    /// A range of cell numbers outside which nothing has changed.
    pub(super) fn range_changed_since(&self, earlier: &Self) -> Range<usize> {
        if !self.has_size_of(earlier) {
            return 0..self.count();
        }
        let changed = self.own_tiles(earlier);
        let (Some([_, top]), Some([_, last])) = (changed.first(), changed.last()) else {
            return 0..0;
        };
        top * self.width..self.height.min(last + SIDE) * self.width
    }

    /// Runs of cell numbers that hold every change; `None` if the size or very much has changed.
    pub(super) fn runs_changed_since(&self, earlier: &Self) -> Option<Vec<Range<usize>>> {
        /// Comparing more would hold up the page. The edge of the largest maze has half as many.
        const MOST_TILES: usize = 1024;
        let changed = self.own_tiles(earlier);
        if !self.has_size_of(earlier) || changed.len() > MOST_TILES {
            return None;
        }
        let mut runs = Vec::new();
        for [x, top] in changed {
            for y in top..self.height.min(top + SIDE) {
                let (new, old) = (self.run(x, y), earlier.run(x, y));
                if let Some(first) = first_difference(new, old) {
                    let last = (first..new.len()).rfind(|&at| new[at] != old[at])?;
                    let left = y * self.width + x;
                    runs.push(left + first..left + last + 1);
                }
            }
        }
        Some(runs)
    }

    fn has_size_of(&self, other: &Self) -> bool {
        self.width == other.width && self.height == other.height
    }
}

/// Cuts a range of columns or of rows where tiles meet.
pub(crate) fn split_by_tiles(cells: Range<usize>) -> impl Iterator<Item = Range<usize>> {
    let mut from = cells.start;
    std::iter::from_fn(move || {
        let piece = from..cells.end.min((from / SIDE + 1) * SIDE);
        from = piece.end;
        (!piece.is_empty()).then_some(piece)
    })
}

/// One part for each tile along a side. All that are `SIDE` long are the same one.
fn repeated<Part>(side: usize, make: impl Fn(usize) -> Part) -> Vec<Rc<Part>> {
    let whole = Rc::new(make(SIDE));
    let mut parts = Vec::new();
    for piece in split_by_tiles(0..side) {
        parts.push(match piece.len() {
            SIDE => Rc::clone(&whole),
            rest => Rc::new(make(rest)),
        });
    }
    parts
}
