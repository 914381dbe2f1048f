//! Chooses the reader for an input: a format with a signature if one claims it, else the guesser.

use crate::decode::plain;
use crate::strict::moving_ai;
use crate::{Format, Imported, ReadError, ReadOptions, decode_text, saved, text};

/// A format with a signature. What it recognises it reads or refuses, and nothing else is tried.
struct Reader {
    format: Format,
    recognise: fn(&str) -> bool,
    read: fn(&str, &ReadOptions) -> Result<Imported, ReadError>,
}

const READERS: [Reader; 2] = [
    Reader {
        format: Format::Saved,
        recognise: saved::recognise,
        read: saved::read,
    },
    Reader {
        format: Format::MovingAi,
        recognise: moving_ai::recognise,
        read: moving_ai::read,
    },
];

/// Reads a file of any known kind: text, a saved file, a link or, with the `pictures` feature, a
/// picture.
///
/// # Errors
/// If it holds no maze, has a mistake, is ambiguous or is too large.
pub fn read(bytes: &[u8], options: &ReadOptions) -> Result<Imported, ReadError> {
    #[cfg(feature = "pictures")]
    if crate::picture_size(bytes)?.is_some() {
        return crate::picture::read_file(bytes, options);
    }
    read_text(&decode_text(bytes), options)
}

/// Reads a maze in any text form, a saved file or a link.
///
/// # Errors
/// If it holds no maze, has a mistake, is ambiguous or is too large.
pub fn read_text(text: &str, options: &ReadOptions) -> Result<Imported, ReadError> {
    let text = &*plain(text);
    if text.trim_start().is_empty() {
        return Err(ReadError::EmptyFile);
    }
    if text.as_bytes().contains(&0) {
        return Err(ReadError::NotText);
    }
    if text.trim_start().starts_with('<') && text.contains("<svg") {
        return Err(ReadError::Svg);
    }
    let claims = |reader: &&Reader| match options.format {
        Some(format) => format == reader.format,
        None => (reader.recognise)(text),
    };
    match READERS.iter().find(claims) {
        Some(reader) => (reader.read)(text, options),
        None => text::guess(text, options),
    }
}
