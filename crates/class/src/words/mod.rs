//! The words of sheets and marks. They are here so that the page and the command line print the same.

mod marks;
mod sheets;

use mazewright_core::Point;
use mazewright_playground::check::AnswerCell;
pub(crate) use sheets::is_described;

/// A language to print in.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    strum::Display,
    strum::EnumString,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[strum(ascii_case_insensitive)]
#[cfg_attr(
    feature = "typescript",
    derive(tsify::Tsify),
    tsify(rename = "SheetLanguage")
)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Language {
    /// English.
    #[default]
    #[strum(serialize = "en")]
    #[cfg_attr(feature = "serde", serde(rename = "en"))]
    English,
    /// Simplified Chinese.
    #[strum(serialize = "zh-Hans")]
    #[cfg_attr(feature = "serde", serde(rename = "zh-Hans"))]
    Simplified,
    /// Traditional Chinese.
    #[strum(serialize = "zh-Hant")]
    #[cfg_attr(feature = "serde", serde(rename = "zh-Hant"))]
    Traditional,
}

impl Language {
    fn pick<T: Clone>(self, wordings: &[T; 3]) -> T {
        wordings[self as usize].clone()
    }
}

/// One thing said in each language, as `format!` takes it.
macro_rules! say {
    ($language:expr, $english:literal, $simplified:literal, $traditional:literal $(,)?) => {
        match $language {
            Language::English => format!($english),
            Language::Simplified => format!($simplified),
            Language::Traditional => format!($traditional),
        }
    };
}
use say;

/// As (row, column) from 0, which is how a sheet is numbered.
fn written_cell([x, y]: AnswerCell) -> String {
    format!("({y},{x})")
}

pub(crate) fn written_cells(cells: &[Point]) -> String {
    let each = cells
        .iter()
        .map(|cell| written_cell(crate::judge::place(*cell)));
    each.collect::<Vec<_>>().join(" ")
}

pub(crate) fn written_number(number: f64) -> String {
    ((number * 100.0).round() / 100.0).to_string()
}
