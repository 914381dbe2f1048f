//! Walls and weights.

use std::array;

use super::{Image, Palette, Pixel, Pyramid, Region, mix, texels};
use crate::document::{Cells, split_by_tiles};

/// The tiles that one picture may make pyramids for: about half a frame's work.
const PYRAMIDS_PER_PICTURE: usize = 768;

/// Also says whether the picture is rough: only sampled in parts, which the next one refines.
pub(crate) fn paint_terrain(cells: &Cells, region: Region, palette: &Palette) -> (Image, bool) {
    let region = region.fitted(cells.width(), cells.height());
    let Region { level, .. } = region;
    let ground = ground_colours(palette);
    let blend =
        |openness, weight: u8| mix(ground[0], ground[usize::from(weight)], emphasised(openness));
    let unweighted: [Pixel; 256] = array::from_fn(|openness| blend(openness as u8, 1));
    let mut image = Image::transparent(region);
    let (left, top) = (region.x as usize, region.y as usize);
    let (mut pyramids_made, mut is_rough) = (0, false);

    for rows in split_by_tiles(top..top + region.height as usize) {
        for columns in split_by_tiles(left..left + region.width as usize) {
            let (x, tile) = (columns.start, cells.tile(columns.start, rows.start));
            let mut pyramid = tile.pyramid.get().filter(|_| level > 0);
            if level > 0 && pyramid.is_none() {
                if pyramids_made < PYRAMIDS_PER_PICTURE {
                    pyramids_made += 1;
                    pyramid = Some(tile.pyramid.get_or_init(|| Pyramid::new(tile)));
                } else {
                    is_rough = true;
                }
            }
            let length = texels(x as u32..columns.end as u32, level).len();
            for y in rows.clone().step_by(1 << level) {
                let first = ((y - top) >> level) * image.width + ((x - left) >> level);
                let pixels = &mut image.pixels[first..first + length];
                if let Some(pyramid) = pyramid {
                    for (pixel, texel) in pixels.iter_mut().zip(pyramid.run(level, x, y)) {
                        *pixel = if texel.heaviest > 1 {
                            blend(texel.openness, texel.heaviest)
                        } else {
                            unweighted[usize::from(texel.openness)]
                        };
                    }
                } else {
                    let weights = tile.run(x, y);
                    for (at, pixel) in pixels.iter_mut().enumerate() {
                        *pixel = ground[usize::from(weights[at << level])];
                    }
                }
            }
        }
    }
    (image, is_rough)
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
