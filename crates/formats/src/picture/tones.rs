//! Sorts pixels into a picture's two main tones and the coloured marks on it.

use crate::ReadError;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Tone {
    Dark,
    Light,
    Green,
    Red,
    OtherMark,
}

impl Tone {
    pub fn opposite(self) -> Self {
        if self == Self::Dark {
            Self::Light
        } else {
            Self::Dark
        }
    }
}

type Colour = [i32; 3];

/// Colours are counted in bins of four bits a channel.
const BINS: usize = 1 << 12;

fn bin(pixel: [u8; 4], backdrop: u32) -> usize {
    let alpha = u32::from(pixel[3]);
    let channel = |index: usize| match alpha {
        255 => usize::from(pixel[index] >> 4),
        _ => ((u32::from(pixel[index]) * alpha + backdrop * (255 - alpha)) / 255 / 16) as usize,
    };
    channel(0) << 8 | channel(1) << 4 | channel(2)
}

fn colour(bin: usize) -> Colour {
    [bin >> 8, bin >> 4 & 15, bin & 15].map(|channel| channel as i32)
}

fn minus(a: Colour, b: Colour) -> Colour {
    [a[0] - b[0], a[1] - b[1], a[2] - b[2]]
}

fn dot(a: Colour, b: Colour) -> i32 {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}

fn is_vivid([red, green, blue]: Colour) -> bool {
    red.max(green).max(blue) - red.min(green).min(blue) >= 6
}

fn brightness(colour: Colour) -> i32 {
    dot(colour, [3, 6, 1])
}

pub(super) fn classify(rgba: &[u8]) -> Result<Vec<Tone>, ReadError> {
    let pixels = rgba.as_chunks::<4>().0;
    let census = |backdrop| {
        let mut counts = vec![0_u64; BINS];
        for &pixel in pixels {
            counts[bin(pixel, backdrop)] += 1;
        }
        counts
    };
    let (mut backdrop, mut counts) = (255, census(255));
    // White and transparent alone would vanish on white.
    if (0..BINS).all(|bin| counts[bin] == 0 || brightness(colour(bin)) >= 140)
        && pixels.iter().any(|pixel| pixel[3] > 127)
    {
        (backdrop, counts) = (0, census(0));
    }
    let tones = tones_by_bin(&counts)?;
    Ok(pixels
        .iter()
        .map(|&pixel| tones[bin(pixel, backdrop)])
        .collect())
}

fn tones_by_bin(counts: &[u64]) -> Result<Vec<Tone>, ReadError> {
    let best = |score: &dyn Fn(Colour) -> i32| {
        (0..BINS)
            .map(|bin| (counts[bin] * score(colour(bin)) as u64, bin))
            .max()
            .unwrap_or((0, 0))
    };
    let main = colour(best(&|_| 1).1);
    // The other tone is common and far from the first. A vivid colour is more likely a mark.
    let (score, other) = best(
        &|colour| match dot(minus(colour, main), minus(colour, main)) {
            ..40 => 0,
            distance => distance * if is_vivid(colour) { 1 } else { 16 },
        },
    );
    let total: u64 = counts.iter().sum();
    let is_slight_mark = is_vivid(colour(other)) && !is_vivid(main) && counts[other] * 50 < total;
    let other = if score == 0 || is_slight_mark {
        [if brightness(main) < 75 { 15 } else { 0 }; 3]
    } else {
        colour(other)
    };
    let main_tone = if brightness(main) < brightness(other) {
        Tone::Dark
    } else {
        Tone::Light
    };

    let axis = minus(other, main);
    let length = dot(axis, axis).max(1);
    let percent_along = |bin| dot(minus(colour(bin), main), axis) * 100 / length;
    let share = |test: &dyn Fn(usize) -> bool| {
        (0..BINS)
            .filter(|&bin| test(bin))
            .map(|bin| counts[bin])
            .sum::<u64>()
            * 100
            / total
    };
    let is_mark = |bin| {
        let offset = minus(colour(bin), main);
        dot(offset, offset) - dot(offset, axis).pow(2) / length >= 16
    };
    if share(&|bin| is_mark(bin) || (35..65).contains(&percent_along(bin))) > 40 {
        return Err(ReadError::NotAMazePicture);
    }
    // A thin line that straddles two pixels gives each only half of its tone.
    let threshold = if share(&|bin| percent_along(bin) >= 50) < 30 {
        35
    } else {
        50
    };
    let tone = |bin| match colour(bin) {
        [red, green, blue] if is_mark(bin) && green >= red.max(blue) + 3 => Tone::Green,
        [red, green, blue] if is_mark(bin) && red >= green.max(blue) + 6 => Tone::Red,
        _ if is_mark(bin) => Tone::OtherMark,
        _ if percent_along(bin) >= threshold => main_tone.opposite(),
        _ => main_tone,
    };
    Ok((0..BINS).map(tone).collect())
}
