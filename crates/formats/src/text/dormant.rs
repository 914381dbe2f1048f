//! Code that a program holds without running: its doctests, or all of it if it is commented out.

use super::array::{self, Array};

/// The text with such code laid bare on its own lines, if that is where its maze is.
pub(super) fn woken(text: &str) -> Option<String> {
    let woken = doctests(text).or_else(|| uncommented(text))?;
    let has_maze = |text| array::best(text).first().is_some_and(Array::is_convincing);
    (has_maze(&woken) && !has_maze(text)).then_some(woken)
}

/// Prompts are taken away, and the rest of each docstring, with what the examples print, is a comment.
fn doctests(text: &str) -> Option<String> {
    if !text.contains(">>> ") {
        return None;
    }
    let mut is_inside = false;
    let lines = text.lines().map(|line| {
        let quotes = line.matches("\"\"\"").count() + line.matches("'''").count();
        let is_quoted = is_inside || quotes > 0;
        is_inside ^= quotes % 2 == 1;
        match line.trim_start().split_at_checked(4) {
            Some((">>> " | "... ", code)) => ["", code, "\n"],
            _ if is_quoted => ["# ", line, "\n"],
            _ => ["", line, "\n"],
        }
    });
    Some(lines.flatten().collect())
}

fn uncommented(text: &str) -> Option<String> {
    let lines = text.lines().map(|line| match line.trim_start() {
        "" => Some(["", "\n"]),
        line => Some([line.strip_prefix("//")?, "\n"]),
    });
    Some(lines.collect::<Option<Vec<_>>>()?.concat().concat())
}
