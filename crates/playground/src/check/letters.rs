//! Reads a path written as moves: `RRDD`, `right, down`, `EESS`, `右右下下` or `→→↓↓`.

use mazewright_core::Direction::{
    self, Down, DownLeft, DownRight, Left, Right, Up, UpLeft, UpRight,
};

use super::text::{AnswerError, OnLine, TextLine};

/// The characters for up, right, down and left. A word keeps to one of these alphabets. Compass
/// letters are capitals only, since "we" and "see" are English.
const ALPHABETS: [[&str; 4]; 3] = [
    ["Uu", "Rr", "Dd", "Ll"],
    ["N", "E", "S", "W"],
    ["上北", "右东東", "下南", "左西"],
];
const COMPASS_POINTS: [&str; 4] = ["north", "east", "south", "west"];
const ARROWS: [(char, Direction); 8] = [
    ('↑', Up),
    ('→', Right),
    ('↓', Down),
    ('←', Left),
    ('↗', UpRight),
    ('↘', DownRight),
    ('↙', DownLeft),
    ('↖', UpLeft),
];

pub(super) fn read(lines: &[TextLine]) -> Result<Vec<OnLine<Direction>>, AnswerError> {
    let mut moves = Vec::new();
    // A stray word is a title before the moves and a total after them, but a fault among them.
    let mut stray = None;
    for line in lines {
        let text = line.after_label();
        let before_remark = text.rsplit_once('(').map_or(text, |(before, remark)| {
            if remark.starts_with(|first: char| first.is_ascii_digit()) {
                before
            } else {
                text
            }
        });
        let words = before_remark.split(|character: char| !character.is_alphanumeric());
        for word in words.filter(|word| !word.is_empty()) {
            let unknown = || AnswerError::UnknownMove {
                line: line.number,
                word: word.chars().take(40).collect(),
            };
            let follows_move = moves.last().is_some_and(|&(at, _)| at == line.number);
            match spelt(word) {
                Some(directions) => {
                    stray.take().map_or(Ok(()), Err)?;
                    moves.extend(directions.into_iter().map(|way| (line.number, way)));
                }
                None if follows_move || is_mistyped(word) => return Err(unknown()),
                None if moves.is_empty() || word.starts_with(char::is_numeric) => {}
                None => stray = stray.or_else(|| Some(unknown())),
            }
        }
    }
    // Between words, arrows only separate.
    if moves.is_empty() {
        for line in lines {
            let arrows = line
                .text
                .chars()
                .filter_map(|character| ARROWS.iter().find(|(arrow, _)| *arrow == character));
            moves.extend(arrows.map(|&(_, direction)| (line.number, direction)));
        }
    }
    Ok(moves)
}

fn letter(alphabet: &[&str; 4], character: char) -> Option<Direction> {
    let index = alphabet
        .iter()
        .position(|letters| letters.contains(character))?;
    Some(Direction::from_index(index as u8))
}

/// The moves that a word stands for.
fn spelt(word: &str) -> Option<Vec<Direction>> {
    let named = Direction::ALL
        .iter()
        .zip(COMPASS_POINTS)
        .find(|(direction, point)| {
            word.eq_ignore_ascii_case(direction.id()) || word.eq_ignore_ascii_case(point)
        });
    if let Some((&direction, _)) = named {
        return Some(vec![direction]);
    }
    ALPHABETS.iter().find_map(|alphabet| {
        let characters = word
            .chars()
            .filter(|character| !"向往".contains(*character));
        characters
            .map(|character| letter(alphabet, character))
            .collect()
    })
}

/// Whether a word is moves with a slip or a count in it, as `RRXD` and `R3` are.
fn is_mistyped(word: &str) -> bool {
    let letters = word.chars().filter(|character| !character.is_ascii_digit());
    let count = letters.clone().count();
    let known = letters.filter(|&character| letter(&ALPHABETS[0], character).is_some());
    count > 0 && 4 * known.count() >= 3 * count
}
