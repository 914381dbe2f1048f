//! What the maze looks like under one legend. The rules weigh these facts.

use super::Legend;
use crate::table::ring;

/// A region this large is taken to reach whatever it is asked about, so that the cost of judging a
/// legend does not grow with the maze.
const VAST: usize = 1 << 16;

#[derive(Clone, Copy, Default)]
#[expect(clippy::struct_excessive_bools, reason = "each is a separate fact")]
pub(super) struct Shape {
    /// The top-left and bottom-right cells are joined, if only diagonally.
    pub corners_join: bool,
    /// The border is wall but for a few cells, or mostly wall round a network of passages.
    pub has_border: bool,
    /// A route joins two doors in that border or, if it has fewer, runs right through the inside.
    pub has_way_through: bool,
    /// The inside is one network of passages, too large or too well closed to be chance.
    pub has_passages: bool,
}

impl Legend<'_> {
    pub(super) fn shape(&self) -> Shape {
        let table = self.table;
        let (width, height, last) = (table.width, table.height(), table.cells.len() - 1);
        let mut diagonal = Flood::new(self);
        diagonal.cuts_corners = true;
        let unwalled = Shape {
            corners_join: diagonal.joins(0, &[last]),
            ..Shape::default()
        };
        let mut gaps = ring(width, height);
        // 0 is more often floor, so a border of it has to be long enough to be more than chance.
        let zero_is_wall = table.find_number(0).is_some_and(|id| self.is_wall(id));
        let length = gaps.len();
        let most_gaps = match length {
            ..16 if zero_is_wall => 0,
            _ => (length / 16).clamp(2, 8),
        };
        gaps.retain(|&index| !self.is_wall(table.cells[index]));
        let is_plain = |index: &&usize| !self.is_marker(table.cells[**index]);
        let plain_gaps = gaps.iter().filter(is_plain).count();
        if width.min(height) < 3 || plain_gaps > most_gaps.max(length / 4) {
            return unwalled;
        }

        let inside = (width - 2) * (height - 2);
        let floor = table.ids().filter(|&id| !self.is_wall(id));
        let floor: usize = floor.map(|id| table.symbol(id).count).sum();
        let largest = Flood::new(self).largest();
        let is_network = largest >= VAST
            || inside >= 25 && largest * 20 >= inside * 9 && largest * 10 >= floor * 6;
        if plain_gaps > most_gaps {
            return Shape {
                has_border: is_network,
                ..unwalled
            };
        }
        let is_spanned = is_network
            || inside >= 12 && largest * 2 > inside + gaps.len()
            || inside >= 2 && self.joins(width + 1, &[last - width - 1]);
        let doors = gaps.chunk_by(|a, b| [1, width].contains(&a.abs_diff(*b)));
        let doors: Vec<usize> = doors.map(|door| door[0]).collect();
        let leads_on = |at: usize| self.joins(doors[at - 1], &doors[at..]);
        let has_way_through = match doors.len() {
            0 | 1 => is_spanned,
            count => is_network || (1..count.min(10)).any(leads_on),
        };
        // A ring of 0 round a few obstacles is a field.
        let is_roomy = largest * 10 >= inside * 3 && (plain_gaps == 0 || inside >= 25);
        let is_closed = plain_gaps == 0 && (inside >= 6 || !zero_is_wall);
        Shape {
            has_border: !zero_is_wall || has_way_through || is_roomy,
            has_way_through,
            has_passages: is_network || is_closed && is_spanned,
            ..unwalled
        }
    }

    /// Whether a route leads from a cell to any of some others.
    pub(super) fn joins(&self, from: usize, targets: &[usize]) -> bool {
        Flood::new(self).joins(from, targets)
    }
}

/// Spreads through whatever is not a wall.
struct Flood<'a> {
    legend: &'a Legend<'a>,
    cuts_corners: bool,
    reached: Vec<u64>,
}

impl<'a> Flood<'a> {
    fn new(legend: &'a Legend<'a>) -> Self {
        Self {
            legend,
            cuts_corners: false,
            reached: vec![0; legend.table.cells.len().div_ceil(64)],
        }
    }

    fn is_open(&self, index: usize) -> bool {
        !self.legend.is_wall(self.legend.table.cells[index])
    }

    fn has_reached(&self, index: usize) -> bool {
        self.reached[index / 64] >> (index % 64) & 1 != 0
    }

    fn joins(mut self, from: usize, targets: &[usize]) -> bool {
        let is_vast = self.fill(from) >= VAST;
        (targets.iter()).any(|&index| self.has_reached(index) || is_vast && self.is_open(index))
    }

    /// The number of cells in the largest region, or in the first vast one.
    fn largest(mut self) -> usize {
        let mut largest = 0;
        for index in 0..self.legend.table.cells.len().min(VAST * 16) {
            largest = largest.max(self.fill(index));
            if largest >= VAST {
                break;
            }
        }
        largest
    }

    /// The number of cells newly reached from one.
    fn fill(&mut self, from: usize) -> usize {
        let (width, height) = (self.legend.table.width, self.legend.table.height());
        let (mut pending, mut count) = (Vec::new(), 0);
        self.visit(from, &mut pending);
        while let Some(index) = pending.pop().filter(|_| count < VAST) {
            count += 1;
            let (x, y) = (index % width, index / width);
            for row in y.saturating_sub(1)..(y + 2).min(height) {
                for column in x.saturating_sub(1)..(x + 2).min(width) {
                    if self.cuts_corners || row == y || column == x {
                        self.visit(row * width + column, &mut pending);
                    }
                }
            }
        }
        count
    }

    fn visit(&mut self, index: usize, pending: &mut Vec<usize>) {
        if self.is_open(index) && !self.has_reached(index) {
            self.reached[index / 64] |= 1 << (index % 64);
            pending.push(index);
        }
    }
}
