//! Walls and weights, with a pyramid of halved copies so that a frame costs the same at any zoom.

use std::array;
use std::ops::Range;

use super::{Image, MAX_LEVEL, Palette, Pixel, Region, mix, texels};

/// Rows are brought up to date in bands as high as the coarsest texel.
const BAND: u32 = 1 << MAX_LEVEL;

/// The cells that one picture may spend on bringing the pyramid up to date: about half a frame.
const CELLS_PER_PICTURE: usize = 3 << 20;

struct Level {
    width: usize,
    /// The share of floor in each texel. Only solid wall is 0, and only solid floor 255.
    openness: Vec<u8>,
    heaviest: Vec<u8>,
}

pub(crate) struct Terrain {
    width: u32,
    height: u32,
    /// Level 1 first.
    levels: Vec<Level>,
    /// For each band, the columns that changed since it was last painted.
    stale: Vec<Option<Range<u32>>>,
    /// Whether the last picture left some of its bands stale.
    pub is_rough: bool,
}

impl Terrain {
    pub fn new(width: u32, height: u32) -> Self {
        let level = |level| {
            let width = texels(0..width, level).len();
            let size = width * texels(0..height, level).len();
            Level {
                width,
                openness: vec![0; size],
                heaviest: vec![0; size],
            }
        };
        Self {
            width,
            height,
            is_rough: false,
            levels: (1..=MAX_LEVEL).map(level).collect(),
            stale: vec![Some(0..width); height.div_ceil(BAND) as usize],
        }
    }

    /// Notes a change to some cells of one row.
    pub fn invalidate(&mut self, span: Range<usize>) {
        let (left, y) = (
            span.start as u32 % self.width,
            span.start as u32 / self.width,
        );
        let right = left + span.len() as u32;
        let stale = self.stale[(y / BAND) as usize].get_or_insert(left..right);
        *stale = stale.start.min(left)..stale.end.max(right);
    }

    pub fn paint(&mut self, weights: &[u8], region: Region, palette: &Palette) -> Image {
        let region = region.fitted(self.width, self.height);
        let ground = ground_colours(palette);
        let mut image = Image::transparent(region);
        let rows = image
            .pixels
            .chunks_exact_mut(image.width)
            .zip(region.rows());
        self.is_rough = false;
        if region.level == 0 {
            for (pixels, y) in rows {
                let row = &weights[y * self.width as usize..][region.columns()];
                for (pixel, &weight) in pixels.iter_mut().zip(row) {
                    *pixel = ground[usize::from(weight)];
                }
            }
            return image;
        }

        let mut refreshed = 0;
        for band in texels(region.y..region.y + region.height, MAX_LEVEL) {
            if refreshed < CELLS_PER_PICTURE {
                refreshed += self.refresh(weights, band);
            }
        }
        let blend = |openness, weight: u8| {
            mix(ground[0], ground[usize::from(weight)], emphasised(openness))
        };
        let unweighted: [Pixel; 256] = array::from_fn(|openness| blend(openness as u8, 1));
        let level = &self.levels[region.level as usize - 1];
        for (pixels, y) in rows {
            let top = y << region.level;
            if self.stale[top / BAND as usize].is_some() {
                self.is_rough = true;
                for (pixel, x) in pixels.iter_mut().zip(region.columns()) {
                    *pixel = ground
                        [usize::from(weights[top * self.width as usize + (x << region.level)])];
                }
                continue;
            }
            let openness = &level.openness[y * level.width..][region.columns()];
            let heaviest = &level.heaviest[y * level.width..][region.columns()];
            for ((pixel, &openness), &weight) in pixels.iter_mut().zip(openness).zip(heaviest) {
                *pixel = if weight > 1 {
                    blend(openness, weight)
                } else {
                    unweighted[usize::from(openness)]
                };
            }
        }
        image
    }

    /// Returns the number of cells read.
    fn refresh(&mut self, weights: &[u8], band: usize) -> usize {
        let Some(columns) = self.stale[band].take() else {
            return 0;
        };
        let top = band as u32 * BAND;
        let rows = top..self.height.min(top + BAND);
        let mut finer: Option<&Level> = None;
        for (level, number) in self.levels.iter_mut().zip(1..) {
            let columns = texels(columns.clone(), number);
            for y in texels(rows.clone(), number) {
                let openness = &mut level.openness[y * level.width..][columns.clone()];
                let heaviest = &mut level.heaviest[y * level.width..][columns.clone()];
                let at = [columns.start, y];
                if let Some(finer) = finer {
                    halve(&finer.openness, finer.width, at, openness, mean_openness);
                    halve(&finer.heaviest, finer.width, at, heaviest, greatest);
                } else {
                    halve(
                        weights,
                        self.width as usize,
                        at,
                        openness,
                        openness_of_cells,
                    );
                    halve(weights, self.width as usize, at, heaviest, greatest);
                }
            }
            finer = Some(level);
        }
        columns.len() * rows.len()
    }
}

/// Fills `out`, which starts at texel `[x, y]`, from the 2×2 squares of the finer level. An odd
/// last row or column counts twice.
fn halve(
    finer: &[u8],
    width: usize,
    [x, y]: [usize; 2],
    out: &mut [u8],
    merge: impl Fn([u8; 4]) -> u8,
) {
    let row =
        |y: usize| finer[(y * width).min(finer.len() - width)..][2 * x..width].as_chunks::<2>();
    let ((upper, upper_rest), (lower, lower_rest)) = (row(2 * y), row(2 * y + 1));
    for ((texel, &[a, b]), &[c, d]) in out.iter_mut().zip(upper).zip(lower) {
        *texel = merge([a, b, c, d]);
    }
    if let (Some(texel), &[a], &[c]) = (out.get_mut(upper.len()), upper_rest, lower_rest) {
        *texel = merge([a, a, c, c]);
    }
}

fn openness_of_cells([a, b, c, d]: [u8; 4]) -> u8 {
    let open = a.min(1) + b.min(1) + c.min(1) + d.min(1);
    (open * 32).saturating_add(open * 32)
}

/// Rounds towards the middle, so that a single wall or gap is never averaged away.
fn mean_openness(square: [u8; 4]) -> u8 {
    let sum: u16 = square.into_iter().map(u16::from).sum();
    (if sum < 512 { sum.div_ceil(4) } else { sum / 4 }) as u8
}

fn greatest([a, b, c, d]: [u8; 4]) -> u8 {
    a.max(b).max(c.max(d))
}

/// Keeps mixed texels well away from both pure colours, so thin corridors and walls show.
fn emphasised(openness: u8) -> u8 {
    match openness {
        0 | 255 => openness,
        mixed => 80 + (u16::from(mixed) * 3 / 8) as u8,
    }
}

/// The colour of each weight. The scale is logarithmic, because most maps use small weights.
fn ground_colours(palette: &Palette) -> [Pixel; 256] {
    array::from_fn(|weight| match weight {
        0 => palette.wall.to_be_bytes(),
        1 => palette.floor.to_be_bytes(),
        _ => {
            let share = ((weight as f32).log2() / 8.0).sqrt();
            mix(
                palette.floor.to_be_bytes(),
                palette.heavy.to_be_bytes(),
                (share * 255.0) as u8,
            )
        }
    })
}
