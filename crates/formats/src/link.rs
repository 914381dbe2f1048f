//! Undoes what mail and chat programs do to a link on its way.

use std::borrow::Cow;

use percent_encoding::percent_decode_str;

/// What a sentence or its markup puts before a link.
const OPENERS: &str = "(<[{\"'`*_“‘«「『《〈【〔（";
/// Each redirector that a link passes through may escape all of it once more.
const MOST_ESCAPINGS: usize = 3;
const CELLS: &str = "&c=";

/// The fragment of an address, or a bare fragment, as it was sent. Text may still follow its cells.
pub(crate) fn as_sent(text: &str) -> Option<String> {
    let text = text.trim_start_matches(|c| OPENERS.contains(c));
    let is_address = ["#", "http", "file:"]
        .iter()
        .any(|scheme| text.starts_with(scheme));
    let fragment = if is_address {
        text.split_once('#')?.1
    } else {
        text
    };
    if !fragment.starts_with("v=") && !fragment.starts_with("v%") {
        return None;
    }

    let mut link = unwrapped(fragment);
    for _ in 0..MOST_ESCAPINGS {
        // The version is written with no escape, so one there shows that all was escaped.
        if link.split('&').next()?.contains('%') {
            link = unescape(&link).into_owned();
        }
    }
    let link = link.replace("&amp;", "&");
    let Some((before, rest)) = link.split_once(CELLS) else {
        return Some(link);
    };
    let (cells, after) = rest.split_at(rest.find('&').unwrap_or(rest.len()));
    let cells = unwrapped(&unescape(cells));
    // Once other text has begun, a field in it belongs to another link.
    let after = if cells.chars().all(is_base64) {
        after
    } else {
        ""
    };
    Some([before, CELLS, &cells, after].concat())
}

fn unwrapped(text: &str) -> String {
    text.split_whitespace().collect()
}

pub(crate) fn unescape(text: &str) -> Cow<'_, str> {
    percent_decode_str(text).decode_utf8_lossy()
}

pub(crate) fn is_base64(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '-' || c == '_'
}
