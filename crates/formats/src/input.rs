//! One input, in each form that a reader may want.

use std::borrow::Cow;
use std::cell::OnceCell;

use crate::decode::plain;
use crate::{Companion, decode_text};

/// Signatures are looked for only here, so that a huge maze is not searched once for each format.
const HEAD_BYTES: usize = 1 << 12;

pub(crate) type Companions<'a> = &'a dyn Fn(Companion) -> Option<Vec<u8>>;

pub(crate) struct Input<'a> {
    bytes: &'a [u8],
    text: OnceCell<Cow<'a, str>>,
    /// `None` if it is the same as the text.
    plain: OnceCell<Option<String>>,
    pub companion: Companions<'a>,
}

impl<'a> Input<'a> {
    pub fn of_bytes(bytes: &'a [u8], companion: Companions<'a>) -> Self {
        Self {
            bytes,
            text: OnceCell::new(),
            plain: OnceCell::new(),
            companion,
        }
    }

    pub fn of_text(text: &'a str) -> Self {
        Self {
            text: Cow::from(text.trim_start_matches('\u{feff}')).into(),
            ..Self::of_bytes(text.as_bytes(), &|_| None)
        }
    }

    pub fn bytes(&self) -> &[u8] {
        self.bytes
    }

    pub fn text(&self) -> &str {
        self.text.get_or_init(|| decode_text(self.bytes))
    }

    /// The beginning of the text.
    pub fn head(&self) -> &str {
        &self.text()[..self.text().floor_char_boundary(HEAD_BYTES)]
    }

    /// The text after [`plain`], for formats that people type.
    pub fn plain(&self) -> &str {
        let changed = self.plain.get_or_init(|| match plain(self.text()) {
            Cow::Owned(changed) => Some(changed),
            Cow::Borrowed(_) => None,
        });
        changed.as_deref().unwrap_or(self.text())
    }
}
