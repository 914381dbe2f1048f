//! Positions and directions.

use std::fmt;

use crate::Error;

named_enum! {
    "order of axes",
    /// Which number of a written pair comes first.
    pub enum Axes {
        /// The row, as in textbooks.
        RowCol,
        /// The column, as in games.
        #[strum(serialize = "x-y")]
        XY,
    }
}

/// A position: column `x`, then row `y`, from 0 at the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "typescript",
    derive(tsify::Tsify),
    tsify(type = "[x: number, y: number]")
)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(from = "[u32; 2]", into = "[u32; 2]")
)]
pub struct Point {
    /// The column.
    pub x: u32,
    /// The row.
    pub y: u32,
}

impl Point {
    /// The point in column `x` of row `y`.
    pub const fn new(x: u32, y: u32) -> Self {
        Self { x, y }
    }

    /// The points in their order, each only the first time that it comes.
    pub fn distinct(mut points: Vec<Self>) -> Vec<Self> {
        if points.len() > 1 {
            let mut seen = std::collections::HashSet::new();
            points.retain(|&point| seen.insert(point));
        }
        points
    }

    /// The point `count` moves away. Past the top or left edge it wraps to outside every grid.
    #[must_use]
    #[inline]
    pub fn moved(self, direction: Direction, count: u32) -> Self {
        let (dx, dy) = direction.delta();
        let count = count as i32;
        self.offset((dx * count, dy * count))
    }

    #[inline]
    pub(crate) fn offset(self, (dx, dy): (i32, i32)) -> Self {
        Self::new(
            self.x.wrapping_add_signed(dx),
            self.y.wrapping_add_signed(dy),
        )
    }

    /// The longer and the shorter side of the box between two points.
    #[inline]
    pub fn spans(self, other: Self) -> (u32, u32) {
        let (across, down) = (self.x.abs_diff(other.x), self.y.abs_diff(other.y));
        (across.max(down), across.min(down))
    }

    /// The direction that brings each coordinate nearer to `other`'s, unless the two are equal.
    #[inline]
    pub fn direction_to(self, other: Self) -> Option<Direction> {
        use Direction::{Down, DownLeft, DownRight, Left, Right, Up, UpLeft, UpRight};
        const BY_SIGNS: [[Option<Direction>; 3]; 3] = [
            [Some(UpLeft), Some(Up), Some(UpRight)],
            [Some(Left), None, Some(Right)],
            [Some(DownLeft), Some(Down), Some(DownRight)],
        ];
        let sign = |from: u32, to: u32| (to.cmp(&from) as isize + 1) as usize;
        BY_SIGNS[sign(self.y, other.y)][sign(self.x, other.x)]
    }
}

/// So that one start can be given where several may be.
impl AsRef<[Point]> for Point {
    fn as_ref(&self) -> &[Self] {
        std::slice::from_ref(self)
    }
}

impl From<[u32; 2]> for Point {
    fn from([x, y]: [u32; 2]) -> Self {
        Self { x, y }
    }
}

impl From<Point> for [u32; 2] {
    fn from(point: Point) -> Self {
        [point.x, point.y]
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "[{},{}]", self.x, self.y)
    }
}

named_enum! { "direction",
    /// The four straight directions clockwise, then the four diagonal ones.
    #[expect(missing_docs, reason = "the names say it all")]
    #[repr(u8)]
    pub enum Direction { Up, Right, Down, Left, UpRight, DownRight, DownLeft, UpLeft }
}

impl Direction {
    /// The change in `x` and in `y`.
    #[inline]
    pub const fn delta(self) -> (i32, i32) {
        // A digit each, counted from the right. An array would be copied to the stack for each look.
        const ACROSS: u32 = 0x0022_0121;
        const DOWN: u32 = 0x0220_1210;
        let digit = 4 * self as u32;
        (
            (ACROSS >> digit & 3) as i32 - 1,
            (DOWN >> digit & 3) as i32 - 1,
        )
    }

    /// Whether both coordinates change.
    #[inline]
    pub const fn is_diagonal(self) -> bool {
        self as u8 >= 4
    }

    /// Its initials, such as `U` or `DR`.
    pub const fn letters(self) -> &'static str {
        ["U", "R", "D", "L", "UR", "DR", "DL", "UL"][self as usize]
    }

    /// Its point of the compass, such as `N` or `SE`.
    pub const fn compass(self) -> &'static str {
        ["N", "E", "S", "W", "NE", "SE", "SW", "NW"][self as usize]
    }

    /// The straight direction with this initial, in either case.
    ///
    /// # Errors
    /// If it is not `U`, `R`, `D` or `L`.
    pub fn from_letter(letter: &str) -> Result<Self, Error> {
        crate::named::find("direction", letter, &Self::ALL[..4], Self::letters)
    }

    /// This direction after some quarter turns clockwise.
    #[must_use]
    #[inline]
    pub const fn turned(self, quarters: u8) -> Self {
        Self::from_index(self as u8 & 4 | (self as u8 + quarters) & 3)
    }

    /// This direction after some eighths of a turn clockwise.
    #[inline]
    pub(crate) const fn veered(self, eighths: u8) -> Self {
        let compass = (self as u8 % 4 * 2 + self as u8 / 4 + eighths) % 8;
        Self::from_index(compass / 2 + compass % 2 * 4)
    }

    /// The way back.
    #[must_use]
    #[inline]
    pub const fn opposite(self) -> Self {
        self.turned(2)
    }

    /// The direction whose place in [`Self::ALL`] is the low three bits of `index`.
    #[inline]
    pub const fn from_index(index: u8) -> Self {
        // A match compiles to nothing, where a table would cost a load.
        match index & 7 {
            0 => Self::Up,
            1 => Self::Right,
            2 => Self::Down,
            3 => Self::Left,
            4 => Self::UpRight,
            5 => Self::DownRight,
            6 => Self::DownLeft,
            _ => Self::UpLeft,
        }
    }

    /// The members of a set of directions, in the order of [`Self::ALL`].
    #[inline]
    pub(crate) fn each_in(set: u8) -> impl Iterator<Item = Self> {
        let mut rest = u32::from(set);
        std::iter::from_fn(move || {
            (rest != 0).then(|| {
                let first = Self::from_index(rest.trailing_zeros() as u8);
                rest &= rest - 1;
                first
            })
        })
    }

    /// The two straight directions that a diagonal lies between, clockwise.
    #[inline]
    pub(crate) const fn sides(self) -> [Self; 2] {
        let first = Self::from_index(self as u8 & 3);
        [first, first.turned(1)]
    }

    /// This direction as a member of a set of directions held in a byte.
    #[inline]
    pub(crate) const fn bit(self) -> u8 {
        1 << self as u8
    }
}
