//! Pixels for the part of a maze that is on screen.

mod overlay;
mod polyline;
mod pyramid;
mod terrain;

use std::ops::Range;

use mazewright_core::Point;

pub(crate) use overlay::{Ink, paint_search};
pub(crate) use polyline::{show_path, show_stops, visible_polyline, visible_stops};
pub(crate) use pyramid::Pyramid;
pub(crate) use terrain::paint_terrain;

/// The coarsest level: 32 cells a texel, which shows the largest maze in 256 pixels.
pub(crate) const MAX_LEVEL: u32 = 5;

/// A rectangle of cells, painted with one texel for each square of `2^level` cells a side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Region {
    /// The first column.
    pub x: u32,
    /// The first row.
    pub y: u32,
    /// Columns.
    pub width: u32,
    /// Rows.
    pub height: u32,
    /// From 0 to 5.
    pub level: u32,
}

impl Region {
    /// The whole texels that cover this region within a maze; at least one.
    #[must_use]
    pub fn fitted(self, width: u32, height: u32) -> Self {
        let level = self.level.min(MAX_LEVEL);
        let fit = |from: u32, length: u32, side: u32| {
            let first = from.min(side - 1) >> level << level;
            let end = from.saturating_add(length).clamp(first + 1, side);
            (first, end.next_multiple_of(1 << level).min(side) - first)
        };
        let ((x, width), (y, height)) = (
            fit(self.x, self.width, width),
            fit(self.y, self.height, height),
        );
        Self {
            x,
            y,
            width,
            height,
            level,
        }
    }

    /// Every cell, row by row.
    pub(crate) fn cells(self) -> impl Iterator<Item = Point> {
        (self.y..self.y + self.height)
            .flat_map(move |y| (self.x..self.x + self.width).map(move |x| Point::new(x, y)))
    }

    /// The columns of texels, counted from the maze's left edge.
    pub(crate) fn columns(self) -> Range<usize> {
        texels(self.x..self.x + self.width, self.level)
    }

    /// The rows of texels, counted from the maze's top edge.
    pub(crate) fn rows(self) -> Range<usize> {
        texels(self.y..self.y + self.height, self.level)
    }
}

/// The texels that cover a range of cells.
pub(crate) fn texels(cells: Range<u32>, level: u32) -> Range<usize> {
    (cells.start >> level) as usize..cells.end.div_ceil(1 << level) as usize
}

/// The colours of a theme, each as `0xRRGGBBAA`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Deserialize),
    serde(rename_all = "camelCase")
)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Palette {
    /// Weight 1.
    pub floor: u32,
    /// Walls.
    pub wall: u32,
    /// Weight 255; lighter weights shade towards the floor.
    pub heavy: u32,
    /// The cells visited first.
    pub visited_old: u32,
    /// The cells visited last.
    pub visited_new: u32,
    /// Cells waiting in the queue or heap.
    pub frontier: u32,
    /// Dead ends that the search has left.
    pub abandoned: u32,
    /// Dead ends that have been filled in.
    pub filled: u32,
    /// Cells looked at in passing.
    pub scanned: u32,
    /// The cells on a depth-first search's stack.
    pub trail: u32,
    /// The path, where it is too long to draw as a line.
    pub path: u32,
    /// Cells that no other pane visited.
    pub only: u32,
}

/// A red, green, blue and alpha byte.
pub type Pixel = [u8; 4];

/// A painted [`Region`], one pixel a texel.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Image {
    /// Pixels in a row.
    pub width: usize,
    /// Row by row.
    #[cfg_attr(feature = "serde", serde(serialize_with = "serialize_pixels"))]
    #[cfg_attr(feature = "typescript", tsify(type = "Uint8Array<ArrayBuffer>"))]
    pub pixels: Vec<Pixel>,
}

#[cfg(feature = "serde")]
fn serialize_pixels<S: serde::Serializer>(
    pixels: &[Pixel],
    serializer: S,
) -> Result<S::Ok, S::Error> {
    serializer.serialize_bytes(pixels.as_flattened())
}

impl Image {
    pub(crate) fn transparent(region: Region) -> Self {
        let width = region.columns().len();
        Self {
            width,
            pixels: vec![[0; 4]; width * region.rows().len()],
        }
    }

    /// Each texel in the colour of its first cell that has one, so that a thin corridor still shows.
    pub(crate) fn of_cells(region: Region, colour: impl Fn(Point) -> Option<Pixel>) -> Self {
        /// A coarse texel covers walls too, so it lets them show through.
        const COARSE_ALPHA: u8 = 200;
        let (mut image, level) = (Self::transparent(region), region.level);
        let most_alpha = if level > 0 { COARSE_ALPHA } else { u8::MAX };
        let rows = image.pixels.chunks_exact_mut(image.width);
        for (row, y) in rows.zip(region.rows()) {
            for (pixel, x) in row.iter_mut().zip(region.columns()) {
                let (left, top) = ((x as u32) << level, (y as u32) << level);
                let cell = |at: u32| Point::new(left + at % (1 << level), top + (at >> level));
                let first = (0..1 << (2 * level)).find_map(|at| colour(cell(at)));
                if let Some([red, green, blue, alpha]) = first {
                    *pixel = [red, green, blue, alpha.min(most_alpha)];
                }
            }
        }
        image
    }
}

/// The colour `share / 255` of the way from one to another.
#[inline]
pub(crate) fn mix(from: Pixel, to: Pixel, share: u8) -> Pixel {
    // Two channels at a time, each with a spare byte above it.
    const EVEN: u32 = 0x00ff_00ff;
    const HALVES: u32 = 0x0080_0080;
    let (from, to) = (u32::from_le_bytes(from), u32::from_le_bytes(to));
    let share = u32::from(share) + u32::from(share >> 7);
    let even = (from & EVEN) * (256 - share) + (to & EVEN) * share + HALVES;
    let odd = (from >> 8 & EVEN) * (256 - share) + (to >> 8 & EVEN) * share + HALVES;
    (even >> 8 & EVEN | odd & !EVEN).to_le_bytes()
}
