//! What symbols usually mean. Each list is separated by spaces, and letter case is ignored.

use crate::table::{Symbol, is_among};

/// Walls wherever they appear.
pub(crate) const WALLS: &str =
    "# █ ▓ ▒ ■ ◼ ◾ ▇ ▉ ▊ ⬛ 🧱 🟥 🟫 🌲 ● 墙 牆 回 wall blocked block obstacle inf -inf infinity";
/// Walls too, though one or two beside other walls may mark the ends.
pub(super) const SECOND_WALLS: &str = "x w @ % t × [ ] |";
/// Walls where nothing else is; otherwise floor, or the marks of a path.
pub(super) const WALLS_OR_MARKS: &str = "* + - = o ★";
pub(crate) const FLOORS: &str =
    "space empty . _ · □ ◻ ◽ ⬜ ░ ○ 口 路 空 open path floor free road";
/// Floor beside a wall of another kind.
pub(super) const MARKS: &str = "^ v < > ↑ ↓ ← → • c";

/// In order of preference: only the first that a maze has is its start or its goal.
pub(super) const STARTS: &str = "s start 起 入 🐭 a p @ b m r ^";
pub(super) const GOALS: &str = "g e goal end exit 终 終 出 🧀 🏁 t f d b $";
/// Goals only in a maze that has a start and nothing better.
pub(super) const LAST_GOALS: &str = "x * ! ? .";

pub(crate) fn is_wall(symbol: &Symbol) -> bool {
    symbol.is_among(WALLS)
        || symbol
            .name
            .starts_with(|first| ('─'..='╿').contains(&first))
}

/// Whether a word can stand for a cell.
pub(crate) fn is_cell_word(word: &str) -> bool {
    [WALLS, FLOORS, STARTS, GOALS, "true false"]
        .iter()
        .any(|names| is_among(word, names))
}
