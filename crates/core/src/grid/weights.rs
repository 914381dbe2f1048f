//! The walls and weights, with the tables that searches read, kept current on each edit.

use std::fmt;

use crate::grid::bits::BitGrid;
use crate::grid::edits::Edits;
use crate::grid::features::Features;
use crate::grid::scan_bits::{ScanBits, is_border};
use crate::grid::sizes::Sizes;
use crate::{Cost, Direction, Error, Feature, Order, Point, Rules, Size, cost};

/// A cell's place in a grid that is padded with a ring of walls, so that no move needs an edge
/// test. It means something only to grids of one width: see [`Grid::cell`] and [`Grid::point`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(pub u32);

impl Cell {
    /// The place as an index into a table of [`Grid::cell_count`] entries.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    #[inline]
    pub(crate) const fn offset(self, by: i32) -> Self {
        Self(self.0.wrapping_add_signed(by))
    }
}

impl From<u32> for Cell {
    #[inline]
    fn from(place: u32) -> Self {
        Self(place)
    }
}

/// A rectangle of cells, each a wall or open with a weight from 1 to 255. An open cell can have
/// a [`Feature`].
#[derive(Clone)]
pub struct Grid {
    width: u32,
    height: u32,
    /// 2^[`RECIPROCAL_BITS`] over the stride, rounded up: it turns a division into a multiply.
    stride_reciprocal: u64,
    weights: Vec<u8>,
    /// For each cell, the set of directions in which its neighbour is open.
    open_neighbours: Vec<u8>,
    bits: BitGrid,
    pub(super) scan_bits: ScanBits,
    cells_of_weight: Box<[u32; 256]>,
    /// The pairs of cells side by side that are open and differ in weight.
    borders: u32,
    features: Features,
    edits: Edits,
    /// On a [`Terrain`](crate::Terrain)'s copy whose costs cannot be weights: each weight's cost, rising.
    pub(super) prices: Option<Box<[f64]>>,
    /// The size of the unit whose positions its cells are.
    pub(super) unit_size: Size,
    pub(super) sizes: Sizes,
}

/// Enough that the product is exact for every cell of the largest grid.
const RECIPROCAL_BITS: u32 = 42;

impl Grid {
    /// The most cells a side.
    pub const MAX_SIDE: u32 = 8192;
    /// The most features on a grid.
    pub const MAX_FEATURES: u32 = 1 << 16;
    /// The weight that stands for a wall.
    pub const WALL: u8 = 0;
    /// The weight of plain floor.
    pub const FLOOR: u8 = 1;

    /// A grid of plain floor.
    ///
    /// # Errors
    /// If a side is 0 or over [`Self::MAX_SIDE`].
    pub fn new(width: u32, height: u32) -> Result<Self, Error> {
        Self::from_rows(width, height, |_, row| row.fill(Self::FLOOR))
    }

    /// A grid from its weights, row by row.
    ///
    /// # Errors
    /// If the size is not allowed, or is not that of `weights`.
    pub fn from_weights(width: u32, height: u32, weights: &[u8]) -> Result<Self, Error> {
        Self::check_size(width, height)?;
        if weights.len() != (width * height) as usize {
            return Err(Error::CellCount {
                width,
                height,
                found: weights.len(),
            });
        }
        Self::from_rows(width, height, |y, row| {
            row.copy_from_slice(&weights[(y * width) as usize..][..row.len()]);
        })
    }

    /// A grid whose rows begin as walls and are each written by `fill(y, row)`.
    ///
    /// # Errors
    /// If a side is 0 or over [`Self::MAX_SIDE`].
    pub fn from_rows(
        width: u32,
        height: u32,
        mut fill: impl FnMut(u32, &mut [u8]),
    ) -> Result<Self, Error> {
        Self::check_size(width, height)?;
        crate::ensure_room(u64::from(width + 2) * u64::from(height + 2) * 3)?;
        let stride = width + 2;
        let mut weights = vec![Self::WALL; (stride * (height + 2)) as usize];
        let row = |y: u32| ((y + 1) * stride + 1) as usize..((y + 1) * stride + 1 + width) as usize;
        for y in 0..height {
            fill(y, &mut weights[row(y)]);
        }
        let mut grid = Self {
            width,
            height,
            stride_reciprocal: (1_u64 << RECIPROCAL_BITS).div_ceil(stride.into()),
            open_neighbours: vec![0; weights.len()],
            bits: BitGrid::new(width, height, &|y, open| {
                open.copy_from_slice(&weights[row(y)]);
            }),
            scan_bits: ScanBits::default(),
            weights,
            cells_of_weight: Box::new([0; 256]),
            borders: 0,
            features: Features::default(),
            edits: Edits::none(),
            prices: None,
            unit_size: Size::ONE,
            sizes: Sizes::default(),
        };
        (0..height).for_each(|y| grid.derive_row(y));
        Ok(grid)
    }

    fn derive_row(&mut self, y: u32) {
        let (first, width) = (self.cell(Point::new(0, y)), self.width as usize);
        for &direction in Direction::ALL {
            let beside = &self.weights[self.neighbour(first, direction).index()..];
            let open = &mut self.open_neighbours[first.index()..][..width];
            for (open, &weight) in open.iter_mut().zip(beside) {
                *open |= if weight == Self::WALL {
                    0
                } else {
                    direction.bit()
                };
            }
        }
        let row = &self.weights[first.index()..][..width];
        for &weight in row {
            self.cells_of_weight[usize::from(weight)] += 1;
        }
        // There are no borders until a cell weighs more than 1.
        if self.cells_of_weight[0] + self.cells_of_weight[1] < (y + 1) * self.width {
            for direction in [Direction::Up, Direction::Left] {
                let beside = &self.weights[self.neighbour(first, direction).index()..];
                let pairs = row.iter().zip(beside);
                self.borders += pairs
                    .map(|(&a, &b)| u32::from(is_border(a, b)))
                    .sum::<u32>();
            }
        }
    }

    /// Checks a size without allocating.
    ///
    /// # Errors
    /// If a side is 0 or over [`Self::MAX_SIDE`].
    pub fn check_size(width: u32, height: u32) -> Result<(), Error> {
        let allowed = |side| (1..=Self::MAX_SIDE).contains(&side);
        if allowed(width) && allowed(height) {
            Ok(())
        } else {
            Err(Error::Size { width, height })
        }
    }

    /// A copy cut or extended at the right and bottom. New cells are plain floor. A portal goes
    /// if either of its ends does.
    ///
    /// # Errors
    /// If a side is 0 or over [`Self::MAX_SIDE`].
    pub fn resized(&self, width: u32, height: u32) -> Result<Self, Error> {
        let kept = width.min(self.width) as usize;
        let mut resized = Self::from_rows(width, height, |y, row| {
            row.fill(Self::FLOOR);
            if y < self.height {
                row[..kept].copy_from_slice(&self.row(y)[..kept]);
            }
        })?;
        for (point, feature) in self.features() {
            match resized.set_feature(point, Some(feature)) {
                Err(Error::Outside { .. }) => {}
                outcome => outcome?,
            }
        }
        Ok(resized)
    }

    /// The number of columns.
    #[inline]
    pub fn width(&self) -> u32 {
        self.width
    }

    /// The number of rows.
    #[inline]
    pub fn height(&self) -> u32 {
        self.height
    }

    /// Whether the point is on the grid.
    #[inline]
    pub fn contains(&self, point: Point) -> bool {
        point.x < self.width && point.y < self.height
    }

    /// The weight at a point. Everything outside the grid is [`Self::WALL`].
    #[inline]
    pub fn weight(&self, point: Point) -> u8 {
        if self.contains(point) {
            self.weight_of(self.cell(point))
        } else {
            Self::WALL
        }
    }

    /// Whether the point is on the grid and not a wall.
    #[inline]
    pub fn is_open(&self, point: Point) -> bool {
        self.weight(point) != Self::WALL
    }

    /// The weights of row `y`.
    ///
    /// # Panics
    /// If there is no such row.
    pub fn row(&self, y: u32) -> &[u8] {
        assert!(y < self.height, "row {y} is outside the grid");
        &self.weights[self.cell(Point::new(0, y)).index()..][..self.width as usize]
    }

    /// The rows of weights, top first.
    pub fn rows(&self) -> impl ExactSizeIterator<Item = &[u8]> {
        (0..self.height).map(|y| self.row(y))
    }

    /// Sets one weight, in constant time. A wall takes the place of any feature.
    ///
    /// # Errors
    /// If the point is outside the grid.
    pub fn set(&mut self, point: Point, weight: u8) -> Result<(), Error> {
        let cell = self.locate("cell", point)?;
        let before = std::mem::replace(&mut self.weights[cell.index()], weight);
        if before == weight {
            return Ok(());
        }
        self.edits.add(cell);
        self.cells_of_weight[usize::from(before)] -= 1;
        self.cells_of_weight[usize::from(weight)] += 1;
        for direction in Order::default().directions() {
            let beside = self.weight_of(self.neighbour(cell, direction));
            self.borders += u32::from(is_border(weight, beside));
            self.borders -= u32::from(is_border(before, beside));
        }
        if before == Self::WALL || weight == Self::WALL {
            for &direction in Direction::ALL {
                let beside = self.neighbour(cell, direction);
                self.open_neighbours[beside.index()] ^= direction.opposite().bit();
            }
            self.bits.update(point, weight != Self::WALL);
            self.features.remove(cell);
        }
        self.update_scan_bits(point);
        self.update_sizes(point);
        Ok(())
    }

    /// Puts a feature on an open cell in place of any that it had, or with `None` takes it off.
    ///
    /// # Errors
    /// If the cell or a portal's far end is outside the grid, the cell is a wall, the feature
    /// fails its own [check](Feature::check), or there are [`Self::MAX_FEATURES`] already.
    pub fn set_feature(&mut self, point: Point, feature: Option<Feature>) -> Result<(), Error> {
        let cell = self.locate("cell", point)?;
        if self.features.get(cell) == feature {
            return Ok(());
        }
        if let Some(feature) = feature {
            self.locate_open("cell", point)?;
            feature.check(point)?;
            if let Feature::Portal { to } = feature {
                self.locate("portal's far end", to)?;
            }
            if self.features.count() == Self::MAX_FEATURES && !self.features.is_on(cell) {
                return Err(Error::TooManyFeatures {
                    limit: Self::MAX_FEATURES,
                });
            }
            self.features.set(cell, feature, self.cell_count());
        } else {
            self.features.remove(cell);
        }
        self.edits.add(cell);
        self.update_sizes(point);
        Ok(())
    }

    /// The feature at a point, if there is one.
    pub fn feature(&self, point: Point) -> Option<Feature> {
        self.contains(point)
            .then(|| self.features.get(self.cell(point)))?
    }

    /// Each feature and where it is, in reading order.
    pub fn features(&self) -> impl Iterator<Item = (Point, Feature)> {
        (self.features.iter()).map(|(cell, feature)| (self.point(cell), feature))
    }

    /// Whether any cell has a feature.
    pub fn has_features(&self) -> bool {
        !self.features.is_empty()
    }

    #[inline(always)]
    pub(crate) fn feature_table(&self) -> &Features {
        &self.features
    }

    /// The bytes held: three a cell, one more once there is a feature, one and a half once `jps` has
    /// run on weights or cut corners, and as many again for each size of unit that has been asked about.
    pub fn memory(&self) -> usize {
        let cells = self.cell_count();
        3 * cells + self.features.memory() + self.scan_bits.memory(cells) + self.sizes.memory()
    }

    /// What it costs to enter a point by a straight move; 0 for a wall. It is the weight, unless
    /// the grid is a [`Terrain`](crate::Terrain)'s.
    #[inline]
    pub fn cost(&self, point: Point) -> f64 {
        let weight = self.weight(point);
        (self.prices()).map_or(weight.into(), |prices| prices[usize::from(weight)])
    }

    #[inline]
    pub(crate) fn prices(&self) -> Option<&[f64]> {
        self.prices.as_deref()
    }

    pub(crate) fn set_prices(&mut self, prices: Vec<f64>) {
        self.prices = Some(prices.into());
    }

    /// The number of cells that have a weight.
    pub(crate) fn count_of(&self, weight: u8) -> u32 {
        self.cells_of_weight[usize::from(weight)]
    }

    /// The number of cells that are not walls.
    pub fn open_count(&self) -> u32 {
        self.width * self.height - self.cells_of_weight[usize::from(Self::WALL)]
    }

    /// Whether any cell weighs more than 1.
    pub fn is_weighted(&self) -> bool {
        self.cells_of_weight[usize::from(Self::FLOOR)] != self.open_count()
    }

    /// Whether the weight changes seldom enough for jumps to pay: at about a third of the floor or less.
    pub(crate) fn has_room_to_jump(&self) -> bool {
        self.borders <= self.open_count() / 6
    }

    /// The largest weight on the grid.
    pub fn max_weight(&self) -> u8 {
        if !self.is_weighted() {
            return Self::FLOOR;
        }
        self.cells_of_weight
            .iter()
            .rposition(|&count| count > 0)
            .unwrap_or(0) as u8
    }

    /// A number that changes with each edit. Two grids that share it have the same contents.
    pub fn revision(&self) -> u64 {
        self.edits.revision()
    }

    /// The cells edited since a revision, unless that was long ago or of another grid.
    pub(crate) fn edits_since(&self, revision: u64) -> Option<impl Iterator<Item = Cell>> {
        self.edits.since(revision)
    }

    /// The cost of one move from an open cell, or `None` if the rules or a wall forbid it. It knows
    /// nothing of features and turns, as a [`Walk`](crate::Walk) does.
    pub fn move_cost(&self, from: Point, direction: Direction, rules: Rules) -> Option<Cost> {
        let to = rules.neighbour(from, direction);
        (self.is_open(from) && self.allows(from, direction, rules)).then(|| match self.prices {
            None => rules.length(direction) * Cost::from(self.weight(to)),
            Some(_) => cost::from_f64(rules.length_f64(direction) * self.cost(to)),
        })
    }

    /// Whether the rules and the walls around a point of the grid allow a move from it.
    pub(crate) fn allows(&self, from: Point, direction: Direction, rules: Rules) -> bool {
        if rules.moves.is_square() {
            let open = self.open_neighbours(self.cell(from));
            rules.legal_moves()[usize::from(open)] & direction.bit() != 0
        } else {
            rules.directions().contains(&direction)
                && self.is_open(rules.neighbour(from, direction))
        }
    }

    /// The cell at a point, which is called `what` in the error.
    ///
    /// # Errors
    /// If the point is outside the grid.
    pub fn locate(&self, what: &'static str, point: Point) -> Result<Cell, Error> {
        if !self.contains(point) {
            return Err(Error::Outside {
                what,
                point,
                width: self.width,
                height: self.height,
            });
        }
        Ok(self.cell(point))
    }

    /// The open cell at a point, which is called `what` in the error.
    ///
    /// # Errors
    /// If the point is outside the grid or a wall.
    pub fn locate_open(&self, what: &'static str, point: Point) -> Result<Cell, Error> {
        let cell = self.locate(what, point)?;
        match (self.weight_of(cell), self.unit_size.get()) {
            (Self::WALL, 1) => Err(Error::Blocked { what, point }),
            (Self::WALL, size) => Err(Error::NoRoom { what, point, size }),
            _ => Ok(cell),
        }
    }

    /// The cell of a start, which may be any if the rules ask for the closest approach.
    #[inline]
    pub(crate) fn locate_start(&self, point: Point, rules: Rules) -> Result<Cell, Error> {
        if rules.closest {
            self.locate("start", point)
        } else {
            self.locate_end("start", point)
        }
    }

    /// The cell of a start or goal, which is called `what` in the error.
    ///
    /// # Errors
    /// If the point is outside the grid, a wall or on a feature.
    pub fn locate_end(&self, what: &'static str, point: Point) -> Result<Cell, Error> {
        let cell = self.locate_open(what, point)?;
        if self.features.is_on(cell) {
            return Err(Error::OnFeature { what, point });
        }
        Ok(cell)
    }

    /// The cell at a point that is on the grid.
    #[inline]
    pub fn cell(&self, point: Point) -> Cell {
        Cell((point.y + 1) * self.stride() + point.x + 1)
    }

    /// The point of a cell. For a cell of the padding, it is outside the grid.
    #[inline]
    pub fn point(&self, cell: Cell) -> Point {
        let row = ((u64::from(cell.0) * self.stride_reciprocal) >> RECIPROCAL_BITS) as u32;
        Point::new(
            (cell.0 - row * self.stride()).wrapping_sub(1),
            row.wrapping_sub(1),
        )
    }

    /// The number of cells, padding included.
    #[inline]
    pub fn cell_count(&self) -> usize {
        self.weights.len()
    }

    /// The next cell in a direction, which may be a wall or padding.
    #[inline]
    pub fn neighbour(&self, cell: Cell, direction: Direction) -> Cell {
        cell.offset(self.offset(direction))
    }

    #[inline]
    pub(crate) fn stride(&self) -> u32 {
        self.width + 2
    }

    #[inline]
    pub(crate) fn offset(&self, direction: Direction) -> i32 {
        let (dx, dy) = direction.delta();
        dy * self.stride() as i32 + dx
    }

    #[inline]
    pub(crate) fn weight_of(&self, cell: Cell) -> u8 {
        self.weights[cell.index()]
    }

    #[inline]
    pub(crate) fn bits(&self) -> &BitGrid {
        &self.bits
    }

    #[inline]
    pub(crate) fn weights(&self) -> &[u8] {
        &self.weights
    }

    #[inline]
    pub(crate) fn open_neighbours(&self, cell: Cell) -> u8 {
        self.open_neighbours[cell.index()]
    }
}

impl PartialEq for Grid {
    fn eq(&self, other: &Self) -> bool {
        self.width == other.width
            && self.weights == other.weights
            && self.features == other.features
            && self.prices == other.prices
    }
}

impl Eq for Grid {}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "Grid {}×{}", self.width, self.height)?;
        self.rows().try_for_each(|row| writeln!(f, "{row:?}"))?;
        (self.features()).try_for_each(|(point, feature)| writeln!(f, "{point} {feature:?}"))
    }
}
