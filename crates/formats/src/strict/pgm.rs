//! Netpbm's grey pictures, in text (`P2`) or in bytes (`P5`).

use super::ros::Settings;
use crate::input::Input;
use crate::picture::file::decode;
use crate::{Companion, Format, Imported, ReadError, ReadOptions, read_pixels};

/// What ROS saves for occupied, unknown and free.
const ROS_GREYS: [u8; 3] = [0, 205, 254];

fn has_signature(bytes: &[u8]) -> bool {
    let [b'P', b'2' | b'5', rest @ ..] = bytes else {
        return false;
    };
    rest.first().is_some_and(u8::is_ascii_whitespace)
        && match rest.trim_ascii_start() {
            // Unlike a comment, the top wall of a maze titled P2 has no words or spaces in it.
            [b'#', b'#', b'#', ..] => bytes[1] == b'5' && bytes.contains(&0),
            [first, ..] => *first == b'#' || first.is_ascii_digit(),
            [] => false,
        }
}

pub(crate) fn recognise(input: &Input) -> bool {
    has_signature(input.bytes()) || has_signature(input.head().trim_start().as_bytes())
}

pub(crate) fn read(input: &Input, options: &ReadOptions) -> Result<Imported, ReadError> {
    // The decoder wants text to end in white space, and to begin with the signature.
    let pixels = if input.bytes().starts_with(b"P5") {
        decode(input.bytes())?
    } else {
        decode(format!("{}\n", input.plain().trim_start()).as_bytes())?
    };
    let description = ["yaml", "yml"].iter().find_map(|extension| {
        let bytes = (input.companion)(Companion::Twin(extension))?;
        Settings::of_companion(&bytes, extension).transpose()
    });
    let greys = || pixels.pixels().map(|pixel| pixel[0]);
    let is_from_ros =
        || greys().all(|grey| ROS_GREYS.contains(&grey)) && greys().any(|grey| grey > 0);
    let usual = || (options.cell_size.is_none() && is_from_ros()).then(Settings::default);
    let mut imported = match description.transpose()?.or_else(usual) {
        Some(settings) => settings.read(&pixels, options),
        None => read_pixels(pixels.width(), pixels.height(), &pixels, options),
    }?;
    imported.reading.format = Format::Pgm;
    Ok(imported)
}
