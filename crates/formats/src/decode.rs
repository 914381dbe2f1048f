//! From bytes to text.

use std::borrow::Cow;

/// A file's text: UTF-8, or UTF-16 with a byte-order mark.
pub fn decode_text(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}

/// Replaces what word processors, Chinese keyboards and old Macs write with its ASCII twin.
pub(crate) fn plain(text: &str) -> Cow<'_, str> {
    let lone_returns = !text.contains('\n') && text.contains('\r');
    if text.is_ascii() && !lone_returns {
        return text.into();
    }
    let twin = |character| match character {
        '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe0e}' | '\u{fe0f}' => None,
        '！'..='～' => char::from_u32(character as u32 - 0xfee0),
        '\u{a0}' | '\u{3000}' | '\u{2000}'..='\u{200a}' | '\u{202f}' => Some(' '),
        '‘' | '’' => Some('\''),
        '“' | '”' => Some('"'),
        '−' | '–' | '—' => Some('-'),
        '、' => Some(','),
        '【' => Some('['),
        '】' => Some(']'),
        '\r' if lone_returns => Some('\n'),
        other => Some(other),
    };
    text.chars().filter_map(twin).collect()
}
