//! Occupancy maps of ROS: a picture, one pixel a cell, and a YAML file that says how to read it.

use image::{Rgba, RgbaImage};
use saphyr_parser::{Event, Parser};

use super::stated;
use crate::companion::base_name;
use crate::input::Input;
use crate::picture::file::decode;
use crate::{Companion, Format, Imported, Meaning, ReadError, ReadOptions};

/// A description has seven lines.
const MOST_BYTES: usize = 1 << 16;

#[derive(Clone, Copy, PartialEq)]
enum Mode {
    Trinary,
    Scale,
    Raw,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Cell {
    Free,
    Occupied,
    Unknown,
    /// The percentage of occupancy, which is taken for its cost.
    Partly(u8),
}

pub(super) struct Settings {
    image: String,
    negate: bool,
    occupied: f64,
    free: f64,
    mode: Mode,
}

/// As `map_saver` writes them.
impl Default for Settings {
    fn default() -> Self {
        Self {
            image: String::new(),
            negate: false,
            occupied: 0.65,
            free: 0.196,
            mode: Mode::Trinary,
        }
    }
}

pub(crate) fn recognise(input: &Input) -> bool {
    let has = |key| (input.head().split(['\r', '\n'])).any(|line| line.trim().starts_with(key));
    has("image:") && (has("resolution:") || has("occupied_thresh:"))
}

pub(crate) fn read(input: &Input, options: &ReadOptions) -> Result<Imported, ReadError> {
    let settings = Settings::parse(input.text())?;
    let name = base_name(&settings.image).to_owned();
    let Some(bytes) = (input.companion)(Companion::Named(&settings.image)) else {
        let choices = Vec::new();
        return Err(ReadError::MissingFile { name, choices });
    };
    let pixels = decode(&bytes).map_err(|error| match error {
        ReadError::TooLarge { .. } => error,
        _ => ReadError::BadCompanion { name },
    })?;
    settings.read(&pixels, options)
}

fn invalid(line: usize, field: &'static str) -> ReadError {
    ReadError::Invalid {
        format: Format::Ros,
        line: line as u32,
        field,
    }
}

impl Settings {
    /// `None` if the file is about something else.
    pub fn of_companion(bytes: &[u8], extension: &str) -> Result<Option<Self>, ReadError> {
        let input = Input::of_bytes(bytes, &|_| None);
        let settings = recognise(&input).then(|| Self::parse(input.text()));
        settings.transpose().map_err(|_| ReadError::BadCompanion {
            name: format!("*.{extension}"),
        })
    }

    fn parse(yaml: &str) -> Result<Self, ReadError> {
        if yaml.len() > MOST_BYTES {
            return Err(ReadError::Syntax { line: 1 });
        }
        let mut settings = Self::default();
        let (mut depth, mut key) = (0, None);
        for event in Parser::new_from_str(yaml) {
            let (event, span) = event.map_err(|error| ReadError::Syntax {
                line: error.marker().line() as u32,
            })?;
            let value = match event {
                Event::Scalar(text, ..) => text,
                Event::MappingStart(..) | Event::SequenceStart(..) => {
                    depth += 1;
                    continue;
                }
                Event::MappingEnd | Event::SequenceEnd => {
                    depth -= 1;
                    "".into()
                }
                _ => "".into(),
            };
            match key.take_if(|_| depth == 1) {
                None if depth == 1 => key = Some(value),
                None => {}
                Some(key) => settings.set(&key, &value, span.start.line())?,
            }
        }
        if settings.image.is_empty() {
            return Err(invalid(1, "image"));
        }
        Ok(settings)
    }

    fn set(&mut self, key: &str, value: &str, line: usize) -> Result<(), ReadError> {
        let share = |field| {
            let share = value
                .parse()
                .ok()
                .filter(|share| (0.0..=1.0).contains(share));
            share.ok_or(invalid(line, field))
        };
        match (key, &*value.to_ascii_lowercase()) {
            ("image", _) => value.clone_into(&mut self.image),
            ("occupied_thresh", _) => self.occupied = share("occupied_thresh")?,
            ("free_thresh", _) => self.free = share("free_thresh")?,
            ("negate", "0" | "false") => self.negate = false,
            ("negate", "1" | "true") => self.negate = true,
            ("negate", _) => return Err(invalid(line, "negate")),
            ("mode", "trinary") => self.mode = Mode::Trinary,
            ("mode", "scale") => self.mode = Mode::Scale,
            ("mode", "raw") => self.mode = Mode::Raw,
            ("mode", _) => return Err(invalid(line, "mode")),
            _ => {}
        }
        Ok(())
    }

    fn cell(&self, Rgba([red, green, blue, alpha]): Rgba<u8>) -> Cell {
        let grey = (f64::from(red) + f64::from(green) + f64::from(blue)) / 3.0;
        let occupancy = if self.negate { grey } else { 255.0 - grey } / 255.0;
        let percent = match self.mode {
            Mode::Raw => grey,
            Mode::Scale if alpha < u8::MAX => return Cell::Unknown,
            _ if occupancy > self.occupied => 100.0,
            _ if occupancy < self.free => 0.0,
            Mode::Trinary => return Cell::Unknown,
            Mode::Scale => 99.0 * (occupancy - self.free) / (self.occupied - self.free),
        };
        match percent.round() as u8 {
            0 => Cell::Free,
            100 => Cell::Occupied,
            101.. => Cell::Unknown,
            part => Cell::Partly(part),
        }
    }

    /// No path leads through the unknown, which lies all round a surveyed building.
    pub fn read(&self, pixels: &RgbaImage, options: &ReadOptions) -> Result<Imported, ReadError> {
        let cells = pixels.pixels().map(|&pixel| self.cell(pixel));
        let (table, kinds) = stated::tabulate(pixels.width() as usize, cells, |cell| match cell {
            Cell::Free => ("free".into(), None),
            Cell::Occupied => ("occupied".into(), None),
            Cell::Unknown => ("unknown".into(), None),
            Cell::Partly(percent) => (percent.to_string(), Some(percent.into())),
        })?;
        let meaning = |id| match kinds[usize::from(id)] {
            Cell::Free => Meaning::Open,
            Cell::Occupied | Cell::Unknown => Meaning::Wall,
            Cell::Partly(_) => Meaning::Weight,
        };
        stated::read(&table, &meaning, Format::Ros, options)
    }
}
