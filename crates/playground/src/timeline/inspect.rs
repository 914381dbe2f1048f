//! What the debugger shows of a view: the frontier, the lines that ran and the array.

use std::ops::Range;

use mazewright_core::{Algorithm, Cell, Direction, Grid, Line, Point, Side};

use super::notes::Address;
use super::view::RanLine;
use super::{CellStates, Label, View};
use crate::compact::IS_COMPACT;
use crate::narration::Narrator;
use crate::{LayerChoice, LayerName, Region, Remark};

/// A list shows this many entries; others are found by pointing at their cells.
const LISTED_ENTRIES: usize = 100;
/// Of a step that runs more lines than this, only the last are shown.
const LISTED_LINES: usize = 32;
/// Of a larger maze, the array shows a window that holds the cell in hand.
const ARRAY_SIDE: u32 = 24;

plain_data! {
    /// A line of pseudocode that ran.
    pub struct Moment {
        /// Its meaning.
        pub line: Line,
        /// The cell in hand.
        pub label: Label,
        /// The direction in which it looked.
        pub toward: Option<Direction>,
        /// The state that way, unless that is outside the maze. Past a portal, it is the far end.
        pub next: Option<Label>,
        /// What the rules had to do with it, unless the query is a plain one.
        #[cfg_attr(all(feature = "serde", feature = "compact"), serde(skip))]
        #[cfg_attr(feature = "typescript", tsify(optional))]
        pub remarks: Option<Vec<Remark>>,
    }

    /// A cell that waits its turn.
    pub struct FrontierEntry {
        /// How many will be popped before it.
        pub place: usize,
        /// The cell.
        pub label: Label,
        /// Whether the cell has been marked since it joined, so that this entry will be dropped.
        pub is_stale: bool,
    }

    /// The start of a stack, queue or heap.
    pub struct FrontierList {
        /// Which half of the search it belongs to.
        pub side: Side,
        /// How many entries it has in all.
        pub size: usize,
        /// The first entries in the order of popping, then the one pointed at if that comes later.
        pub entries: Vec<FrontierEntry>,
    }

    /// Part of the array that a textbook's program would hold.
    pub struct ArrayWindow {
        /// Its top left cell.
        pub corner: Point,
        /// Its numbers. Where the array holds costs, a wall is NaN and an unreached cell infinite.
        pub rows: Vec<Vec<f64>>,
        /// Where there is an array for each layer, which this is.
        #[cfg_attr(all(feature = "serde", feature = "compact"), serde(skip))]
        #[cfg_attr(feature = "typescript", tsify(optional))]
        pub layer: Option<LayerName>,
    }

    /// The inside of a search at one moment.
    pub struct Inspection {
        /// The algorithm whose steps these are. An index of landmarks takes those of another.
        pub algorithm: Algorithm,
        /// The lines of the current step that have run, the lit one last.
        pub moments: Vec<Moment>,
        /// The frontier, and for a search from both ends the one that grows from the goal.
        pub frontiers: Vec<FrontierList>,
        /// The array.
        pub array: ArrayWindow,
        /// The paths reported so far.
        pub solutions: u64,
        /// Where a state is more than a cell, those of the cell pointed at, or else of the one in hand.
        #[cfg_attr(all(feature = "serde", feature = "compact"), serde(skip))]
        #[cfg_attr(feature = "typescript", tsify(optional))]
        pub states: Option<CellStates>,
    }
}

/// The indices shown along one side of an array. They move in jumps, so that they can be read while
/// the search runs.
pub(crate) fn array_window(at: u32, side: u32) -> Range<u32> {
    let jump = ARRAY_SIDE / 3;
    let first = (at / jump * jump)
        .saturating_sub(jump)
        .min(side.saturating_sub(ARRAY_SIDE));
    first..side.min(first + ARRAY_SIDE)
}

impl View {
    pub(super) fn inspect(
        &self,
        grid: &Grid,
        algorithm: Algorithm,
        narrator: Option<&Narrator>,
        pointed: Option<Point>,
        choice: LayerChoice,
    ) -> Inspection {
        let shown_lines = self.lines.len().saturating_sub(LISTED_LINES)..self.lines.len();
        Inspection {
            algorithm,
            moments: shown_lines
                .map(|index| self.moment(grid, narrator, index))
                .collect(),
            frontiers: self.frontiers(grid, pointed),
            array: self.array(grid, algorithm, choice),
            solutions: self.solutions,
            states: (self.notes.stacked())
                .and_then(|_| Some(self.cell_states(grid, pointed.or(self.cell_in_hand(grid))?))),
        }
    }

    /// The state that the last line was about.
    pub(super) fn in_hand(&self, grid: &Grid) -> Option<Address> {
        Some(self.notes.address(grid, self.lines.last()?.cell))
    }

    fn cell_in_hand(&self, grid: &Grid) -> Option<Point> {
        self.in_hand(grid).map(|at| at.point)
    }

    /// The stack from the bottom up, if it is a path.
    pub(crate) fn walked(&self) -> impl Iterator<Item = Cell> {
        let walks = self.style.walks;
        self.waiting[0].stack().take_while(move |_| walks)
    }

    /// The line of cells that a plain search is working along: its stack, if that is a path, or for
    /// an any-angle search, the corners from the cell in hand back to the start.
    pub(crate) fn trail(&self, grid: &Grid) -> impl Iterator<Item = Point> {
        let in_hand = self.cell_in_hand(grid).filter(|_| self.style.is_any_angle);
        let corners = std::iter::successors(in_hand, |&cell| {
            self.label(grid, cell.into(), Side::Forward).parent
        });
        self.walked().map(|cell| grid.point(cell)).chain(corners)
    }

    /// The last line that ran.
    pub(crate) fn last_moment(&self, grid: &Grid, narrator: Option<&Narrator>) -> Option<Moment> {
        Some(self.moment(grid, narrator, self.lines.len().checked_sub(1)?))
    }

    pub(super) fn moment(&self, grid: &Grid, narrator: Option<&Narrator>, index: usize) -> Moment {
        let RanLine { line, cell, toward } = self.lines[index];
        let at = self.notes.address(grid, cell);
        let (next, remarks) = if let Some(narrator) = narrator.filter(|_| !IS_COMPACT) {
            let (next, mut remarks) = narrator.tell(&self.lines[..=index], self.side);
            let next = next.map(|next| self.notes.address(grid, next));
            remarks.extend(self.remark_on_return(line, at, next));
            (next, Some(remarks))
        } else {
            let next = toward.map(|direction| at.point.moved(direction, 1));
            (
                next.filter(|&next| grid.contains(next)).map(Address::from),
                None,
            )
        };
        Moment {
            line,
            label: self.either_label(grid, at),
            toward,
            next: next.map(|next| self.either_label(grid, next)),
            remarks,
        }
    }

    pub(super) fn frontiers(&self, grid: &Grid, pointed: Option<Point>) -> Vec<FrontierList> {
        let list = |&side: &Side| {
            let waiting = &self.waiting[side as usize];
            let entry = |(place, state): (usize, Cell)| {
                self.frontier_entry(grid, place, self.notes.address(grid, state), side)
            };
            let later = pointed
                .and_then(|point| self.first_entry_of(grid, point, side))
                .filter(|&(place, _)| place >= LISTED_ENTRIES);
            let entries = waiting
                .first(LISTED_ENTRIES)
                .into_iter()
                .enumerate()
                .chain(later);
            FrontierList {
                side,
                size: waiting.len(),
                entries: entries.map(entry).collect(),
            }
        };
        let sides = 1 + usize::from(self.waiting[Side::Backward as usize].was_used());
        Side::ALL[..sides].iter().map(list).collect()
    }

    /// The place and the state of a cell's foremost entry.
    fn first_entry_of(&self, grid: &Grid, point: Point, side: Side) -> Option<(usize, Cell)> {
        let waiting = &self.waiting[side as usize];
        waiting.first_where(&|state| self.notes.address(grid, state).point == point)
    }

    fn frontier_entry(&self, grid: &Grid, place: usize, at: Address, side: Side) -> FrontierEntry {
        let label = self.label(grid, at, side);
        let is_stale = !self.notes.get(at, side).is_waiting;
        FrontierEntry {
            place,
            // The cell's number came with the entry that marked it, not with this one.
            label: Label {
                value: label.value.filter(|_| !is_stale),
                ..label
            },
            is_stale,
        }
    }

    fn array(&self, grid: &Grid, algorithm: Algorithm, choice: LayerChoice) -> ArrayWindow {
        let array = algorithm.entry().array;
        let (wall, unreached) = (array.wall(), array.unreached());
        let in_hand = self.cell_in_hand(grid).unwrap_or_default();
        let (columns, rows) = (
            array_window(in_hand.x, grid.width()),
            array_window(in_hand.y, grid.height()),
        );
        let region = Region {
            x: columns.start,
            y: rows.start,
            width: columns.len() as u32,
            height: rows.len() as u32,
            level: 0,
        };
        let layer = self.one_layer(grid, choice);
        let mut numbers =
            (self.cell_labels(grid, region, layer.unwrap_or_default())).map(|label| {
                if grid.is_open(label.cell) {
                    label.value.unwrap_or(unreached)
                } else {
                    wall
                }
            });
        ArrayWindow {
            corner: Point::new(region.x, region.y),
            rows: rows
                .map(|_| numbers.by_ref().take(columns.len()).collect())
                .collect(),
            layer,
        }
    }
}
